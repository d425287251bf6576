"""Matador: a card table for Skat and Skruuvi."""

__version__ = "0.2.0"
