"""Finds the name that a call's result goes straight into, as in `password = read()`. The wrapper redacts by it."""

from __future__ import annotations

from opcode import opname
from types import FrameType

# What lies between a call and its assignment: an `await`, or the `self` of `self.password`.
BETWEEN = ("CACHE", "SEND", "YIELD_VALUE", "RESUME", "JUMP_BACKWARD_NO_INTERRUPT", "CLEANUP_THROW", "END_SEND")
OWNERS = ("LOAD_FAST", "LOAD_NAME", "LOAD_GLOBAL", "LOAD_DEREF")


def target_of(caller: FrameType | None) -> str:
    """Empty if there is none."""
    if caller is None:
        return ""
    code = caller.f_code
    instructions = code.co_code
    argument = 0
    for offset in range(caller.f_lasti + 2, len(instructions), 2):
        name = opname[instructions[offset]]
        argument |= instructions[offset + 1]
        if name in ("STORE_NAME", "STORE_GLOBAL", "STORE_ATTR"):
            return code.co_names[argument]
        if name.startswith(("STORE_FAST", "STORE_DEREF")):
            # Since 3.13, STORE_FAST_LOAD_FAST holds two variables' numbers in one byte.
            number = argument >> 4 if name.startswith("STORE_FAST_") else argument
            return str(code._varname_from_oparg(number))  # type: ignore[attr-defined]
        if name != "EXTENDED_ARG" and not name.startswith(BETWEEN + OWNERS):
            break
        argument = argument << 8 if name == "EXTENDED_ARG" else 0
    return ""
