"""What the player sees and presses: screens, drawing, words and gestures."""
