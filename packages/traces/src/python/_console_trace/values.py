"""Copies values as bounded JSON, in the forms of journal/snapshot.ts. The wrapper redacts them."""

from __future__ import annotations

from itertools import islice
from types import FunctionType, MethodType, ModuleType

from .classes import SEQUENCES, Shape, class_name, module_of, shape_of
from .interrupts import is_the_programs
from .project import settings
from .wire import quote

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

MAX_DEPTH: int = settings["limits"]["depth"]
MAX_ENTRIES: int = settings["limits"]["entries"]
MAX_VALUE_CHARS: int = settings["limits"]["valueChars"]
MAX_STRING_CHARS: int = settings["limits"]["stringChars"]
MAX_EXACT_INTEGER = 2**53
NOT_FINITE = {"nan": '"[NaN]"', "inf": '"[Infinity]"', "-inf": '"[-Infinity]"'}
FILES = ("filename", "filename2")
# Their classes are best shown by `str`, which runs only the standard library's code.
TEXT_MODULES = {"datetime", "decimal", "fractions", "ipaddress", "pathlib", "uuid", "zoneinfo"}


def copy(value: object) -> str:
    try:
        return _copy(value, MAX_DEPTH, MAX_VALUE_CHARS, ())
    except Exception as error:
        if is_the_programs(error):
            raise
        return '"[Unreadable]"'


def text(value: str) -> str:
    if len(value) <= MAX_STRING_CHARS:
        return quote(value)
    return quote(f"{value[:MAX_STRING_CHARS]}… [{len(value)} characters]")


def label(name: str) -> str:
    return quote(f"[{name}]")


def _copy(value: Any, depth: int, room: int, path: tuple[int, ...]) -> str:
    kind = type(value)
    if kind is str:
        return text(value)
    if kind is int:
        if -MAX_EXACT_INTEGER < value < MAX_EXACT_INTEGER:
            return str(value)
        return quote(str(value)) if value.bit_length() < 1000 else label(f"int of {value.bit_length()} bits")
    if value is None:
        return "null"
    if kind is bool:
        return "true" if value else "false"
    if kind is float:
        digits = repr(value)
        return NOT_FINITE.get(digits, digits)
    identity = id(value)
    if identity in path:
        return '"[Circular]"'
    path += (identity,)
    if kind is dict:
        return _mapping(value, "dict", depth, room, path)
    if kind is list or kind is tuple:
        return _sequence(value, len(value), kind.__name__, depth, room, path)
    shape = shape_of(kind)
    if shape.is_record:
        return _fields(shape.fields_of(value), shape.name, shape.hidden_prefix, depth, room, path)
    return _instance(value, shape, depth, room, path)


def _instance(value: Any, shape: Shape, depth: int, room: int, path: tuple[int, ...]) -> str:
    kind = shape.kind
    if kind is FunctionType or kind is MethodType and type(value.__func__) is FunctionType:
        return label(f"Function {value.__name__}")
    if issubclass(kind, type):
        return label(f"class {class_name(value)}")
    if kind is bytes or kind is bytearray:
        return label(f"{shape.name} of {len(value)}")
    if _has_plain_text(value, shape):
        try:
            return text(str(value))
        except AttributeError:
            pass  # Its `__init__` has not run yet.
    fields = {} if issubclass(kind, ModuleType) else shape.fields_of(value)
    if "_member_map_" in shape.attributes and type(fields.get("_name_")) is str:
        return label(f"{shape.name}.{fields['_name_']}")
    for scalar, convert in ((str, str.__str__), (int, int.__int__), (float, float.__float__)):
        if issubclass(kind, scalar):
            return _copy(convert(value), depth, room, path)
    if issubclass(kind, dict):
        return _mapping(value, shape.name, depth, room, path)
    for base in SEQUENCES:
        if issubclass(kind, base) and "_fields" not in shape.attributes:
            return _sequence(base.__iter__(value), base.__len__(value), shape.name, depth, room, path)
    if issubclass(kind, BaseException):
        fields = {"name": shape.name, "message": message_of(value), **fields}
    # A library's object, such as a request, leads to all of its framework. Only its public surface is shown.
    if shape.is_library:
        return _fields(fields, shape.name, "_", min(depth, 1), room, path)
    return _fields(fields, shape.name, shape.hidden_prefix, depth, room, path)


def _fields(fields: dict[Any, Any], name: str, hidden: str, depth: int, room: int, path: tuple[int, ...]) -> str:
    """Most of the cost of tracing lies here, so short strings and small numbers are written in place."""
    if depth == 0:
        return label(name)
    parts: list[str] = []
    left_out = 0
    for key, field in fields.items():
        if type(key) is not str or key.startswith(hidden):
            continue
        if room <= 0 or len(parts) == MAX_ENTRIES:
            left_out += 1
            continue
        if type(field) is str and len(field) <= MAX_STRING_CHARS:
            part = f"{quote(key)}:{quote(field)}"
        elif type(field) is int and 0 <= field < MAX_EXACT_INTEGER:
            part = f"{quote(key)}:{field}"
        else:
            part = f"{quote(key)}:{_copy(field, depth - 1, room, path)}"
        parts.append(part)
        room -= len(part) + 1
    return _object(parts, left_out) if parts else label(name)


def _object(parts: list[str], left_out: int) -> str:
    if left_out:
        parts.append(f'"\\u2026":"[{left_out} more]"')
    return f"{{{','.join(parts)}}}"


def _has_plain_text(value: Any, shape: Shape) -> bool:
    if not shape.is_library or module_of(shape.kind).partition(".")[0] not in TEXT_MODULES:
        return False
    # A time asks its zone for the offset, and that may be the program's class.
    zone = value.tzinfo if "tzinfo" in shape.attributes else None
    return shape.attributes["__str__"] is not object.__str__ and (zone is None or shape_of(type(zone)).is_library)


def _sequence(items: Iterable[object], size: int, name: str, depth: int, room: int, path: tuple[int, ...]) -> str:
    if depth == 0 and size > 0:
        return label(f"{name} of {size}")
    parts = []
    for item in list(islice(items, MAX_ENTRIES)):
        if room <= 0:
            break
        part = _copy(item, depth - 1, room, path)
        parts.append(part)
        room -= len(part) + 1
    if len(parts) < size:
        parts.append(f'"[{size - len(parts)} more]"')
    return f"[{','.join(parts)}]"


def _mapping(mapping: dict[Any, Any], name: str, depth: int, room: int, path: tuple[int, ...]) -> str:
    size = dict.__len__(mapping)
    if depth == 0 and size > 0:
        return label(f"{name} of {size}")
    parts = []
    for key, item in list(islice(dict.items(mapping), MAX_ENTRIES)):
        if room <= 0:
            break
        if type(key) is bytes:
            # As text, since a key is what gives a secret away.
            key = key.decode("utf-8", "replace")
        elif type(key) is not str:
            # A key such as a tuple has no form as a key in JSON, so the entries are shown as pairs.
            if type(key) is not int:
                return _sequence(dict.items(mapping), size, name, depth, room, path)
            key = str(key)
        part = f"{text(key)}:{_copy(item, depth - 1, room, path)}"
        parts.append(part)
        room -= len(part) + 1
    return _object(parts, size - len(parts))


def message_of(error: BaseException) -> str:
    """As `str(error)`, where that runs none of the program's code. Otherwise its plain arguments."""
    arguments = BaseException.__dict__["args"].__get__(error)
    plain = [one for one in arguments if any(type(one) is kind for kind in (str, int, float, bytes, type(None)))]
    is_built_in = type(shape_of(type(error)).attributes["__str__"]) is type(object.__str__)
    # An OSError also prints its files, which may be any objects.
    files = [vars(OSError)[name].__get__(error) for name in FILES] if issubclass(type(error), OSError) else []
    if is_built_in and len(plain) == len(arguments) and all(one is None or type(one) is str for one in files):
        return str(error)
    return next((one for one in plain if type(one) is str), "")
