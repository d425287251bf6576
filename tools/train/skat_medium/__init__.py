"""Fits the weights of the medium Skat player on its own play."""
