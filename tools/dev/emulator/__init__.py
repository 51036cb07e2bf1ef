"""Stock MicroPython on an emulated RP2040, for the tests and the benchmark. Not in the wheel."""
