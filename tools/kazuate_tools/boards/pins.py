"""Which pins a kit is wired to: the --pins option, and kazuate/wiring.py as a maker edits it."""

import re

from kazuate_tools.portable.errors import UserError
from kazuate_tools.portable.installing.edits import wiring_values

_NAMES = {
    "left": "LEFT_BUTTON",
    "right": "RIGHT_BUTTON",
    "sda": "DISPLAY_SDA",
    "scl": "DISPLAY_SCL",
}
_BUS = "DISPLAY_I2C"
_ON_THE_HEADER = (*range(23), 26, 27, 28)  # A Pico uses the others itself.


def rewired(usual: bytes, option: str) -> bytes:
    """The wiring file for an option such as "sda=2,scl=3". Pins that it leaves out are as usual."""
    chosen: dict[str, int] = {}
    for part in re.split(r"[\s,;]+", re.sub(r"\s*=\s*", "=", option.lower()).strip(" ,;")):
        found = re.fullmatch(r"(left|right|sda|scl)=(?:gp|gpio)?([0-9]{1,3})", part)
        if not found or _NAMES[found[1]] in chosen:
            raise UserError(
                f"--pins cannot take {part!r}. "
                "Name each pin once, by its GP number, as in left=14,right=17,sda=4,scl=5."
            )
        chosen[_NAMES[found[1]]] = int(found[2])
    if "DISPLAY_SDA" in chosen:
        chosen[_BUS] = _bus_of(chosen["DISPLAY_SDA"])
    text = usual.decode()
    for name, number in chosen.items():
        text = re.sub(rf"(?m)^{name} = \d+", f"{name} = {number}", text)
    if impossible := fault(text.encode()):
        raise UserError(f"--pins: {impossible}")
    return text.encode()


def fault(source: bytes) -> str:
    """Why a Pico cannot be wired as this file says, or ""."""
    values = wiring_values(source)
    if any(values.get(name, ...) is ... for name in _NAMES.values()):
        return "each of its names needs a plain number, as in LEFT_BUTTON = 14."
    pins: dict[int, str] = {}
    for role, name in _NAMES.items():
        pin = values.get(name)
        if not isinstance(pin, int) or pin not in _ON_THE_HEADER:
            return f"{role} cannot be {pin!r}. A Pico has GP0 to GP22 and GP26 to GP28."
        if pins.setdefault(pin, role) != role:
            return f"{pins[pin]} and {role} are both on GP{pin}. Give each a pin of its own."
    _, _, sda, scl = pins
    if sda % 2:
        return f"GP{sda} cannot be sda. Choose an even pin, and the next one for scl."
    clocks = [pin for pin in _ON_THE_HEADER if pin % 2 and _bus_of(pin) == _bus_of(sda)]
    if scl not in clocks:
        return f"with sda on GP{sda}, scl must be one of {', '.join(map(str, clocks))}."
    if values.get(_BUS) != _bus_of(sda):
        return f"with sda on GP{sda}, {_BUS} must be {_bus_of(sda)}."
    return ""


def _bus_of(pin: int) -> int:
    """Pairs of pins alternate between the I2C buses: GP0 and GP1 are on 0, GP2 and GP3 on 1."""
    return pin // 2 % 2
