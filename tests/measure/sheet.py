"""One character sheet as a whole process: the CLI, and Chromium printing the same template."""

import os
import statistics
import subprocess

import jinja2

from campaign import cli, session
from common import ROOT, WORK, Row, duration, timed

TRIES = 7


def html(folder):
    """The sheet's own template, styles and fonts, filled from the same view."""
    with session(folder) as send:
        marine = send(query="sheet", marine=send(query="roster")[0]["id"])
        injuries = next(table for table in send(query="tables") if table["name"] == "injury")
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(ROOT / "templates" / "print"),
        autoescape=True,
        undefined=jinja2.ChainableUndefined,
        finalize=lambda value: "" if value is None else value,
    )
    templates.filters["paragraphs"] = str.splitlines
    body = templates.get_template("sheet.html").render(
        campaign="Bench",
        marine=marine,
        stats=[stat["name"] for stat in marine["stats"]],
        sidearm=marine["sidearm"],
        slots=marine["slots"],
        injuries=injuries["rows"],
        injury_die=injuries["die"],
        injury_rule=injuries["text"],
    )
    fonts = [("Regular", "DejaVu Sans"), ("Strong", "DejaVu Sans Bold")]
    faces = "".join(f"@font-face {{ font-family: {name}; src: local('{font}') }}" for name, font in fonts)
    base = (ROOT / "templates" / "print" / "base.css").read_text()
    return f"<!doctype html><meta charset=utf-8><style>@page {{ size: A4; margin: 10mm }}{faces}{base}</style>{body}"


def measure():
    folder = WORK / "sheet"
    for arguments in [("campaign", "new", "Bench"), ("character", "new", "Vega", "--class", "Slayer")]:
        subprocess.run(cli(folder, *arguments, "--seed", "1"), check=True, capture_output=True)
    (folder / "sheet.html").write_text(html(folder))
    ours = cli(folder, "print", "sheets", "-o", "ours.pdf")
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
