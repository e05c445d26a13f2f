"""The real window on the long campaign: its launch, its memory and its answer to a click."""

import statistics
import time
from contextlib import contextmanager
from pathlib import Path

from campaign import aboard_a_hulk, copy_of_long, session
from common import Row, built, duration, p95
from desktop import Desktop, children, megabytes

LAUNCHES, ACTIONS, BATCH = 7, 5_000, 1_000
# Seconds without a change after which the picture is taken to be final.
STILL = 1.5
CLICKS = (Path(__file__).parent / "clicks.js").read_text()


def open_once(desktop, program):
    """The time from starting the process to the last change on screen, and the memory then."""
    blank = seen = desktop.rows()
    began = changed = time.perf_counter()
    with desktop.running(program) as process:
        # A window that has opened but drawn nothing has only a few different rows.
        while len(set(seen)) <= len(set(blank)) + 1 or time.perf_counter() - changed < STILL:
            if time.perf_counter() - began > 30:
                raise RuntimeError(f"{program} never came to rest.")
            time.sleep(0.005)
            if (now := desktop.rows()) != seen:
                seen, changed = now, time.perf_counter()
        result = changed - began, megabytes(process.pid)
    time.sleep(0.3)
    return result


def launch():
    programs = [built("bin")["divemaster"], built("example")["empty"]]
    with Desktop(copy_of_long("launch")) as desktop:
        # In turns. The first of each warms the caches.
        pairs = [[open_once(desktop, program) for program in programs] for _ in range(LAUNCHES + 1)][1:]
    ours, empty = ([statistics.median(figures) for figures in zip(*runs)] for runs in zip(*pairs))
    for at, work, show, goal in [
        (0, "Launch to the long campaign's Home page", duration, 1.3),
        (1, "Memory then, all processes", "{:.0f} MB".format, 1.25),
    ]:
        ratio = ours[at] / empty[at]
        yield Row(work, f"{show(ours[at])}, {ratio:.2f}×", f"Empty Tauri window: {show(empty[at])}", f"{goal}×", ratio <= goal)


def latency(work, times):
    updated, drawn = ([milliseconds / 1000 for milliseconds in each] for each in zip(*times))
    measured = f"{duration(p95(drawn))}; median {duration(statistics.median(drawn))}"
    measured += f", of which {duration(statistics.median(updated))} to update the page"
    return Row(f"{work}, 95th percentile", measured, "", "50 ms", p95(drawn) < 0.05)


@contextmanager
def on_the_dive_screen(name):
    folder = aboard_a_hulk(name)
    with Desktop(folder) as desktop, desktop.driven(built("bin")["divemaster"]) as (driver, script):
        yield folder, driver, lambda count, pause: script(CLICKS, count, pause)


def clicks():
    with on_the_dive_screen("clicks") as (folder, _, click):
        click(30, 0)
        yield latency("Click to updated screen", click(100, 100))
        with session(folder) as send:
            send(command="fight.start", foe={"kind": "horde"})
        # Each click comes just after the forecast for the one before has begun.
        yield latency("The same in a fight, while a forecast runs", click(50, 170))


def growth():
    with on_the_dive_screen("growth") as (_, driver, click):
        sizes = []
        for count in [100] + [BATCH] * (ACTIONS // BATCH):
            click(count, 0)
            time.sleep(2)
            sizes.append(sum(map(megabytes, children(driver.pid))))
    steps = ", ".join(f"{size:.0f}" for size in sizes)
    yield Row("Memory over 5,000 actions, at each 1,000", f"{steps} MB", "", "No growth (2%)", sizes[-1] <= sizes[0] * 1.02)
