"""Computer players: given a seat's view, return an action."""
