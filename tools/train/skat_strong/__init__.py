"""Trains the strong Skat player's networks by self-play: `python -m tools.train.skat_strong`."""
