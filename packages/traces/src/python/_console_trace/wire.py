"""Lines of JSON, over a socket in the wrapper's spool folder."""

from __future__ import annotations

import _socket
from _json import encode_basestring_ascii, make_scanner
from _socket import socket
from _thread import RLock
from os import fstat
from time import time
from types import SimpleNamespace

from .interrupts import is_the_programs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# A wrapper that takes nothing for so many seconds is given up.
PATIENCE = 5
# A program may have turned SIGPIPE back on, and would then die with the wrapper.
NO_SIGNAL = getattr(_socket, "MSG_NOSIGNAL", 0)

quote = encode_basestring_ascii

_options: Any = SimpleNamespace(
    strict=True, object_hook=None, object_pairs_hook=None, parse_float=float, parse_int=int, parse_constant=float
)
_scan = make_scanner(_options)


def parse(text: str) -> Any:
    return _scan(text, 0)[0]


def epoch_ms() -> int:
    return int(time() * 1000)


class Connection:
    """It never raises. Once the wrapper has gone, it is closed and takes lines in silence."""

    def __init__(self, path: str) -> None:
        self.is_open = False
        self.waiting: list[str] = []
        self._lock = RLock()
        self._partial = b""
        try:
            self._socket = socket(_socket.AF_UNIX)
            self.descriptor = self._socket.fileno()
            self._inode = fstat(self.descriptor).st_ino
            self.is_open = True
            self._socket.settimeout(PATIENCE)
            self._socket.connect(path)
        except OSError:
            self.close()

    def send(self, line: str) -> None:
        self.waiting.append(line)
        self.flush()

    def flush(self) -> None:
        with self._lock:
            lines = self.waiting[:]
            del self.waiting[: len(lines)]
            if not lines or not self._is_still_ours():
                return
            try:
                self._socket.sendall(("\n".join(lines) + "\n").encode(), NO_SIGNAL)
            except OSError as error:
                if is_the_programs(error):
                    raise
                self.close()

    def receive(self) -> list[Any]:
        """Call it when there is something to read."""
        try:
            data = self._socket.recv(65536) if self._is_still_ours() else b""
        except OSError:
            data = b""
        if not data:
            self.close()
        *lines, self._partial = (self._partial + data).split(b"\n")
        return [parse(line.decode()) for line in lines]

    def close(self) -> None:
        if self._is_still_ours():
            self.is_open = False
            self._socket.close()

    def _is_still_ours(self) -> bool:
        """A daemon closes all descriptors, and the next file that it opens gets this one's number."""
        if not self.is_open:
            return False
        try:
            self.is_open = fstat(self.descriptor).st_ino == self._inode
        except OSError as error:
            if is_the_programs(error):
                raise
            self.is_open = False
        if not self.is_open:
            self._socket.detach()
        return self.is_open
