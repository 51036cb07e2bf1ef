"""The static site. What is in python/ runs on MicroPython inside the page."""
