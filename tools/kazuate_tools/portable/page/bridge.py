"""The one door from the page into Python."""

import json


def call(request: str) -> str:
    """The request is ["module.function", [arguments]]. Both it and the result are JSON."""
    name, arguments = json.loads(request)
    module, function = name.split(".")
    imported = __import__("kazuate_tools.portable.page." + module, None, None, [function])
    return json.dumps(getattr(imported, function)(*arguments))
