"""The mathematics. Nothing here knows of a screen, a clock or a pin."""
