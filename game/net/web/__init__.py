"""The web port: the page, and the two transports that carry its messages."""
