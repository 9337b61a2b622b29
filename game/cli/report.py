"""`dunesling report TRACK --out FILE.html`: a printable page about a track and the car."""

from argparse import Namespace

from game.cli.common import load_with_notes, writing
from game.report.page import report_page


def run(options: Namespace) -> None:
    page = report_page(load_with_notes(options.file))
    with writing(options.out, options.file):
        options.out.write_text(page, encoding="utf-8", errors="replace")
