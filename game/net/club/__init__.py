"""A club on the LAN: one address for all its tables, and the phones' page between them."""
