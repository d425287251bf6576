"""What is laid over the table: results, the score list, and looks back."""
