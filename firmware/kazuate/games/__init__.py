"""One module a game. Its `play(kit)` yields screens and is sent their answers."""
