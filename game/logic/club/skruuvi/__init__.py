"""Skruuvi in a club: its sheet, its entries for real cards, and its tables."""
