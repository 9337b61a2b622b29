"""`dunesling report TRACK --out FILE.html`: a printable page about a track and the car."""

from argparse import Namespace

from game.cli.common import load_with_notes
from game.cli.output import output_file
from game.report.page import is_report, report_page


def run(options: Namespace) -> None:
    page = report_page(load_with_notes(options.file), options.author, options.grade)
    with output_file(options.out, "a course report", is_report) as file:
        file.write(page.encode(errors="replace"))
