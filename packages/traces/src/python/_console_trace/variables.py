"""Reads a frame's variables, and paths that begin with one."""

from __future__ import annotations

from _collections import deque  # type: ignore[import-not-found]
from sys import getrefcount, version_info
from types import FrameType, FunctionType, ModuleType

from .classes import Shape, shape_of
from .project import name_of
from .values import MAX_ENTRIES, MAX_STRING_CHARS, copy, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

IS_FUNCTION = 0x1  # inspect.CO_OPTIMIZED
MISSING = object()
INDEXED: tuple[Any, ...] = (list, tuple, deque)


def variables_of(frame: FrameType) -> dict[str, Any]:
    code = frame.f_code
    if (
        ("locals" in code.co_names or "vars" in code.co_names)
        and code.co_flags & IS_FUNCTION
        and version_info < (3, 13)
    ):
        return _read_singly(frame)
    held = frame.f_locals
    if type(held) is not dict:
        # Since 3.13 a function's variables come as a view. A class body's may be a mapping of the program's.
        return dict(held) if code.co_flags & IS_FUNCTION else {}
    variables = held.copy()
    # Python 3.12 keeps this copy with the frame, where it would keep a value alive after `del`. A fourth reference
    # is the program's, as from `f_locals`, and other names in it come from `exec`.
    if code.co_flags & IS_FUNCTION and getrefcount(held) <= 3:
        for name in code.co_varnames + code.co_cellvars + code.co_freevars:
            held.pop(name, None)
    return variables


def _read_singly(frame: FrameType) -> dict[str, Any]:
    """In Python 3.12, `f_locals` refills the dictionary that `for name in locals()` is going through."""
    from ctypes import py_object, pythonapi

    read = pythonapi["PyFrame_GetVar"]
    read.restype = py_object
    code = frame.f_code
    variables = {}
    for name in code.co_varnames + code.co_cellvars + code.co_freevars:
        try:
            variables[name] = read(py_object(frame), py_object(name))
        except NameError:
            pass  # It has not been set yet.
    return variables


def copy_locals(frame: FrameType) -> str:
    # Pytest adds variables such as `@py_assert1`, and a module has `__builtins__`.
    named = [item for item in variables_of(frame).items() if item[0].isidentifier() and item[0][:2] != "__"]
    if not frame.f_code.co_flags & IS_FUNCTION:
        # A module's imports and definitions would crowd out its variables.
        named = [item for item in named if not issubclass(type(item[1]), (ModuleType, FunctionType, type))]
    return "{" + ",".join(f"{text(name)}:{copy(value)}" for name, value in named[:MAX_ENTRIES]) + "}"


def name_texts(values: list[object], frame: FrameType) -> list[str]:
    """Lines with a frame's names for the strings that it passes on, as in `hash(password)` or `user + password`."""
    texts = [one[:MAX_STRING_CHARS] for one in values if type(one) is str]
    if not texts:
        return []
    code = frame.f_code
    variables = {name: dict.get(frame.f_globals, name) for name in code.co_names} | variables_of(frame)
    named: list[tuple[str, Any]] = list(variables.items())
    # As in `user.password` and `form["password"]`.
    keys = [key for key in code.co_names + code.co_consts if type(key) is str]
    for owner in variables.values():
        shape = shape_of(type(owner))
        if fields := shape.fields_of(owner) if shape.is_record else type(owner) is dict and owner:
            named += [(key, fields.get(key)) for key in keys]
    whole = "\0".join(texts)
    return [
        f'["named",{text(name)},{text(value)}]'
        for name, value in named
        if type(value) is str and value[:MAX_STRING_CHARS] in whole
    ]


def copy_path(frame: FrameType, path: list[str]) -> str:
    name, *steps = path
    code = frame.f_code
    variables = variables_of(frame)
    if name in variables:
        value = variables[name]
    elif name in code.co_varnames + code.co_cellvars:
        return '"[undefined]"'
    elif name in frame.f_globals:
        value = frame.f_globals[name]
    else:
        return '"[not in scope]"'
    # `self.__total` is kept as `_Cart__total`.
    private = "_" + name_of(code).partition(".")[0].lstrip("_")
    for step in steps:
        kind = type(value)
        is_class = issubclass(kind, type)
        inner = _item(value, step)
        if inner is MISSING and not is_class:
            fields = shape_of(kind).fields_of(value)
            inner = fields.get(step, fields.get(private + step, MISSING) if step[:2] == "__" else MISSING)
        if inner is MISSING:
            # A class's attributes may have changed since its shape was kept.
            inner = Shape(value if is_class else kind).attributes.get(step, MISSING)
            if inner is MISSING:
                hooks = {"__getattr__"} if issubclass(kind, (dict, *INDEXED)) else {"__getattr__", "__getitem__"}
                return '"[undefined]"' if hooks.isdisjoint(shape_of(kind).attributes) else '"[Getter]"'
            if "__get__" in shape_of(type(inner)).attributes:
                return '"[Getter]"'
        value = inner
    return copy(value)


def _item(value: Any, step: str) -> object:
    index = int(step) if step.removeprefix("-").isdecimal() else None
    if issubclass(type(value), dict):
        found = dict.get(value, step, MISSING)
        return dict.get(value, index, MISSING) if found is MISSING and index is not None else found
    for base in INDEXED:
        if index is not None and issubclass(type(value), base):
            size = base.__len__(value)
            return base.__getitem__(value, index) if -size <= index < size else MISSING
    return MISSING
