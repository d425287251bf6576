"""The share of hints that give a player's reason, over the decisions of seeded deals."""

import argparse
from collections import Counter

from game.ai import coach, matches
from game.logic.games import GAMES
from game.logic.log import positions
from game.logic.terms import Terms
from game.words import english


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, default="skat")
    parser.add_argument("--deals", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="print every hint")
    args = parser.parse_args()
    asked, reasoned, used = Counter[str](), Counter[str](), Counter[str]()
    levels = ["medium"] * GAMES[args.game].seats(())
    for deal in matches.duplicate(Terms(args.game, args.deals), levels, args.seed):
        for position in positions(deal.position.log):
            seat = position.deal.turn
            if seat is None or position.deal.prompt(seat).forced:
                continue
            view = position.view(seat)
            hint = coach.hint(view, 0)
            asked.update((view.question.phase, "all"))
            if hint.why:
                reasoned.update((view.question.phase, "all"))
                used[hint.why.key] += 1
            if args.show:
                trick = [card for _, card in view.trick]
                print(*view.order.sort(view.hand), "|", *trick, "|", english(hint.reason))
    for key, count in used.most_common():
        print(f"{count:5} {key}")
    for phase, count in asked.most_common():
        print(f"{phase}: {reasoned[phase]} of {count} ({reasoned[phase] / count:.1%})")


if __name__ == "__main__":
    main()
