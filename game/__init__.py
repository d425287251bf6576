"""Matador: a card table for Skat and Skruuvi."""
