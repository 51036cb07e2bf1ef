"""What stands behind the calls in kazuate.game. All of it is private."""
