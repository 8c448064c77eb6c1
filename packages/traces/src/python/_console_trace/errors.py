"""Describes the errors that end calls."""

from __future__ import annotations

from types import CodeType, FrameType

from .classes import class_name
from .project import file_of, name_of, project_path
from .values import message_of, text
from .variables import copy_locals
from .wire import quote

MAX_FRAMES = 10
MAX_REMEMBERED = 1000


class Errors:
    def __init__(self) -> None:
        # The first call that each error ended. To hold the error itself would keep all its frames' values alive.
        self._first_calls: dict[tuple[int, int], int] = {}

    def lines_for(self, error: BaseException, frame: FrameType, seq: int, times: str) -> str:
        """The journal's lines for a call that `error` is ending. `frame` is that call's."""
        places: list[tuple[CodeType, int]] = []
        thrower = frame
        step = BaseException.__dict__["__traceback__"].__get__(error)
        while step:
            if project_path(step.tb_frame.f_code.co_filename):
                thrower = step.tb_frame
                places.append((thrower.f_code, step.tb_lineno))
            step = step.tb_next

        key = (id(error), id(thrower))
        if len(self._first_calls) >= MAX_REMEMBERED:
            self._first_calls.clear()
        if thrower is frame or key not in self._first_calls:
            self._first_calls[key] = seq

        name, message = class_name(type(error)), message_of(error)
        stack = "".join(
            f"\n    at {name_of(code)} ({file_of(code)}:{line})" for code, line in places[::-1][:MAX_FRAMES]
        )
        return (
            (f'["locals",{seq},{copy_locals(frame)}]\n' if thrower is frame else "")
            + f'["error",{seq},{times},{{"name":{text(name)},"message":{text(message)}}},{self._first_calls[key]}]\n'
            + f'["stack",[{seq}],{quote(stack)}]'
        )
