"""An X display of its own, with its pixels, its processes' memory and a WebDriver."""

import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from contextlib import ExitStack, contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1366, 768
# A session bus that starts none of the desktop's services.
BUS = """<busconfig><type>session</type><listen>unix:tmpdir=/tmp</listen><policy context="default">
<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy></busconfig>"""


class Desktop(ExitStack):
    def __init__(self, data):
        super().__init__()
        self.data = data

    def __enter__(self):
        home = Path(self.enter_context(tempfile.TemporaryDirectory(dir="/dev/shm", ignore_cleanup_errors=True)))
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(home), "NO_AT_BRIDGE": "1"}
        self.environment["DIVEMASTER_DATA_DIR"] = str(self.data)
        screen = ["-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", home, "-nolisten", "tcp", "-noreset"]
        self.environment["DISPLAY"] = ":" + self.announced("Xvfb", "-displayfd", "1", *screen)
        (home / "bus.conf").write_text(BUS)
        bus = self.announced("dbus-daemon", "--config-file", home / "bus.conf", "--nofork", "--print-address")
        self.environment["DBUS_SESSION_BUS_ADDRESS"] = bus
        self.screen = self.enter_context(open(home / "Xvfb_screen0", "rb", buffering=0))
        return self

    def announced(self, *command):
        return self.enter_context(self.running(*command)).stdout.readline().decode().strip()

    @contextmanager
    def running(self, *command, **environment):
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        with subprocess.Popen(command, env=self.environment | environment, start_new_session=True, **streams) as process:
            try:
                yield process
            finally:
                os.killpg(process.pid, signal.SIGTERM)

    def rows(self):
        """Every twelfth row of pixels, which crosses every line of text. They end the file."""
        end, row = os.fstat(self.screen.fileno()).st_size, WIDTH * 4
        return [os.pread(self.screen.fileno(), row, end - row * up) for up in range(1, HEIGHT, 12)]

    @contextmanager
    def driven(self, program):
        """Gives the driver's process, and a function that runs an asynchronous script in the page.
        A script reports a failure by giving a string."""
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

        def post(path, body):
            try:
                return json.load(direct.open(f"http://127.0.0.1:{port}{path}", json.dumps(body).encode()))["value"]
            except urllib.error.HTTPError as error:
                raise RuntimeError(error.read().decode()) from None

        with self.running("WebKitWebDriver", "--host=127.0.0.1", f"--port={port}", TAURI_WEBVIEW_AUTOMATION="true") as driver:
            time.sleep(1)
            wanted = {"webkitgtk:browserOptions": {"binary": program, "args": []}, "timeouts": {"script": 300_000}}
            path = "/session/" + post("/session", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]

            def script(source, *args):
                value = post(f"{path}/execute/async", {"script": source, "args": args})
                if isinstance(value, str):
                    raise RuntimeError(value)
                return value

            yield driver, script


def children(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [int(child) for each in lists for child in each.read_text().split()]


def megabytes(pid):
    """The proportional set size of a process and all beneath it."""
    own = re.search(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    return int(own[1]) * 1024 / 1e6 + sum(map(megabytes, children(pid)))
