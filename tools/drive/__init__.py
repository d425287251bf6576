"""Plays the real screens and tables by program, for tests, screenshots and benchmarks."""
