"""Saved sessions, history, high scores and settings."""
