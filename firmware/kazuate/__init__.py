"""The Kazuate firmware. It runs on MicroPython and, over fake hardware, on CPython.

Only what docs/api.md lists is public. Every other module is private and may change.
"""

__version__ = "0.1.0"
