"""After the deal: its review, another try, the export, and challenges."""

from game.scenes.review.after_deal import AfterDeal, export_saved, finished_session, review_saved
from game.scenes.review.challenge import ChallengeScene, Rival
from game.scenes.review.records import open_records, review_records

__all__ = [
    "AfterDeal",
    "ChallengeScene",
    "Rival",
    "export_saved",
    "finished_session",
    "open_records",
    "review_records",
    "review_saved",
]
