"""One character sheet as a whole process: the CLI, and Chromium printing the same words."""

import os
import statistics
import subprocess

from campaign import cli
from common import ROOT, WORK, Row, duration, timed

TRIES = 7


def html(pdf):
    """Our sheet's words, each already in its place and with no art, which is less than we lay out."""
    page = subprocess.check_output(["pdftohtml", "-s", "-i", "-noframes", "-stdout", "-zoom", "1.33", pdf], text=True)
    return page + "<style>@page { size: A4; margin: 0 } body { margin: 0; background: white } p { font-family: 'DejaVu Sans' !important }</style>"


def measure():
    folder = WORK / "sheet"
    for arguments in [("campaign", "new", "Bench"), ("character", "new", "Vega", "--class", "Slayer")]:
        subprocess.run(cli(folder, *arguments, "--seed", "1"), check=True, capture_output=True)
    ours = cli(folder, "print", "sheets", "-o", "ours.pdf")
    subprocess.run(ours, cwd=folder, check=True, capture_output=True)
    (folder / "sheet.html").write_text(html(folder / "ours.pdf"))
    chromium = ["chromium", "--headless", "--disable-gpu", "--disable-background-networking", "--no-pdf-header-footer"]
    chromium += ["--disable-component-update", f"--user-data-dir={folder}/profile", "--print-to-pdf=theirs.pdf"]
    # Chromium refuses to start as root with its sandbox on.
    chromium += ["--no-sandbox"] * (os.geteuid() == 0) + [(folder / "sheet.html").as_uri()]

    def run(command):
        return timed(lambda: subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=60))

    # The first pair warms the caches and makes Chromium's profile.
    pairs = [(run(ours), run(chromium)) for _ in range(TRIES + 1)][1:]
    if b"Vega" not in subprocess.check_output(["pdftotext", folder / "theirs.pdf", "-"]):
        raise RuntimeError("Chromium did not print the sheet.")
    ours, theirs = map(statistics.median, zip(*pairs))
    measured = f"{duration(ours)}, {theirs / ours:.1f}× as fast"
    yield Row("A character sheet, as a whole process", measured, f"Chromium: {duration(theirs)}", "10×", theirs >= 10 * ours)
