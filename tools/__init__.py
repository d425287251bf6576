"""Checks, benchmarks, training and asset makers. None of this is installed."""
