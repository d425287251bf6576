"""A club's database, and the spreadsheets that it reads."""
