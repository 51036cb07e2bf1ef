# Where the wires go. The numbers are the GP numbers printed on the Pico.
# If you build your kit another way, change them here and restart it.

LEFT_BUTTON = 14  # No / Next. Its other leg goes to GND.
RIGHT_BUTTON = 17  # Yes / OK. Its other leg goes to GND.

DISPLAY_I2C = 0  # GP4 and GP5 belong to I2C number 0.
DISPLAY_SDA = 4
DISPLAY_SCL = 5
