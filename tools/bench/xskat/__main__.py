"""Play a Skat bot against two seats of XSkat, and print its lead in tournament points a deal.

python -m tools.bench.xskat --deals 300 -- python main.py bot --level strong
"""

import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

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
from tools.bench.xskat.program import PROGRAM, XSkat


class Deal:
    """One deal with the bot in position `me`. The bot is told only what that seat may see."""

    def __init__(self, xskat: XSkat, bot: Bot, cards: list[str], me: int) -> None:
        self.xskat, self.bot, self.cards, self.me = xskat, bot, cards, me
        self.hand = cards[10 * me : 10 * me + 10]
        self.moves = ["w", ".".join(card if card in self.hand else "??" for card in cards)]
        self.seconds: list[float] = []
        self.bids = 0
        self.declarer: int | None = None
        self.code = ""
        self.points, self.tricks, self.value = 120, 10, 0

    def run(self) -> list[int]:
        """Play the deal; return each position's Seeger-Fabian points."""
        self.xskat.begin()
        self.declarer = self.auction()
        scores = [0, 0, 0]
        if self.declarer is not None:
            self.code = self.our_game() if self.declarer == self.me else self.their_game()
            self.card_play()
            twelve = self.cards[10 * self.declarer :][:10] + self.cards[30:]
            self.value = score(self.code, twelve, LADDER[self.bids - 1], self.points, self.tricks)
            scores = [0 if self.value > 0 else 40] * 3
            scores[self.declarer] = self.value + (50 if self.value > 0 else -50)
        self.xskat.press("Continue")
        return scores

    def ask(self, forced: bool = False) -> str:
        start = time.perf_counter()
        self.answer = self.bot.ask(f"{self.me} {' '.join(self.moves)}")
        if not forced:
            self.seconds.append(round(time.perf_counter() - start, 4))
        return self.answer

    def require(self, legal: bool) -> None:
        if not legal:
            sys.exit(f"illegal answer {self.answer!r} to: {self.me} {' '.join(self.moves)}")

    def says(self, seat: int, word: str) -> bool:
        if seat == self.me:
            answer = self.ask()
            self.require(answer in ("p", word))
            yes = answer != "p"
            self.xskat.call(yes)
        else:
            yes = self.xskat.their_call()
        self.moves += [str(seat), word if yes else "p"]
        self.bids += yes and word != "y"
        return yes

    def duel(self, bidder: int, holder: int) -> int:
        while self.says(bidder, str(LADDER[self.bids])):
            if not self.says(holder, "y"):
                return bidder
        return holder

    def auction(self) -> int | None:
        winner = self.duel(2, self.duel(1, 0))
        return winner if self.bids or self.says(0, "18") else None

    def our_game(self) -> str:
        from_hand = self.ask() != "s"
        self.xskat.press("Yes" if from_hand else "No")
        if not from_hand:
            self.hand += self.cards[30:]
            self.moves += [str(self.me), "s", "w", ".".join(self.cards[30:])]
            self.ask()
        code, *listed = self.answer.split(".")
        discards = [] if from_hand else listed[:2]
        self.require(code[:1] in set("DHSCGN") and set(code[1:]) <= set("HSZO"))
        if code[0] == "N":
            value = NULLS.get("".join(sorted(code[1:])), 0)
            self.require(("H" in code) == from_hand and value >= LADDER[self.bids - 1])
        else:
            self.require(bool(code[1:]) == from_hand)
        if not from_hand:
            self.require(len(set(discards) & set(self.hand)) == 2)
            self.xskat.discard(discards)
            self.hand = [card for card in self.hand if card not in discards]
        self.xskat.declare(code)
        self.moves += [str(self.me), ".".join([code, *discards, *self.hand * ("O" in code)])]
        return code

    def their_game(self) -> str:
        assert self.declarer is not None
        code, seat = self.xskat.their_game(), str(self.declarer)
        if "H" in code[1:]:
            shown = self.cards[10 * self.declarer :][:10] * ("O" in code)
            self.moves += [seat, ".".join([code, *shown])]
        elif "O" in code:
            raise RuntimeError("XSkat played ouvert after taking the skat; that is not supported")
        else:
            self.moves += [seat, "s", "w", "??.??", seat, f"{code}.??.??"]
        return code

    def card_play(self) -> None:
        game, leader = self.code[0], 0
        self.tricks = 0
        for number in range(10):
            seats = [(leader + i) % 3 for i in range(3)]
            trick: list[str] = []
            for seat in seats:
                if seat == self.me:
                    self.xskat.play(self.our_card(trick, lost_tricks=number - self.tricks))
                trick.append(self.xskat.next_card())
                self.moves += [str(seat), trick[-1]]
            leader = seats[trick.index(winning_card(trick, game))]
            if leader != self.declarer:
                self.points -= sum(POINTS.get(card[1], 0) for card in trick)
                continue
            self.tricks += 1
            if game == "N":
                return

    def our_card(self, trick: list[str], lost_tricks: int) -> str:
        game, promise = self.code[0], announced(self.code)
        following = [c for c in self.hand if trick and suit(c, game) == suit(trick[0], game)]
        legal = following or self.hand
        if (promise > 1 and lost_tricks) or (promise and self.points < 90):
            card = legal[0]  # the announcement has failed; XSkat still plays the deal out
        else:
            card = self.ask(forced=len(legal) == 1)
            self.require(card in legal)
        self.hand.remove(card)
        return card


def report(plays: list[Entry]) -> None:
    for who, seats in (("bot", 1), ("xskat", 2)):
        games = [play["value"] for play in plays if play["declarer"] == who]
        print(
            f"{who}: {36 * statistics.mean(play[who] for play in plays):.0f} points per 36 deals, "
            f"declares {len(games) / len(plays) / seats:.0%}, "
            f"wins {sum(value > 0 for value in games) / max(1, len(games)):.0%}"
        )
    gaps = [play["bot"] - play["xskat"] for play in plays]
    leads = [statistics.mean(gaps[i : i + 3]) for i in range(0, len(gaps), 3)]
    print_summary([second for play in plays for second in play["seconds"]], leads)


def play_all(deals: list[list[str]], command: list[str]) -> Iterator[Entry]:
    """Play each deal but the last, which only keeps XSkat's input ahead, in all three positions."""
    bot = Bot(command)
    with tempfile.TemporaryDirectory() as folder:
        xskat = XSkat(Path(folder))
        xskat.feed(deals[0])
        for play in range(3 * (len(deals) - 1)):
            xskat.feed(deals[(play + 1) // 3])
            deal = Deal(xskat, bot, deals[play // 3], me=-play % 3)
            scores = deal.run()
            yield {
                "cards": ".".join(deal.cards),
                "position": deal.me,
                "declarer": {None: None, deal.me: "bot"}.get(deal.declarer, "xskat"),
                "game": deal.code,
                "value": deal.value,
                "bot": scores[deal.me],
                "xskat": (sum(scores) - scores[deal.me]) / 2,
                "seconds": deal.seconds[play == 0 :],  # the first answer includes start-up
                "moves": " ".join(deal.moves[2:]),
            }
        xskat.close()
    bot.close()


def main() -> None:
    args = new_parser(__doc__).parse_args()
    if not PROGRAM.exists() or not shutil.which("gcc"):
        sys.exit("this needs Debian's packages xskat, libx11-dev and gcc")
    deals = shuffles(args.seed, args.deals + 1)
    plays = read_log(args.log, deals[0])
    left = deals[min(len(plays) // 3, args.deals) :]
    for play in tqdm(play_all(left, args.command), total=3 * len(left) - 3, disable=None):
        plays.append(play)
        if len(plays) % 3 == 0:
            extend_log(args.log, plays[-3:])
    report(plays)


if __name__ == "__main__":
    main()
