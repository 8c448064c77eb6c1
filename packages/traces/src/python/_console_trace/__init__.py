"""The part of tracing that must run inside Python. It speaks record/protocol.ts and inspect/protocol.ts.

It imports built-in modules such as `_json` and not `json`, which starts sooner, and leaves a project free to have a
`json.py` of its own. It binds their functions by name, so that the program's mocks and patches do not reach them.
"""
