"""Measures the advice: makes beginners' mistakes in games, one at a time, and plays each game."""
