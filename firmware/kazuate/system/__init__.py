"""What is not a game: the menu, the settings, the self-test, and the runner of own games."""
