"""Reads values at watched lines. Only code that holds such a line has line events."""

from __future__ import annotations

import sys
from _thread import RLock
from opcode import opmap
from types import CodeType, FrameType

from .project import name_of
from .variables import IS_FUNCTION, copy_locals, copy_path
from .wire import Connection, epoch_ms, quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

TOOL = 4


class Watch:
    def __init__(self, order: dict[str, Any]) -> None:
        self.order = order
        self.hits = 0
        # The code that holds the line, by its id, with the offsets at which the line may begin to run.
        self.codes: dict[int, tuple[CodeType, set[int]]] = {}


class Watches:
    def __init__(self, connection: Connection, modules: dict[str, list[CodeType]]) -> None:
        self._connection = connection
        self._modules = modules
        self._watches: dict[int, Watch] = {}
        self._lock = RLock()

    def add(self, order: dict[str, Any]) -> None:
        with self._lock:
            watch = self._watches[order["id"]] = Watch(order)
            self._place(watch)

    def note_module(self, path: str) -> None:
        with self._lock:
            for watch in self._watches.values():
                if watch.order["file"] == path:
                    self._place(watch)

    def remove(self, number: int) -> None:
        with self._lock:
            watch = self._watches.pop(number, None)
            for key, (code, _) in watch.codes.items() if watch else ():
                if not any(key in other.codes for other in self._watches.values()):
                    sys.monitoring.set_local_events(TOOL, code, 0)

    def clear(self) -> None:
        # After a fork, the thread that held the lock may be gone.
        self._lock = RLock()
        for number in list(self._watches):
            self.remove(number)

    def on_line(self, frame: FrameType) -> object:
        key = id(frame.f_code)
        here = [one for one in list(self._watches.values()) if key in one.codes and frame.f_lasti in one.codes[key][1]]
        for watch in here:
            self._hit(watch, frame)
        return None if here else sys.monitoring.DISABLE

    def _hit(self, watch: Watch, frame: FrameType) -> None:
        order = watch.order
        values = ",".join(copy_path(frame, path) for path in order["paths"])
        self._connection.send(
            f'{{"type":"hit","id":{order["id"]},"time":{epoch_ms()},'
            f'"function":{quote(name_of(frame.f_code))},"values":[{values}],"locals":{copy_locals(frame)}}}'
        )
        watch.hits += 1
        if watch.hits >= order["maxHits"]:
            self.remove(order["id"])
            self._tell(watch, '"stopped"')

    def _place(self, watch: Watch) -> None:
        line = watch.order["line"]
        all_lines: set[int] = set()
        for module in self._modules.get(watch.order["file"], []):
            codes = list(_with_inner_code(module))
            all_lines |= {number for code in codes for _, _, number in code.co_lines() if number}
            find = _entry_below if any(_entry_below(line, code) for code in codes) else _starts_of
            for code in codes:
                if offsets := find(line, code):
                    watch.codes[id(code)] = (code, offsets)
                    # Turning the events off and on brings back the lines that an earlier watch disabled.
                    sys.monitoring.set_local_events(TOOL, code, 0)
                    sys.monitoring.set_local_events(TOOL, code, sys.monitoring.events.LINE)
        if watch.codes:
            self._tell(watch, '"set"')
        elif all_lines:
            nearest = min(all_lines, key=lambda number: (abs(number - line), -number))
            self._tell(watch, f'"no_code","nearest":{nearest}')
        else:
            self._tell(watch, '"no_code"' if watch.order["file"] in self._modules else '"not_loaded"')

    def _tell(self, watch: Watch, state: str) -> None:
        self._connection.send(f'{{"type":"state","id":{watch.order["id"]},"state":{state}}}')


def _with_inner_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _with_inner_code(constant)


def _entry_below(line: int, code: CodeType) -> set[int]:
    """A `def` runs only once, so its line stands for the start of each call."""
    first = code.co_firstlineno
    offset, body = next(((at, number) for at, _, number in code.co_lines() if number and number != first), (0, 0))
    return {offset} if code.co_flags & IS_FUNCTION and code.co_name.isidentifier() and first <= line < body else set()


def _starts_of(line: int, code: CodeType) -> set[int]:
    """A call that spans lines comes back to its first one after the arguments, which is not a second run of it."""
    places = {2 * index: place for index, place in enumerate(code.co_positions()) if place[0] == line}
    steps = {offset: (code.co_code[offset], place) for offset, place in places.items()}
    # So does a `with`, at the end of its block. A `finally` holds copies of a line, which all begin alike.
    if any(operation == opmap["WITH_EXCEPT_START"] for operation, _ in steps.values()):
        return {offset for offset, step in steps.items() if step == steps[min(steps)]}
    return {offset for offset in places if offset == min(places) or places[offset][1] == line}
