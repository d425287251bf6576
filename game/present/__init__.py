"""What a reader is shown, as plain data for any screen."""
