"""The makers of `assets/art` and `assets/sounds`. `python -m tools.art` runs them all."""
