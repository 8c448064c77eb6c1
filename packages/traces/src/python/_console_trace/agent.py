"""The thread that answers the wrapper, as inspect/protocol.ts describes, and sends what the journal has waiting."""

from __future__ import annotations

from _signal import SIG_BLOCK, pthread_sigmask, valid_signals  # type: ignore[import-not-found]
from _thread import allocate_lock, get_native_id, start_new_thread
from os import F_OK, access, getpid
from select import POLLIN, poll
from time import perf_counter, sleep
from types import CodeType

from .calls import Calls
from .project import frame_json, settings
from .samples import sample_threads
from .watches import Watches
from .wire import Connection

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

TICK_MS = 20
# The journal is caught up this often, in seconds.
CATCH_UP_EVERY = 0.1
WAIT_SECONDS = 1
MAX_TASKS = 100


class Agent:
    def __init__(self, calls: Calls, modules: dict[str, list[CodeType]], on_full: Callable[[], None]) -> None:
        self.connection = Connection(settings["agents"])
        self.watches = Watches(self.connection, modules)
        self._calls = calls
        self._on_full = on_full
        self._running = allocate_lock()
        self._is_wanted = False
        self._is_ready = False
        self._native_id = 0
        self._caught_up = 0.0
        self.connection.send(f'{{"type":"hello","pid":{getpid()}}}')
        # A watch must be in place before the line runs, which in a test or a script is at once.
        end = perf_counter() + (WAIT_SECONDS if _has_mark("watching") else 0)
        while self.connection.is_open and not self._is_ready and perf_counter() < end:
            self._listen()

    def start(self) -> None:
        """`threading` does not know of this thread, so the program neither lists it nor waits for it."""
        self._is_wanted = True
        if self._running.acquire(blocking=False):
            start_new_thread(self._run, ())

    def stop(self) -> None:
        self._is_wanted = False
        if not self._running.acquire(timeout=WAIT_SECONDS):
            return
        self._running.release()
        # The system's thread outlives its last line of Python.
        end = perf_counter() + WAIT_SECONDS
        while access(f"/proc/self/task/{self._native_id}", F_OK) and perf_counter() < end:
            sleep(0.0001)

    def _run(self) -> None:
        try:
            self._native_id = get_native_id()
            pthread_sigmask(SIG_BLOCK, valid_signals())
            while self._tick():
                self._listen()
        except Exception:
            self.connection.close()
            self.watches.clear()
        finally:
            self._running.release()

    def _tick(self) -> bool:
        if perf_counter() - self._caught_up >= CATCH_UP_EVERY:
            self._calls.catch_up()
            self._caught_up = perf_counter()
            if _has_mark("full") or not self._calls.journal.connection.is_open:
                self._on_full()
        return self._is_wanted and (self.connection.is_open or self._calls.journal.connection.is_open)

    def _listen(self) -> None:
        poller = poll()
        if self.connection.is_open:
            poller.register(self.connection.descriptor, POLLIN)
        for message in self.connection.receive() if poller.poll(TICK_MS) else ():
            if message["type"] == "sample":
                self._sample(message["id"], message["ms"])
            elif message["type"] == "watch":
                self.watches.add(message)
            elif message["type"] == "unwatch":
                self.watches.remove(message["id"])
            elif message["type"] == "ready":
                self._is_ready = True
        if not self.connection.is_open:
            self.watches.clear()

    def _sample(self, number: int, ms: int) -> None:
        threads = sample_threads(ms / 1000, self._tick)
        waiting = [span for span in reversed(list(self._calls.open.values())) if span.waits_at]
        places = dict.fromkeys(frame_json(span.site.code, span.waits_at) for span in waiting)
        tasks = ",".join(list(places)[:MAX_TASKS])
        self.connection.send(f'{{"type":"sample","id":{number},"threads":[{threads}],"tasks":[{tasks}]}}')


def _has_mark(name: str) -> bool:
    return access(f"{settings['spool']}/{name}", F_OK)
