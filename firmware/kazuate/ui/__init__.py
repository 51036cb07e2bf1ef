"""What several games share: screens, the canvas, fonts, words and the renderer."""
