"""A club's evening: its members, its series, and its tables on screens, with cards or on paper."""
