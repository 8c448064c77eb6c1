"""A signal's handler runs wherever its thread is, so what the program raises there can pass through our code."""

from __future__ import annotations

import os
from os.path import dirname

OWN_FOLDER = dirname(__file__)
# Our code, and the standard library's, which it calls.
OURS = (OWN_FOLDER, dirname(os.__file__), "<frozen ")


def is_the_programs(error: BaseException) -> bool:
    """If so, it must be raised again, and our frames are taken out of its traceback."""
    step = error.__traceback__
    while step and _is_ours(step.tb_frame.f_code.co_filename):
        step = step.tb_next
    if step is None and isinstance(error, Exception) or type(error) is RecursionError:
        return False
    error.__traceback__ = step
    return True


def _is_ours(file: str) -> bool:
    return file.startswith(OURS) and "/site-packages/" not in file
