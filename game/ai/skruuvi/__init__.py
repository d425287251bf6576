"""The computer players of Skruuvi."""
