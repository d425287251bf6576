"""Grids as words, as CSV and as PDF for A4. Only `pdf` imports fpdf2, which is slow to load."""
