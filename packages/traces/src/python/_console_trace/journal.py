"""Writes calls as the lines of record/protocol.ts, and decides which calls of a hot function are written."""

from __future__ import annotations

from itertools import count
from os import getpid
from time import perf_counter, time
from types import CodeType, FrameType

from .classes import class_name
from .errors import Errors
from .project import settings
from .spans import Site, Span
from .values import copy, label, text
from .wire import Connection, epoch_ms, quote

LIMITS = settings["limits"]
HOT_AFTER: int = LIMITS["hotAfter"]
LATEST: int = LIMITS["latest"]
# A signal ends a process without notice, so lines are sent at once while they are rare: so many, and 50 a second.
BURST, SECONDS_PER_SEND = 200, 0.02
MAX_WAITING = 500
# A hot function's values are copied for so many calls in a row, and 20 a second.
COPY_BURST, SECONDS_PER_COPY = 10, 0.05
# A hot function's call is written once it has been open so long.
SLOW_SECONDS = 0.25
SCALARS = {id(kind) for kind in (str, int, float, bool, type(None))}


class Json(str):
    """A value that has been copied already."""


class Journal:
    def __init__(self, command: str | None) -> None:
        self.connection = Connection(settings["relay"])
        self._add = self.connection.waiting.append
        self._errors = Errors()
        self._sites: dict[int, Site] = {}
        self._numbers = count(1)
        self._changed: set[Site] = set()
        self._send_after = 0.0
        self._add(f'["start",{epoch_ms()},{"null" if command is None else text(command)},{getpid()}]')

    def note_module(self, path: str) -> None:
        self.connection.send(f'["module",{epoch_ms()},{quote(path)}]')

    def site_of(self, code: CodeType) -> Site:
        site = self._sites.get(id(code))
        if site is None:
            site = Site(code, next(self._numbers))
            self._add(site.line())
            self._sites[id(code)] = site
        return site

    def begin(self, span: Span, arguments: list[object]) -> None:
        site, parent, now = span.site, span.parent, span.start
        site.calls += 1
        span.arguments = arguments
        if site.calls <= HOT_AFTER:
            span.credit = LIMITS["credit"]
        elif parent and parent.credit and site.credited < HOT_AFTER:
            parent.credit -= 1
            site.credited += 1
        else:
            if now >= site.copy_after:
                site.copy_after = max(site.copy_after, now - COPY_BURST * SECONDS_PER_COPY) + SECONDS_PER_COPY
                span.arguments = _copy_all(arguments)
            return
        span.arguments = _copy_all(arguments)
        self._write_with_callers(span)
        self._send_soon(now)

    def end(self, span: Span, result: object, now: float) -> None:
        site = span.site
        # NaN is a kind of its own.
        kind = "NaN" if type(result) is float and result != result else id(type(result))
        seen = site.result_kinds[kind] = site.result_kinds.get(kind, 0) + 1
        if site.calls > HOT_AFTER:
            self._changed.add(site)
        if span.seq or seen <= LIMITS["unusualUntil"]:
            self._write_with_callers(span)
            self._write_result(span, copy(result))
            self._send_soon(now)
            return
        # To keep an object for later would put off its `__del__`, so only its class is kept.
        if isinstance(span.arguments, str):
            span.result = Json(copy(result))
        else:
            span.arguments = [one if id(type(one)) in SCALARS else _class_label(one) for one in span.arguments]
            span.result = result if id(type(result)) in SCALARS else _class_label(result)
        site.latest.append(span)
        del site.latest[:-LATEST]

    def fail(self, span: Span, error: BaseException, frame: FrameType, now: float) -> None:
        site = span.site
        site.threw += 1
        if site.calls > HOT_AFTER:
            self._changed.add(site)
        if span.seq or site.threw <= LIMITS["maxThrown"]:
            self._write_with_callers(span)
            self._add(self._errors.lines_for(error, frame, span.seq, span.times()))
            self._send_soon(now)
        span.arguments = ""

    def catch_up(self, open_spans: list[Span]) -> None:
        """Sends all that waits, with the hot functions' totals, latest calls and slow calls."""
        now = perf_counter()
        for span in open_spans:
            if not span.seq and now - span.start > SLOW_SECONDS and span.duration is None:
                self._write_with_callers(span)
                # Its own thread ended it meanwhile, and may not have seen that it has a record.
                if span.duration is not None:
                    self._add(f'["drop",[{span.seq}]]')
        while self._changed:
            self._summarise(self._changed.pop())
        self.connection.flush()

    def _summarise(self, site: Site) -> None:
        latest = site.latest[:]
        stale = [str(span.seq) for span in site.written if span not in latest]
        for span in latest:
            if span not in site.written:
                self._write(span, span.base)
                self._write_result(span, _copy_all([span.result]))
        site.written = latest
        self._add(
            f'["drop",[{",".join(stale)}]]\n'
            f'["summary",{site.number},{epoch_ms()},{{"calls":{site.calls},"threw":{site.threw},'
            f'"duration":{site.duration * 1000:.3f},"selfDuration":{site.self_duration * 1000:.3f}}}]'
        )

    def _write_with_callers(self, last: Span) -> None:
        unwritten = []
        span: Span | None = last
        while span and not span.seq and (span is last or span.duration is None):
            unwritten.append(span)
            span = span.parent
        for span in reversed(unwritten):
            self._write(span, span.parent and span.parent.seq or span.base)

    def _write(self, span: Span, parent: int) -> None:
        params = span.arguments
        more = "" if span.test is None else f',"test":{text(span.test)}'
        if not isinstance(params, str):
            if any(id(type(one)) not in SCALARS and type(one) is not Json for one in params):
                more += ',"copiedLate":true'
            params = _copy_all(params)
        seq = next(self._numbers)
        began = int((time() - (perf_counter() - span.start)) * 1000)
        self._add(f'["record",{span.site.number},{seq},{parent},{began},{{"params":[{params}]{more}}}]')
        span.seq = seq
        span.arguments = ""

    def _write_result(self, span: Span, result: str) -> None:
        self._add(f'["result",{span.seq},{span.times()},{result},{quote(span.target)}]')

    def _send_soon(self, now: float) -> None:
        if now >= self._send_after:
            self._send_after = max(self._send_after, now - BURST * SECONDS_PER_SEND) + SECONDS_PER_SEND
        elif len(self.connection.waiting) < MAX_WAITING:
            return
        self.connection.flush()


def _copy_all(values: list[object]) -> str:
    return ",".join([value if type(value) is Json else copy(value) for value in values])


def _class_label(value: object) -> Json:
    return Json(label(class_name(type(value))))
