"""The one door from the page into Python."""

import json


def call(request: str) -> str:
    """The request is ["module.function", [arguments]]. Both it and the result are JSON."""
    name, arguments = json.loads(request)
    module, function = name.split(".")
    return json.dumps(getattr(__import__(module), function)(*arguments))
