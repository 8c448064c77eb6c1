"""Python imports this at its start, because its folder is on PYTHONPATH. Python 2.7 must be able to run it too."""

import os
import sys


def _start():
    # type: () -> None
    folder = os.path.dirname(os.path.abspath(__file__))
    try:
        if sys.version_info < (3, 12):
            raise RuntimeError("tracing needs 3.12 or later")
        from _console_trace.tracer import install

        install()
    except Exception as error:
        _tell(os.path.dirname(folder), error)
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    sys.path_importer_cache.pop(folder, None)
    # Tools such as freezegun patch every module that they find here.
    for name in list(sys.modules):
        if name.startswith("_console_trace"):
            del sys.modules[name]


def _tell(spool, error):
    # type: (str, Exception) -> None
    reason = "".join(letter for letter in str(error) if " " <= letter <= "~" and letter not in '"\\')
    text = "Python %d.%d runs untraced: %s." % (sys.version_info[0], sys.version_info[1], reason)
    try:
        with open(os.path.join(spool, "python.0"), "a") as journal:
            journal.write('["notice","%s"]\n' % text)
    except EnvironmentError:
        pass  # The run has ended.


_start()
# This file hides the user's own. If there is none, Python expects the ImportError and says nothing.
# Python 2 empties a module that nothing refers to.
_this = sys.modules.pop("sitecustomize")
__import__("sitecustomize")
