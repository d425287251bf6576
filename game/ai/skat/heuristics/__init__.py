"""The rules of thumb that the easy and medium players go by."""
