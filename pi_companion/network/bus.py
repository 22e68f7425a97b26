"""Calls on the system's D-Bus, where NetworkManager and Avahi listen."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, HeaderFields, MatchRule, Message, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg

_ANSWER_SECONDS = 25
_PROPERTIES = "org.freedesktop.DBus.Properties"
#: The path that stands for no object.
NOTHING = "/"

#: A signal's object, and its arguments.
Signal = tuple[str, tuple[Any, ...]]


class BusError(OSError):
    """The other side answered with an error."""


class Bus:
    def __init__(self, address: str) -> None:
        self._connection = open_dbus_connection(address, auth_timeout=_ANSWER_SECONDS)

    def close(self) -> None:
        self._connection.close()

    def call(self, path: str, method: str, signature: str | None = None, *arguments: object) -> Any:
        """`method` is in full, with its interface. Returns the results as a tuple."""
        interface, _, name = method.rpartition(".")
        target = DBusAddress(path, _owner(interface), interface)
        return self._send(new_method_call(target, name, signature, arguments))

    def properties(self, path: str, interface: str) -> dict[str, Any]:
        target = DBusAddress(path, _owner(interface), _PROPERTIES)
        (variants,) = self._send(new_method_call(target, "GetAll", "s", (interface,)))
        return without_types(variants)

    def switch_on(self, path: str, interface: str, name: str) -> None:
        target = DBusAddress(path, _owner(interface), _PROPERTIES)
        self._send(new_method_call(target, "Set", "ssv", (interface, name, ("b", True))))

    @contextmanager
    def listen(self, namespace: str, name: str, seconds: float) -> Iterator[Iterator[Signal]]:
        """The signals of that name from now on, from objects under that path, until the time is up."""
        rule = MatchRule(type="signal", member=name, path_namespace=namespace)
        with self._connection.filter(rule, queue=deque()) as heard:
            self._send(message_bus.AddMatch(rule))
            yield self._signals(heard, time.monotonic() + seconds)
        self._send(message_bus.RemoveMatch(rule))

    def _signals(self, heard: deque[Message], deadline: float) -> Iterator[Signal]:
        while True:
            try:
                message = self._connection.recv_until_filtered(heard, timeout=deadline - time.monotonic())
            except TimeoutError:
                return
            yield message.header.fields[HeaderFields.path], message.body

    def _send(self, message: Message) -> Any:
        try:
            return unwrap_msg(self._connection.send_and_get_reply(message, timeout=_ANSWER_SECONDS))
        except DBusErrorResponse as error:
            raise BusError(f"{message.header.fields[HeaderFields.member]} was refused: {error}") from None


def without_types(variants: dict[str, tuple[str, Any]]) -> dict[str, Any]:
    return {name: value for name, (_, value) in variants.items()}


def _owner(interface: str) -> str:
    """Both services name their interfaces after themselves, as org.freedesktop.Avahi.Server."""
    return ".".join(interface.split(".")[:3])
