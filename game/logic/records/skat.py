"""Skat is recorded in the form of the International Skat Server."""

from game.logic.records.iss import Iss

FORMAT = Iss()
