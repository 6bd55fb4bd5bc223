"""Times the input method through a real ibus-daemon, as a program that is typed in sees it.

    dbus-run-session -- python input_method_latency.py TEXT [KEYS] [SECONDS_BETWEEN_KEYS]

It types the start of TEXT, and takes the first chip when that is the word being typed. It uses
the shipped model, a daemon of its own and empty settings.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from dbus_fast import MessageType
from dbus_fast.aio import MessageBus

from nwp_desktop.anywhere.input_method import keys, protocol
from nwp_desktop.anywhere.input_method.bus import call

PREEDIT, LOOKUP_TABLE, FOCUS, RELEASE = 1, 4, 8, 1 << 30
WARM_UP_SECONDS = 8


async def measure(address, text, count, pause):
    bus = await MessageBus(address).connect()
    (path,) = await call(bus, "CreateInputContext", "s", "benchmark")
    chips, answered, shown, began = [], [], [], 0.0

    def note(message):
        if message.message_type is MessageType.SIGNAL and message.member == "UpdateLookupTable":
            chips[:] = [each.value[2] for each in message.body[0].value[7]]
            shown.append(time.perf_counter() - began)

    async def ask(*arguments):
        return await call(bus, *arguments, path=path, interface=f"{protocol.BUS}.InputContext")

    async def press(symbol, line):
        nonlocal began
        began = time.perf_counter()
        await ask("SetSurroundingText", "vuu", protocol.text(line), len(line), len(line))
        await ask("ProcessKeyEvent", "uuu", symbol, 0, 0)
        answered.append(time.perf_counter() - began)
        await ask("ProcessKeyEvent", "uuu", symbol, 0, RELEASE)
        await asyncio.sleep(pause)

    bus.add_message_handler(note)
    await ask("SetCapabilities", "u", PREEDIT | LOOKUP_TABLE | FOCUS | protocol.SUPPLIES_TEXT)
    await ask("FocusIn")
    line, taken = "", 0
    for word in text.split():
        start = len(line)
        for character in word + " ":
            if line and chips[:1] == [word] and line[start:] != word:
                await press(keys.TAB, line)
                line, taken = line[:start] + word + " ", taken + 1
                break
            await press(ord(character) | 0x1000000 * (ord(character) > 0xFF), line)
            line += character
        if len(answered) >= count:
            break
    print(f"{len(answered)} keys, of which {taken} took a chip")
    for name, seconds in (("key answered", answered), ("chips sent", shown)):
        p50, p99 = (1000 * sorted(seconds)[len(seconds) * share // 100] for share in (50, 99))
        print(f"{name}: p50 {p50:.1f} ms, p99 {p99:.1f} ms, most {1000 * max(seconds):.1f} ms")


def main(text, count="1000", pause="0.1"):
    with tempfile.TemporaryDirectory() as folder:
        address = os.environ["IBUS_ADDRESS"] = f"unix:path={folder}/socket"
        os.environ |= {f"XDG_{kind}_HOME": folder for kind in ("CONFIG", "DATA", "CACHE")}
        without = [f"--{part}=disable" for part in ("panel", "config", "emoji-extension")]
        processes = [subprocess.Popen(["ibus-daemon", f"--address={address}", *without])]
        processes.append(subprocess.Popen([sys.executable, "-m", "nwp_desktop", "input-method"]))
        try:
            time.sleep(WARM_UP_SECONDS)
            asyncio.run(measure(address, Path(text).read_text("utf-8"), int(count), float(pause)))
        finally:
            for process in reversed(processes):
                process.terminate()
                process.wait()


if __name__ == "__main__":
    main(*sys.argv[1:])
