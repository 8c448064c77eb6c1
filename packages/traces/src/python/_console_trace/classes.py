"""Reads classes and their instances without running a property, `__getattr__` or a metaclass's code."""

from __future__ import annotations

import sys
from _collections import deque  # type: ignore[import-not-found]
from types import GetSetDescriptorType, MemberDescriptorType, ModuleType

from .project import project_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

MAX_KNOWN = 2000
SEQUENCES: tuple[Any, ...] = (list, tuple, set, frozenset, deque)
BUILT_INS = (*SEQUENCES, dict, str, int, float, type, ModuleType, BaseException)

_mro_of = type.__dict__["__mro__"].__get__
_namespace_of = type.__dict__["__dict__"].__get__
_globals_of = vars(ModuleType)["__dict__"].__get__
class_name = type.__dict__["__name__"].__get__


class Shape:
    """What one class's instances hold."""

    def __init__(self, kind: type) -> None:
        self.kind = kind
        self.name: str = class_name(kind)
        self.attributes: dict[str, Any] = {}
        self.hidden_prefix = "__"
        self._dictionary: Any = None
        self._slots: dict[str, Any] = {}
        for base in reversed(_mro_of(kind)):
            namespace = _namespace_of(base).copy()
            self.attributes.update(namespace)
            if type(namespace.get("__dict__")) in (GetSetDescriptorType, MemberDescriptorType):
                self._dictionary = namespace["__dict__"]
            if "__slots__" in namespace:
                # The namespace has them sorted by name.
                declared = namespace["__slots__"] if type(namespace["__slots__"]) is tuple else ()
                for name in (*declared, *namespace):
                    if type(namespace.get(name)) is MemberDescriptorType:
                        self._slots[name] = namespace[name]
            # Django's models and unittest's cases keep their workings under such names.
            if base is not object and "__init__" in namespace and _is_library(base):
                self.hidden_prefix = "_"
        self.is_library = _is_library(kind)
        # Its fields are all there is to show, as with most of the project's classes.
        self.is_record = (
            not self.is_library and not issubclass(kind, BUILT_INS) and "_member_map_" not in self.attributes
        )
        self._is_named_tuple = issubclass(kind, tuple) and type(self.attributes.get("_fields")) is tuple

    def fields_of(self, value: object) -> dict[Any, Any]:
        own = self._dictionary.__get__(value) if self._dictionary else {}
        fields = own.copy() if type(own) is dict else dict(dict.items(own))
        for name, slot in self._slots.items():
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                pass  # It has not been set yet.
        if self._is_named_tuple:
            fields.update(zip(self.attributes["_fields"], tuple.__iter__(value), strict=False))  # type: ignore[arg-type]
        return fields


def module_of(kind: type) -> str:
    name = type.__dict__["__module__"].__get__(kind)
    return name if type(name) is str else ""


def _is_library(kind: type) -> bool:
    module = sys.modules.get(module_of(kind))
    file = _globals_of(module).get("__file__") if issubclass(type(module), ModuleType) else None
    return type(file) is not str or project_path(file) is None


# By id, since a metaclass may define `__hash__`.
_shapes: dict[int, Shape] = {}


def shape_of(kind: type) -> Shape:
    shape = _shapes.get(id(kind))
    if shape is None:
        if len(_shapes) >= MAX_KNOWN:
            _shapes.clear()
        shape = _shapes[id(kind)] = Shape(kind)
    return shape
