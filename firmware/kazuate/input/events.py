"""The names of the two buttons, and of what a player can do with them."""

# Buttons are bits, so that one number says which are down.
LEFT = 1
RIGHT = 2
BOTH = LEFT | RIGHT

LEFT_PRESS = "left"
RIGHT_PRESS = "right"
BACK = "back"  # Both buttons together.
MENU = "menu"  # Both held for a second.

BUTTON_OF = {LEFT_PRESS: LEFT, RIGHT_PRESS: RIGHT}
