"""The rules: pure, immutable and repeatable."""
