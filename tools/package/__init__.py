"""Builds that start with no Python, and the checks of every way to install."""
