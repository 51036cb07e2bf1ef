"""Code that the command and the site share. The site runs all of this package on MicroPython, so
it imports only itself, the firmware and what MicroPython has built in."""
