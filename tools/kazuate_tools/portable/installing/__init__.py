"""The rules of installing, for `kazuate flash` and for the site's Update.

Whatever needs a board is a generator. It yields calls to the functions in boards/usb/on_board/, as
(name, *arguments), and is sent each answer. The command's link.py and the site's link.ts carry
them.
"""
