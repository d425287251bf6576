"""Trains the strong Skruuvi player's models by self-play: `python -m tools.skruuvi_training`."""
