"""The players' view shared with twelve devices on loopback: how soon an action reaches them, and the memory."""

import socket
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from campaign import aboard_a_hulk
from common import Row, built, duration, p95
from desktop import Desktop, children, megabytes

DEVICES, CLICKS = 12, 100
SHARE = "__TAURI_INTERNALS__.invoke('share', {order: arguments[0]}).then(arguments[1], (no) => arguments[1](String(no)))"
# Gives the time of each click, by the system's clock.
CLICK = """const [count, done] = arguments, times = [];
const timer = setInterval(() => {
  const button = document.querySelector("[aria-label='More: Ammo']");
  if (times.length === count) done(times, clearInterval(timer));
  else if (button) times.push(Date.now() / 1000), button.click();
}, 300)"""


def join(address, name):
    device = socket.create_connection((address.hostname, address.port), timeout=20)
    device.sendall(f"GET {address.path}view/{name} HTTP/1.0\r\nHost: {address.netloc}\r\n\r\n".encode())
    return device


def arrivals(device):
    """When each change came, after the first whole view."""
    changes = (time.time() for line in device.makefile("rb") if line.startswith(b'data: {"'))
    return [next(changes) for _ in range(CLICKS + 1)][1:]


def measure():
    folder = aboard_a_hulk("sharing")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with Desktop(folder) as desktop, desktop.driven(built("bin")["divemaster"]) as (driver, script):

        def memory():
            """Of the program itself, where the server runs, and of all its processes."""
            time.sleep(2)
            [program] = children(driver.pid)
            whole = megabytes(program)
            return whole - sum(map(megabytes, children(program))), whole

        script(CLICK, CLICKS)
        before = memory()
        address = urlsplit(script(SHARE, {"order": "start", "address": "127.0.0.1", "port": port})["url"])
        sockets = [desktop.enter_context(join(address, name)) for name in range(DEVICES)]
        with ThreadPoolExecutor(DEVICES) as pool:
            devices = [pool.submit(arrivals, each) for each in sockets]
            time.sleep(2)
            clicks = script(CLICK, CLICKS)
            waits = [max(times) - click for click, *times in zip(clicks, *(device.result() for device in devices))]
        own, whole = (after - earlier for after, earlier in zip(memory(), before))
    measured = f"{duration(p95(waits))}; median {duration(statistics.median(waits))}"
    yield Row(f"A click reaches {DEVICES} devices, 95th percentile", measured, "", "100 ms", p95(waits) < 0.1)
    yield Row("Memory that sharing with them adds to the program", f"{own:.1f} MB", "", "15 MB", own < 15)
    yield Row("Memory that sharing adds, counting the page that draws the GM's screen and the preview", f"{whole:.0f} MB")
