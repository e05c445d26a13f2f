"""A new campaign and a long one, made by real commands, and the time that a command takes in each."""

import functools
import json
import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager

from common import WORK, Row, built, duration, p95, timed

MARINES, ENTRIES, SAMPLES = 200, 100_000, 1_000


def cli(folder, *arguments):
    return [built("bin")["divemaster-cli"], "--data-dir", str(folder), *arguments]


@contextmanager
def session(folder):
    """Gives a function that sends one line to `exec`, and returns what its `ok` holds."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen(cli(folder, "exec"), **pipes) as process:

        def send(**fields):
            print(json.dumps(fields), file=process.stdin, flush=True)
            reply = json.loads(process.stdout.readline())
            if "ok" not in reply:
                raise RuntimeError(f"{fields} gave {reply}")
            return reply["ok"]

        yield send


def begin(folder):
    """Four equipped marines on a dive that is under way."""
    subprocess.run(cli(folder, "campaign", "new", "Bench", "--seed", "1"), check=True, capture_output=True)
    with session(folder) as send:
        send(command="marine.roll", count=4)
        send(command="dive.create", name="Cold Harbor")
        for command in ["item.roll_armory", "item.equip_squad", "dive.launch"]:
            send(command=command)


@functools.cache
def long_campaign():
    """Made in memory, where 100,000 commits do not wait for the disk."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        begin(folder)
        with session(folder) as send:
            squad = [marine["id"] for marine in send(query="roster")]
            for number in range(MARINES - len(squad)):
                send(command="marine.create", name=f"Marine {number}")
            while send(query="log", page={"latest": 1})[0]["id"] < ENTRIES:
                for marine in squad * 10:
                    send(command="squad.check", marine=marine, stat="brawn")
                    send(command="roll", expression="4d6kh3")
                    send(command="roll", expression="2d6+1")
        return shutil.copytree(folder, WORK / "long")


def copy_of_long(name):
    folder = shutil.copytree(long_campaign(), WORK / name)
    os.sync()
    return folder


def aboard_a_hulk(name):
    """A copy of the long campaign that opens on the Dive screen, with a map."""
    folder = copy_of_long(name)
    with session(folder) as send:
        hulk = send(command="map.generate", rooms=14)["created"]["maps"][0]
        send(command="map.use", map=hulk)
        send(command="map.reveal", map=hulk, revealed=True)
        send(command="map.enter", room=1)
        send(command="prefer", screen="dive")
    return folder


def commands():
    begin(WORK / "new")
    times = {(size, kind): [] for size in ("new", "long") for kind in ("command", "undo")}
    syncs = []
    with session(WORK / "new") as new, session(copy_of_long("commands")) as long:
        marine = new(query="roster")[0]["id"]
        for send in (new, long):
            send(command="marine.edit", marine=marine, max_hp=9, hp=9, armor=0)
        with open(WORK / "sync", "wb", buffering=0) as file:
            # In turns, so that whatever else the machine does falls on both alike.
            for _ in range(SAMPLES):
                for size, send in [("new", new), ("long", long)]:
                    hurt = timed(lambda: send(command="marine.hurt", marine=marine, amount=1))
                    times[size, "command"].append(hurt)
                    times[size, "undo"].append(timed(lambda: send(command="undo")))
                syncs.append(timed(lambda: (file.write(bytes(4096)), os.fsync(file.fileno()))))
    slow = {key: p95(samples) for key, samples in times.items()}
    floor = f"A bare write and sync: {duration(p95(syncs))}"
    yield Row("A command with its commit, new campaign, 95th percentile", duration(slow["new", "command"]), floor)
    for kind, work in [("command", "A command with its commit"), ("undo", "An undo")]:
        new, long = slow["new", kind], slow["long", kind]
        yield Row(
            f"{work}, long campaign, 95th percentile",
            f"{duration(long)}, {long / new:.2f}×",
            f"New campaign: {duration(new)}",
            "5 ms, and 1.5×",
            long < 0.005 and long / new <= 1.5,
        )
