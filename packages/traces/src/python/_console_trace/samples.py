"""Tells where each thread is, from the agent's thread."""

from __future__ import annotations

import sys
from _thread import get_ident
from os import getpid
from time import clock_gettime, perf_counter, process_time, sleep
from types import FrameType

from .classes import shape_of
from .interrupts import OWN_FOLDER
from .project import frame_json, name_of, project_path
from .wire import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

INTERVAL_SECONDS = 0.02
MAX_FRAMES = 20
MAX_STACKS = 5
# Of one core. Threads that spin share one, and a machine may be loaded.
BUSY_SHARE = 0.05
# A thread that rests below one of these, with none of the project's code in between, is waiting for work.
IDLE = {
    ("asyncio.runners", "Runner.run"),
    ("asyncio.base_events", "BaseEventLoop.run_forever"),
    ("socketserver", "BaseServer.serve_forever"),
    ("socket", "socket.accept"),
    ("django.utils.autoreload", "run_with_reloader"),
}


class Seen:
    """One thread's samples."""

    def __init__(self, ident: int) -> None:
        self.name, self._native_id = _identify(ident)
        # By the frames, and what the innermost was in.
        self.stacks: dict[tuple[str, str], int] = {}
        self.idle = 0
        self._since = perf_counter()
        self._cpu = _cpu_seconds(self._native_id)

    def add(self, innermost: FrameType) -> None:
        frames: list[str] = []
        inside = ""
        is_idle = False
        frame: FrameType | None = innermost
        while frame and len(frames) < MAX_FRAMES:
            code = frame.f_code
            if code.co_filename.startswith(OWN_FOLDER):
                inside = ""
            elif project_path(code.co_filename):
                frames.append(frame_json(code, frame.f_lineno or code.co_firstlineno))
            elif not frames:
                inside = name_of(code)
                is_idle = is_idle or (frame.f_globals.get("__name__"), inside) in IDLE
            frame = frame.f_back
        # A pool's thread has none of the project's code. The main thread has none while it waits for the others.
        self.idle += is_idle or not frames
        key = (",".join(frames), inside if frames else "")
        self.stacks[key] = self.stacks.get(key, 0) + 1

    def json(self) -> str:
        total = sum(self.stacks.values())
        load = (_cpu_seconds(self._native_id) - self._cpu) / (perf_counter() - self._since)
        is_idle = self.idle > total / 2
        is_busy = load >= (0.5 if is_idle else BUSY_SHARE) and (self._native_id or not is_idle)
        state = "busy" if is_busy else "waiting" if is_idle else "blocked"
        stacks = [
            f'{{"share":{count / total:.2f},"frames":[{frames}]' + (f',"inside":{quote(inside)}}}' if inside else "}")
            for (frames, inside), count in sorted(self.stacks.items(), key=lambda item: -item[1])[:MAX_STACKS]
        ]
        return f'{{"name":{quote(self.name)},"state":"{state}","stacks":[{",".join(stacks)}]}}'


def sample_threads(seconds: float, between: Callable[[], bool]) -> str:
    """`between` is called after each sample, and says whether to go on."""
    threads: dict[int, Seen] = {}
    end = perf_counter() + seconds
    while True:
        alive = _look(threads)
        sleep(INTERVAL_SECONDS)
        if not between() or perf_counter() >= end:
            return ",".join(threads[ident].json() for ident in reversed(alive))


def _look(threads: dict[int, Seen]) -> list[int]:
    frames = sys._current_frames()
    del frames[get_ident()]
    for ident, frame in frames.items():
        if ident not in threads:
            threads[ident] = Seen(ident)
        threads[ident].add(frame)
    return list(frames)


def _identify(ident: int) -> tuple[str, int | None]:
    """A thread's name, and on Linux its id in the system."""
    threading = sys.modules.get("threading")
    thread = getattr(threading, "_active", {}).get(ident)
    fields = shape_of(type(thread)).fields_of(thread)
    if not threading:
        fields = {"_name": "MainThread", "_native_id": getpid()}
    return str(fields.get("_name", ident)), fields.get("_native_id") if sys.platform == "linux" else None


def _cpu_seconds(native_id: int | None) -> float:
    """The whole process's, where the thread's cannot be had."""
    if native_id is None:
        return process_time()
    try:
        # How Linux numbers a thread's clock. `pthread_getcpuclockid` can crash if the thread has just ended.
        return clock_gettime(~native_id << 3 | 6)
    except OSError:
        return 0
