"""The felt with its cards, name plates and movement. Nothing here takes input."""
