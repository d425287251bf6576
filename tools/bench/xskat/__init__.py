"""A bot at the table of Debian's XSkat, with no display and no network."""
