"""The count of passes that ends each of the two auctions."""

from msgspec import Struct
from msgspec.structs import replace

from game.logic.skruuvi.bids import BIDS, LOWEST_CONTRACT, PASS, Bid


class Auction(Struct, frozen=True):
    standing: Bid | None = None
    bidder: int | None = None
    passes: int = 0
    """In a row."""
    second: bool = False

    @property
    def passes_left(self) -> int:
        """Everyone who takes part passes twice after a bid, and once if nobody has bid."""
        return (8 if self.standing and not self.second else 4) - self.passes

    @property
    def over(self) -> bool:
        return self.passes_left == 0

    @property
    def too_low(self) -> bool:
        """Whether the standing bid must still be raised before it can be played."""
        return self.standing is not None and self.standing.level < LOWEST_CONTRACT

    @property
    def must_bid(self) -> bool:
        return self.second and self.too_low and self.passes_left == 1

    def after(self, seat: int, code: str) -> "Auction":
        if code == PASS:
            return replace(self, passes=self.passes + 1)
        return Auction(BIDS[code], seat, 0, self.second)

    def reopened(self) -> "Auction":
        """The second auction, which starts from this one's last bid."""
        return Auction(self.standing, self.bidder, 0, second=True)
