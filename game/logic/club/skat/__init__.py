"""Skat in a club: its list, its entries for real cards, and its tables."""
