"""The one authority: who sits where, whose action counts, who is told what."""
