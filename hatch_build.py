"""Compiles the translations whenever hatchling builds a wheel or an editable install."""

from pathlib import Path
from runpy import run_path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version, build_data):
        catalogues = run_path(str(Path(self.root, "game", "locales", "catalogues.py")))
        compiled = catalogues["compile_all"]()
        if version == "editable":  # its .po files may change, and the game then compiles them
            build_data["dependencies"].append("babel")
        else:
            for path in compiled:
                build_data["force_include"][str(path)] = path.relative_to(self.root).as_posix()
