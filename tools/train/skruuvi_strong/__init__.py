"""Trains the strong Skruuvi player's models by self-play."""
