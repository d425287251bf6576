"""Benchmarks of speed, memory and playing strength."""
