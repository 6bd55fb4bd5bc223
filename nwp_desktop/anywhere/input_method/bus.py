"""The connection to the IBus daemon of this desktop."""

import asyncio
import itertools
import os
import subprocess
from contextlib import suppress
from typing import Any

from dbus_fast import Message, MessageType, NameFlag, RequestNameReply
from dbus_fast.aio import MessageBus

from nwp_builder.core.errors import NwpError
from nwp_desktop.anywhere.input_method import protocol
from nwp_desktop.anywhere.input_method.engine import Engine, Host

NEEDS_IBUS = "The input method needs IBus. On Debian or Ubuntu: sudo apt install ibus"
# At login, nwp may be started before IBus.
_TRIES = 10


async def connect() -> MessageBus:
    for _ in range(_TRIES):
        with suppress(OSError, ValueError):
            return await MessageBus(_address()).connect()
        await asyncio.sleep(0.5)
    raise NwpError("IBus is not running. Start it with `ibus-daemon --daemonize`, and try again.")


async def call(
    bus: MessageBus,
    member: str,
    signature: str = "",
    *body: object,
    path: str = protocol.BUS_PATH,
    interface: str = protocol.BUS,
) -> list[Any]:
    reply = await bus.call(
        Message(protocol.BUS, path, interface, member, signature=signature, body=list(body))
    )
    if reply.message_type is MessageType.ERROR:
        raise NwpError(f"IBus refused {member}: {reply.body[0]}")
    return list(reply.body)


async def serve(host: Host, selects: bool) -> None:
    """Serves as the engine until IBus stops. Returns at once if another process is serving."""
    bus = await connect()
    engines: dict[str, Engine] = {}
    numbers = itertools.count()

    def answer(message: Message) -> Message | None:
        if message.message_type is not MessageType.METHOD_CALL:
            return None
        if message.member == "CreateEngine":
            path = f"{protocol.BUS_PATH}/Engine/{next(numbers)}"
            engines[path] = Engine(path, bus.send, host)
            return Message.new_method_return(message, "o", [path])
        if message.member == "Quit":
            asyncio.get_running_loop().call_later(0.1, bus.disconnect)
            return Message.new_method_return(message)
        if message.path not in engines:
            return None
        # IBus destroys an engine, and makes a new one, each time the writer switches input source.
        engine = engines.pop(message.path) if message.member == "Destroy" else engines[message.path]
        return engine.answer(message)

    bus.add_message_handler(answer)
    reply = await bus.request_name(protocol.COMPONENT, NameFlag.DO_NOT_QUEUE)
    is_first = reply is RequestNameReply.PRIMARY_OWNER
    if selects:
        if is_first:
            await call(bus, "RegisterComponent", "v", protocol.component())
        await call(bus, "SetGlobalEngine", "s", protocol.NAME)
    if is_first:
        with suppress(EOFError, OSError):
            await bus.wait_for_disconnect()  # type: ignore[no-untyped-call]


async def stop() -> None:
    """Ends the running engine, if there is one."""
    with suppress(NwpError, OSError, ValueError, TimeoutError):
        bus = await MessageBus(_address()).connect()
        wish = Message(protocol.COMPONENT, protocol.BUS_PATH, protocol.COMPONENT, "Quit")
        await asyncio.wait_for(bus.call(wish), 5)
        bus.disconnect()


def _address() -> str:
    if address := os.environ.get("IBUS_ADDRESS"):
        return address
    try:
        printed = subprocess.run(["ibus", "address"], capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise NwpError(NEEDS_IBUS) from None
    return printed.stdout.strip() or "none"
