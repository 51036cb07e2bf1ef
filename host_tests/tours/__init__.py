"""Walks past every screen: a module for each game. Each `yield` is a picture in the gallery,
and the module's docstring is their heading."""

from importlib import import_module
from pkgutil import iter_modules

TOURS = {name: import_module(f"tours.{name}").tour for _, name, _ in iter_modules(__path__)}
