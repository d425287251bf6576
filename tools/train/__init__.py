"""Fits the computer players' weights by self-play."""
