"""The screens, built from `game.ui`."""
