"""Hooks `sys.monitoring`. A process that runs none of the project's code gets no thread and no connection."""

from __future__ import annotations

import atexit
import os
import sys
from sys import _getframe, monitoring
from types import CodeType, FrameType

from . import watches
from .agent import Agent
from .calls import Calls
from .interrupts import is_the_programs
from .journal import Journal
from .project import project_path
from .variables import IS_FUNCTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

TOOL = 3
NAME = "console-logger"
EVENTS = monitoring.events
# A file that is loaded again and again keeps only its latest copies.
MAX_COPIES = 4


def install() -> None:
    # One wrapper may run inside another.
    if monitoring.get_tool(TOOL) != NAME:
        monitoring.use_tool_id(TOOL, NAME)
        monitoring.use_tool_id(watches.TOOL, NAME)
        Tracer()


class Tracer:
    def __init__(self) -> None:
        self._modules: dict[str, list[CodeType]] = {}
        # By id, since the code of two files can be equal.
        self._functions: dict[int, CodeType] = {}
        self._is_recording = True
        self._is_forked = False
        self._calls: Calls | None = None
        self._agent: Agent | None = None
        _hook(TOOL, EVENTS.PY_START, self._on_start)
        _hook(TOOL, EVENTS.PY_RESUME, self._on_resume)
        _hook(TOOL, EVENTS.PY_THROW, self._on_resume)
        _hook(TOOL, EVENTS.PY_YIELD, self._on_yield)
        _hook(TOOL, EVENTS.PY_RETURN, self._on_return)
        _hook(TOOL, EVENTS.PY_UNWIND, self._on_unwind)
        _hook(TOOL, EVENTS.INSTRUCTION, self._on_forked)
        _hook(watches.TOOL, EVENTS.LINE, self._on_line)
        # The first to be registered is the last to run.
        atexit.register(self._at_exit)
        # Python warns of a fork in a process that has threads, so the agent's steps aside.
        os.register_at_fork(
            before=lambda: self._agent.stop() if self._agent else None,
            after_in_parent=self._in_parent,
            after_in_child=self._in_child,
        )
        monitoring.set_events(TOOL, EVENTS.PY_START)

    def _on_start(self, frame: FrameType, _: object) -> object:
        if id(frame.f_code) not in self._functions and not self._meet(frame.f_code):
            return monitoring.DISABLE
        if not self._is_recording or not self._calls:
            return monitoring.DISABLE
        self._calls.start(frame)
        return None

    def _on_resume(self, frame: FrameType, _: object) -> None:
        if self._calls and id(frame.f_code) in self._functions and not self._calls.resume(frame) and self._is_recording:
            self._calls.start(frame)

    def _on_yield(self, frame: FrameType, value: object) -> None:
        if self._calls:
            self._calls.suspend(frame, value)

    def _on_return(self, frame: FrameType, value: object) -> None:
        if self._calls:
            self._calls.finish(frame, value)
            # A worker of `multiprocessing` leaves by `os._exit`, or is killed once it has given its result.
            if self._is_forked and not self._calls.open:
                self._calls.journal.connection.flush()

    def _on_unwind(self, frame: FrameType, error: BaseException) -> None:
        if self._calls:
            self._calls.unwind(frame, error)

    def _on_line(self, frame: FrameType, _: object) -> object:
        return self._agent and self._agent.watches.on_line(frame)

    def _meet(self, code: CodeType) -> bool:
        """Takes in code that runs for the first time. True for a function to record."""
        path = project_path(code.co_filename)
        if path is None:
            return False
        if not self._calls:
            is_worker = "--multiprocessing-fork" in sys.orig_argv
            self._connect(None if is_worker else " ".join(sys.orig_argv))
        if code.co_name == "<module>" and self._calls and self._agent:
            self._modules[path] = [*self._modules.get(path, []), code][-MAX_COPIES:]
            self._calls.journal.note_module(path)
            self._agent.watches.note_module(path)
        # The compiler makes functions of its own, such as `<genexpr>`.
        is_written = code.co_name == "<lambda>" or code.co_name.isidentifier() and code.co_name != "__annotate__"
        if not (code.co_flags & IS_FUNCTION and is_written and self._is_recording):
            return False
        self._functions[id(code)] = code
        monitoring.set_local_events(TOOL, code, EVENTS.PY_RESUME | EVENTS.PY_YIELD | EVENTS.PY_RETURN)
        return True

    def _connect(self, command: str | None) -> None:
        self._calls = Calls(Journal(command))
        self._agent = Agent(self._calls, self._modules, self._stop_recording)
        # These two cannot be had for chosen code alone.
        monitoring.set_events(TOOL, EVENTS.PY_START | EVENTS.PY_THROW | EVENTS.PY_UNWIND)
        self._agent.start()

    def _stop_recording(self) -> None:
        """Calls that are open still get their end."""
        self._is_recording = False
        still_open = {id(span.site.code) for span in list(self._calls.open.values())} if self._calls else set()
        for key in self._functions.keys() - still_open:
            monitoring.set_local_events(TOOL, self._functions.pop(key), 0)

    def _in_parent(self) -> None:
        """Python 3.13 counts the threads after this, so the agent's waits for the caller's next instruction."""
        caller = _getframe().f_back
        if caller and self._agent:
            events = monitoring.get_local_events(TOOL, caller.f_code)
            monitoring.set_local_events(TOOL, caller.f_code, events | EVENTS.INSTRUCTION)

    def _on_forked(self, frame: FrameType, _: object) -> None:
        events = monitoring.get_local_events(TOOL, frame.f_code)
        monitoring.set_local_events(TOOL, frame.f_code, events & ~EVENTS.INSTRUCTION)
        if self._agent:
            self._agent.start()

    def _in_child(self) -> None:
        self._is_forked = True
        if self._calls and self._agent:
            self._calls.journal.connection.close()
            self._agent.connection.close()
            self._agent.watches.clear()
            self._connect(None)

    def _at_exit(self) -> None:
        monitoring.set_events(TOOL, 0)
        calls, agent = self._calls, self._agent
        self._calls = self._agent = None
        if calls and agent:
            agent.stop()
            calls.catch_up()
            calls.journal.connection.close()
            agent.connection.close()


def _hook(tool: int, event: int, handle: Callable[[FrameType, Any], object]) -> None:
    def callback(_code: CodeType, _offset: int, value: object = None) -> object:
        try:
            return handle(_getframe(1), value)
        except RecursionError:
            return None  # There is no room here for another call. The program is about to meet it too.
        except BaseException as error:
            if is_the_programs(error):
                raise
            return None

    monitoring.register_callback(tool, event, callback)
