"""Play one Skat bot against two seats of another, and print its lead in tournament points a deal.

    python -m tools.bench.duel --deals 300 --champion "python OLD/main.py bot --level strong" \\
        -- python main.py bot --level strong
"""

import shlex
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

from tqdm import tqdm

from tools.bench.referee import (
    LADDER,
    NULLS,
    POINTS,
    Bot,
    Entry,
    announced,
    extend_log,
    new_parser,
    print_summary,
    read_log,
    score,
    shuffles,
    suit,
    winning_card,
)

PARTS = {
    "all": {"bidding", "declaring", "defending"},
    "bidding": {"bidding"},
    "declaring": {"declaring"},
    "defending": {"defending"},
}


class Player:
    """A bot answers the same question alike, so it is asked each only once."""

    def __init__(self, command: list[str]) -> None:
        self.bot = Bot(command)
        self.answers: dict[str, str] = {}
        self.seconds: list[float] = []

    def ask(self, question: str) -> str:
        if question not in self.answers:
            start = time.perf_counter()
            self.answers[question] = self.bot.ask(question)
            self.seconds.append(round(time.perf_counter() - start, 4))
        return self.answers[question]


class Deal:
    """One play of a deal. `player(seat, part)` says who decides; each seat has its own story."""

    def __init__(self, cards: list[str], player: Callable[[int, str], Player]) -> None:
        self.cards, self.player = cards, player
        self.hands = [cards[10 * seat :][:10] for seat in range(3)]
        self.seen = [
            ["w", ".".join(c if c in hand else "??" for c in cards)] for hand in self.hands
        ]
        self.moves = ["w", ".".join(cards)]
        self.bids, self.code, self.value = 0, "", 0
        self.declarer: int | None = None

    def run(self) -> list[int]:
        """Each position's Seeger-Fabian points."""
        winner = self.duel(2, self.duel(1, 0))
        if not self.bids and not self.says(0, "18"):
            return [0, 0, 0]
        self.declarer = winner
        self.declare(winner)
        twelve = self.cards[10 * winner :][:10] + self.cards[30:]
        self.value = score(self.code, twelve, LADDER[self.bids - 1], *self.card_play())
        scores = [0 if self.value > 0 else 40] * 3
        scores[winner] = self.value + (50 if self.value > 0 else -50)
        return scores

    def ask(self, seat: int, part: str) -> str:
        self.question = f"{seat} {' '.join(self.seen[seat])}"
        self.answer = self.player(seat, part).ask(self.question)
        return self.answer

    def require(self, legal: bool) -> None:
        if not legal:
            sys.exit(f"illegal answer {self.answer!r} to: {self.question}")

    def tell(self, mover: object, move: str, to_defenders: str | None = None) -> None:
        self.moves += [str(mover), move]
        for seat, story in enumerate(self.seen):
            story += [str(mover), to_defenders if to_defenders and seat != self.declarer else move]

    def says(self, seat: int, word: str) -> bool:
        self.require(self.ask(seat, "bidding") in ("p", word))
        self.tell(seat, self.answer)
        self.bids += self.answer not in ("p", "y")
        return self.answer != "p"

    def duel(self, bidder: int, holder: int) -> int:
        while self.says(bidder, str(LADDER[self.bids])):
            if not self.says(holder, "y"):
                return bidder
        return holder

    def declare(self, seat: int) -> None:
        hand, from_hand = self.hands[seat], self.ask(seat, "bidding") != "s"
        if not from_hand:
            hand += self.cards[30:]
            self.tell(seat, "s")
            self.tell("w", ".".join(self.cards[30:]), "??.??")
            self.ask(seat, "bidding")
        self.code, *listed = self.answer.split(".")
        discards = [] if from_hand else listed[:2]
        game, extras = self.code[:1], self.code[1:]
        self.require(game in set("DHSCGN") and set(extras) <= set("HSZO"))
        self.require(len(set(discards) & set(hand)) == (0 if from_hand else 2))
        if game == "N":
            worth = NULLS.get("".join(sorted(extras)), 0)
            self.require(("H" in extras) == from_hand and worth >= LADDER[self.bids - 1])
        else:
            self.require(bool(extras) == from_hand)
        hand[:] = [card for card in hand if card not in discards]
        shown = hand * ("O" in extras)
        hidden = ["??"] * len(discards)
        self.tell(
            seat, ".".join([self.code, *discards, *shown]), ".".join([self.code, *hidden, *shown])
        )

    def card_play(self) -> tuple[int, int]:
        """The declarer's card points and tricks."""
        game, promise = self.code[0], announced(self.code)
        leader, points, tricks = 0, 120, 0
        for _ in range(10):
            seats = [(leader + i) % 3 for i in range(3)]
            trick: list[str] = []
            for seat in seats:
                trick.append(self.card(seat, trick))
            leader = seats[trick.index(winning_card(trick, game))]
            if leader == self.declarer:
                tricks += 1
            else:
                points -= sum(POINTS.get(card[1], 0) for card in trick)
            broken = leader != self.declarer and (promise > 1 or (promise and points < 90))
            if broken or (game == "N" and tricks):
                break
        return points, tricks

    def card(self, seat: int, trick: list[str]) -> str:
        game, hand = self.code[0], self.hands[seat]
        legal = [c for c in hand if trick and suit(c, game) == suit(trick[0], game)] or hand
        card = legal[0]
        if len(legal) > 1:
            card = self.ask(seat, "declaring" if seat == self.declarer else "defending")
            self.require(card in legal)
        hand.remove(card)
        self.tell(seat, card)
        return card


def play_deal(cards: list[str], challenger: Player, champion: Player, parts: set[str]) -> Entry:
    def player(me: int, seat: int, part: str) -> Player:
        return challenger if seat == me and part in parts else champion

    plays = []
    for me in range(3):
        deal = Deal(cards, partial(player, me))
        scores = deal.run()
        lead = scores[me] - (sum(scores) - scores[me]) / 2
        plays.append(
            {
                "position": me,
                "declarer": deal.declarer,
                "game": deal.code,
                "value": deal.value,
                "lead": lead,
                "moves": " ".join(deal.moves),
            }
        )
    seconds, challenger.seconds = challenger.seconds, []
    challenger.answers, champion.answers = {}, {}
    return {"cards": ".".join(cards), "plays": plays, "seconds": seconds}


def report(deals: list[Entry]) -> None:
    plays = [play for deal in deals for play in deal["plays"]]
    games = [play["value"] for play in plays if play["declarer"] == play["position"]]
    won = sum(value > 0 for value in games) / max(1, len(games))
    print(f"challenger declares {len(games) / len(plays):.0%}, wins {won:.0%}")
    leads = [statistics.mean(play["lead"] for play in deal["plays"]) for deal in deals]
    print_summary([second for deal in deals for second in deal["seconds"]][1:], leads)


def main() -> None:
    parser = new_parser(__doc__)
    parser.add_argument("--part", choices=PARTS, default="all", help="the champion does the rest")
    parser.add_argument("--champion", type=shlex.split, required=True, help="one quoted command")
    args = parser.parse_args()
    packs = shuffles(args.seed, args.deals)
    deals = read_log(args.log, packs[0])
    challenger, champion = Player(args.command), Player(args.champion)
    for cards in tqdm(packs[len(deals) :], disable=None):
        deals.append(play_deal(cards, challenger, champion, PARTS[args.part]))
        extend_log(args.log, deals[-1:])
    challenger.bot.close()
    champion.bot.close()
    report(deals)


if __name__ == "__main__":
    main()
