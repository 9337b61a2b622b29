"""Tries the Windows build on Linux, under Wine: `python -m tools.try_windows FOLDER`.

It runs the tests, and then races in a real window. FOLDER holds Windows' Python, which is set up
only once, and gets the screenshots.
Words after `--` go to pytest, as in `--only tests -- tests/rules -x`.
It needs micromamba, and Debian's wine, wine64, xvfb, xdotool and imagemagick.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from argparse import ArgumentParser
from contextlib import contextmanager
from pathlib import Path
from threading import Thread
from time import monotonic, sleep

ROOT = Path(__file__).parents[1]
PYTHON_VERSION = "3.12"
PROGRAMS = ("micromamba", "wine", "Xvfb", "xdotool", "import")
# pip judges "only on Windows" by the system that it runs on, so it would leave these out.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")
MAX_WAIT_SECONDS = 60
LOADING_SECONDS = 4
# Two gates in a line, so that holding the thrust is enough to finish.
STRAIGHT = "# laps: 1\nCheckpoint 0 0 0\nCheckpoint 0 120 0\n"


def run(*command, **options):
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdin=subprocess.DEVNULL, **options)


@contextmanager
def running(*command, **options):
    """A process that ends when the `with` block does."""
    words = [str(word) for word in command]
    with subprocess.Popen(words, stdin=subprocess.DEVNULL, **options) as process:
        try:
            yield process
        finally:
            process.terminate()
            process.wait()


def requirements():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    return [*project["dependencies"], *extras["test"], *extras["standalone"], *WINDOWS_ONLY]


def install_python(python):
    """Only what is missing or has changed."""
    if not (python / "python.exe").exists():
        source = ("--platform", "win-64", "-c", "conda-forge", f"python={PYTHON_VERSION}")
        run("micromamba", "create", "-y", "-q", "-p", python, *source)
    shutil.rmtree(python / "lib", ignore_errors=True)  # to Windows, it has the same name as Lib
    packages, wanted = python / "Lib" / "site-packages", "\n".join(requirements())
    installed = python / "requirements.txt"
    if not installed.exists() or installed.read_text() != wanted:
        system = ("--platform=win_amd64", f"--python-version={PYTHON_VERSION}")
        place = ("--only-binary=:all:", "--upgrade", f"--target={packages}")
        run(sys.executable, "-m", "pip", "install", "-q", *system, *place, *requirements())
        installed.write_text(wanted)
    # Wine 8 lacks these two parts of Windows, and Python manages without them.
    (python / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)
    (packages / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")


def start_wine(folder):
    prefix, python = folder / "prefix", folder / "python"
    os.environ.update(LANG="C.UTF-8", WINEDEBUG="-all", WINEARCH="win64", WINEPREFIX=str(prefix))
    # No offers to install .NET or a browser, no crash dialogue, and Microsoft's own C library.
    os.environ["WINEDLLOVERRIDES"] = "mscoree,mshtml,winedbg.exe=;ucrtbase=n,b"
    if not prefix.exists():
        run("wineboot", "-i")
        run("wine", "winecfg", "-v", "win10")
    os.environ["WINEPATH"] = ";".join(map(windows_path, (python, python / "Library" / "bin")))


def windows_path(path):
    """Wine shows the whole of Linux's file system as drive Z."""
    return "Z:" + str(path).replace("/", "\\")


def in_wine(*command):
    """Its output comes through a pipe, since Wine's console garbles a terminal's."""
    return running("wine", *command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def echo(process):
    while text := process.stdout.read1():
        print(text.decode(errors="replace"), end="", flush=True)


def run_in_wine(*command):
    with in_wine(*command) as process:
        echo(process)
        if process.wait():
            sys.exit(f"Failed under Wine: {' '.join(map(str, command))}")


def wait_for(what, look):
    """Gives the first thing that `look` finds."""
    deadline = monotonic() + MAX_WAIT_SECONDS
    while not (found := look()):
        if monotonic() > deadline:
            sys.exit(f"Gave up waiting for {what}.")
        sleep(0.5)
    return found


def game_windows():
    search = ("xdotool", "search", "--onlyvisible", "--name", "^Dune Sling$")
    return subprocess.run(search, capture_output=True, text=True).stdout.split()


@contextmanager
def playing(*command):
    """The game, with the keyboard's focus. It must still be running when the block ends."""
    with in_wine(*command) as game:
        Thread(target=echo, args=[game], daemon=True).start()
        window = wait_for("the window", game_windows)[0]
        sleep(LOADING_SECONDS)
        run("xdotool", "windowfocus", window)
        yield
        if game.poll() is not None:
            sys.exit("The game stopped by itself.")
    wait_for("the window to close", lambda: not game_windows())


def tap(key, then_seconds):
    run("xdotool", "key", key, "sleep", then_seconds)


def photograph(path):
    run("import", "-window", game_windows()[0], path)
    print(f"Look at {path}")


def race_rivals(folder, game):
    """From the title into a quick race, through each view and into full screen."""
    with playing(*game):
        for key in ("Down", "Return", "Return"):  # the first page of the Race group
            tap(key, 1)
        tap("Return", LOADING_SECONDS)
        tap("space", 2)
        run("xdotool", "keydown", "w")
        for key, view in (("1", "overhead"), ("2", "cockpit"), ("3", "chase"), ("F11", "full")):
            tap(key, 2)
            photograph(folder / f"{view}.png")
        run("xdotool", "keyup", "w")


def finish_a_trial(folder, game, home):
    """The ghost shows that the keys drove the car to the finish, and that saving works."""
    level = folder / "straight.txt"
    level.write_text(STRAIGHT)
    with playing(*game, "play", windows_path(level), "--mode", "trial"):
        tap("space", 1)
        run("xdotool", "keydown", "w")
        wait_for("a ghost", lambda: list(home.glob("ghosts/*.dsreplay")))
        run("xdotool", "keyup", "w", "sleep", 4)
        photograph(folder / "results.png")


def play(folder, game):
    """As a new player, with a real window and real key presses."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(DUNESLING_HOME=windows_path(home), SDL_AUDIODRIVER="dummy")
        os.environ.pop("SDL_VIDEODRIVER", None)
        run_in_wine(*game, "simulate", "dune-run", "--laps", "1")
        race_rivals(folder, game)
        finish_a_trial(folder, game, Path(home))
    print("The race ran, and the time trial was finished and saved.")


def build(folder):
    """Gives the command that starts the stand-alone game."""
    run_in_wine(folder / "python" / "python.exe", "-m", "tools.build_standalone")
    built = ROOT / "dist" / "dunesling"
    shutil.copy(folder / "python" / "ucrtbase.dll", built)  # Windows has it, but Wine's falls short
    return [built / "dunesling.exe"]


def main(folder, only, pytest_words):
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"Install these first: {', '.join(missing)}.")
    folder = folder.resolve()
    python = folder / "python" / "python.exe"
    os.chdir(ROOT)
    install_python(python.parent)
    # Xvfb chooses a display that is free, and prints its number.
    screen = ("-displayfd", "1", "-screen", "0", "1600x900x24")
    with running("Xvfb", *screen, stdout=subprocess.PIPE, text=True) as display:
        os.environ["DISPLAY"] = f":{display.stdout.readline().strip()}"
        start_wine(folder)
        if only in (None, "tests"):
            run_in_wine(python, "-m", "pytest", "-q", *(pytest_words or ("-n", "2")))
        if only in (None, "race"):
            play(folder, [python, "main.py"])
        if only == "standalone":
            play(folder, build(folder))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--only",
        choices=("tests", "race", "standalone"),
        help="standalone builds dist/dunesling, and plays the race on that",
    )
    parser.add_argument("pytest_words", nargs="*")
    main(**vars(parser.parse_intermixed_args()))
