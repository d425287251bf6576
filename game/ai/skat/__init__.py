"""The computer players of Skat."""
