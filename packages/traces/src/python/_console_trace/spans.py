"""A function of the project's, and one call of it."""

from __future__ import annotations

from types import CodeType

from .project import file_of, name_of
from .wire import quote

# As `inspect` names them: CO_VARARGS, CO_VARKEYWORDS and CO_COROUTINE.
HAS_ARGS, HAS_KEYWORDS, IS_COROUTINE = 0x4, 0x8, 0x80


class Site:
    def __init__(self, code: CodeType, number: int) -> None:
        self.code = code
        self.number = number
        # The code lists `*args` after the parameters that follow it in the source.
        positional, named = code.co_argcount, code.co_argcount + code.co_kwonlyargcount
        rest = named + bool(code.co_flags & HAS_ARGS)
        end = rest + bool(code.co_flags & HAS_KEYWORDS)
        names = code.co_varnames
        self.params = names[:positional] + names[named:rest] + names[positional:named] + names[rest:end]
        self.calls = 0
        self.threw = 0
        self.duration = 0.0
        self.self_duration = 0.0
        # The rest is for when it is hot.
        self.credited = 0
        self.result_kinds: dict[object, int] = {}
        self.copy_after = 0.0
        self.latest: list[Span] = []
        self.written: list[Span] = []

    def line(self) -> str:
        owner, _, name = name_of(self.code).rpartition(".")
        in_class = f',"className":{quote(owner)}' if owner else ""
        return (
            f'["site",{self.number},{{"action":"functionCall","file":{quote(file_of(self.code))},'
            f'"line":{self.code.co_firstlineno},"functionName":{quote(name)}{in_class},'
            f'"paramNames":[{",".join(map(quote, self.params))}]}}]'
        )


class Span:
    """Times are in seconds."""

    # Its record's number, once it has one.
    seq = 0
    # The nearest record above it, once it has let go of its parent.
    base = 0
    # How many more calls of hot functions are written for its sake.
    credit = 0
    duration: float | None = None
    # The line at which a coroutine waits, while it does.
    waits_at = 0
    # Of a call that is not written yet: its arguments, or their JSON, and at its end the result.
    arguments: list[object] | str = ""
    result: object = None
    # The name that its caller gives to the result.
    target = ""
    _open_children = 0
    _busy_since = 0.0
    _busy = 0.0

    def __init__(self, site: Site, parent: Span | None, test: str | None, now: float) -> None:
        self.site = site
        self.parent = parent
        # What the current call was before this one began or resumed.
        self.outer = parent
        self.test = test
        self.start = now
        if parent:
            self.base = parent.seq or parent.base
            if parent._open_children == 0:
                parent._busy_since = now
            parent._open_children += 1

    def end(self, now: float) -> None:
        site, parent = self.site, self.parent
        duration = now - self.start
        if self._open_children:
            self._busy += now - self._busy_since
        self.self_duration = duration - self._busy
        self.duration = duration
        site.self_duration += self.self_duration
        # The time of a recursive call lies within its caller's.
        if not parent or parent.site is not site:
            site.duration += duration
        if parent:
            parent._open_children -= 1
            if parent._open_children == 0:
                parent._busy += now - parent._busy_since

    def times(self) -> str:
        return f"{(self.duration or 0) * 1000:.3f},{max(0, self.self_duration) * 1000:.3f}"
