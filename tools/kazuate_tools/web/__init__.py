"""The static site. browser.py runs on MicroPython inside the page."""
