"""Follows the calls of one process: which is the current one, and which test it belongs to."""

from __future__ import annotations

import os
from _contextvars import ContextVar
from gc import get_referents
from time import perf_counter
from types import FrameType

from .classes import class_name, shape_of
from .journal import HOT_AFTER, Journal, Json
from .project import project_path
from .spans import IS_COROUTINE, Span
from .targets import target_of
from .variables import name_texts, variables_of

IS_ASYNC_GENERATOR = 0x200  # inspect.CO_ASYNC_GENERATOR
DELETED = Json('"[undefined]"')

# What `os.environ` keeps, which is many times faster to read.
_environment: dict[bytes, bytes] = vars(os.environ)["_data"]


class Calls:
    """Each step of a generator counts as a call, since Python does not tell when one is abandoned."""

    def __init__(self, journal: Journal) -> None:
        self.journal = journal
        # By the id of the frame. To hold the frame would keep its variables alive.
        self.open: dict[int, Span] = {}
        # A task inherits this from the call that made it.
        self._current: ContextVar[Span | None] = ContextVar("console_trace", default=None)

    def start(self, frame: FrameType) -> None:
        site = self.journal.site_of(frame.f_code)
        arguments = []
        if site.params:
            variables = variables_of(frame)
            arguments = [variables.get(name, DELETED) for name in site.params]
            caller = frame.f_back
            if site.calls < HOT_AFTER and caller and project_path(caller.f_code.co_filename):
                self.journal.connection.waiting.extend(name_texts(arguments, caller))
        parent = self._current.get()
        is_open = parent and parent.duration is None
        test = parent.test if parent and parent.test and is_open else _test_of(arguments)
        span = Span(site, parent, test, perf_counter())
        self.journal.begin(span, arguments)
        self.open[id(frame)] = span
        self._current.set(span)

    def resume(self, frame: FrameType) -> bool:
        """False for the next step of a generator, which is a new call."""
        span = self.open.get(id(frame))
        if span is None:
            return False
        span.waits_at = 0
        span.outer = self._current.get()
        self._current.set(span)
        return True

    def suspend(self, frame: FrameType, value: object) -> None:
        flags = frame.f_code.co_flags
        if flags & IS_ASYNC_GENERATOR and class_name(type(value)) == "async_generator_wrapped_value":
            self.finish(frame, get_referents(value)[0])
        elif not flags & (IS_COROUTINE | IS_ASYNC_GENERATOR):
            self.finish(frame, value)
        elif span := self.open.get(id(frame)):
            span.waits_at = frame.f_lineno
            self._current.set(span.outer)

    def finish(self, frame: FrameType, result: object, error: BaseException | None = None) -> None:
        span = self.open.pop(id(frame), None)
        if span is None:
            return
        now = perf_counter()
        self._current.set(span.outer)
        span.end(now)
        if error is None:
            if type(result) is str:
                span.target = target_of(frame.f_back)
                if span.site.calls < HOT_AFTER:
                    self.journal.connection.waiting.extend(name_texts([result], frame))
            self.journal.end(span, result, now)
        else:
            self.journal.fail(span, error, frame, now)
        # Tasks that start further tasks would make an endless chain.
        span.parent = span.outer = None

    def unwind(self, frame: FrameType, error: BaseException) -> None:
        # This is how a generator is closed, which is no failure.
        self.finish(frame, None, None if type(error) is GeneratorExit else error)

    def catch_up(self) -> None:
        self.journal.catch_up(list(self.open.values()))


def _test_of(arguments: list[object]) -> str | None:
    # Such as "tests/test_cart.py::TestCart::test_total[2] (call)".
    running = _environment.get(b"PYTEST_CURRENT_TEST")
    if running:
        return running.decode(errors="replace").rpartition(" (")[0]
    shape = shape_of(type(arguments[0])) if arguments else None
    if shape and "failureException" in shape.attributes:
        method = shape.fields_of(arguments[0]).get("_testMethodName")
        return f"{shape.name}.{method}" if type(method) is str else None
    return None
