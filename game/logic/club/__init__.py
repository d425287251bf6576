"""A club's arithmetic: lists, entries for real cards, draws, standings and money."""
