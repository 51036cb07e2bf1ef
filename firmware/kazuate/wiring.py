# Where the wires go. The numbers are the GP numbers printed on the Pico.
# If you build your kit another way, change them here and restart it.

LEFT_BUTTON = 14  # No / Next. Its other leg goes to GND.
RIGHT_BUTTON = 17  # Yes / OK. Its other leg goes to GND.

DISPLAY_I2C = 0  # 0 if SDA is on GP0, GP4, GP8... and 1 if it is on GP2, GP6, GP10...
DISPLAY_SDA = 4
DISPLAY_SCL = 5

BUZZER = 20  # A passive piezo, if you have one. Its other leg goes to GND. None frees the pin.
