"""The run's settings, and which code is the project's own."""

from __future__ import annotations

import os
import sys
from os.path import dirname, isfile, realpath
from types import CodeType

from .interrupts import OWN_FOLDER
from .wire import parse, quote

settings = parse(os.environ["CONSOLE_TRACE_RECORDER"])
# What relay.ts adds for Python.
with open(f"{OWN_FOLDER}/settings.json", "rb") as _file:
    settings.update(parse(_file.read().decode()))

ROOT: str = settings["root"].rstrip("/") + "/"
PACKAGE_FOLDERS = {"site-packages", "dist-packages", "__pypackages__", "node_modules"}
# The standard library, and launchers such as .venv/bin/pytest.
INSTALLED = (
    realpath(dirname(OWN_FOLDER)) + "/",
    realpath(dirname(os.__file__)) + "/",
    *(f"{realpath(prefix)}/{name}/" for prefix in (sys.prefix, sys.base_prefix) for name in ("bin", "share")),
)

_paths: dict[str, str | None] = {}


def project_path(file: str) -> str | None:
    """The real path of one of the project's files. None for a library's, and for code such as `<string>`."""
    if file.startswith("<"):
        return None
    if file not in _paths:
        # Resolving links is slow, and a package may be a link to a cache.
        path = file if _is_installed(file) else realpath(file)
        _paths[file] = None if _is_installed(path) or not isfile(path) else path
    return _paths[file]


def _is_installed(path: str) -> bool:
    return path.startswith(INSTALLED) or not PACKAGE_FOLDERS.isdisjoint(shown_path(path).split("/"))


def shown_path(path: str) -> str:
    return path.removeprefix(ROOT)


def file_of(code: CodeType) -> str:
    return shown_path(project_path(code.co_filename) or code.co_filename)


def name_of(code: CodeType) -> str:
    """Such as `Cart.total`."""
    return code.co_qualname.rpartition("<locals>.")[2].replace("<lambda>", "(anonymous)")


def frame_json(code: CodeType, line: int) -> str:
    return f'{{"function":{quote(name_of(code))},"file":{quote(file_of(code))},"line":{line}}}'
