"""Skruuvi records. No value but a name depends on white space, so they may be wrapped anywhere."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from game.logic.actions import Action, Call, Give, Play, Refusal
from game.logic.cards import Cards
from game.logic.events import Played
from game.logic.games import GAMES
from game.logic.log import DealLog, Position, deal_out, replay
from game.logic.records.format import End, Record, RecordFormat, fault
from game.logic.records.tags import (
    card_spelling,
    excerpt,
    plain_text,
    squeezed,
    unwrapped,
    write_tags,
)
from game.logic.result import Result
from game.logic.skruuvi import bolshevik, phases
from game.logic.skruuvi.bids import (
    BIDS,
    BOLSHEVIK,
    CLAIM,
    CONCEDE,
    DOUBLE,
    EARLY_END,
    PASS,
    REDOUBLE,
    THROWN_IN,
)
from game.logic.skruuvi.game import make_plan
from game.logic.skruuvi.moves import hand_size
from game.logic.skruuvi.options import BOLSHEVIK_GAME, KITTY_GAME, KOTKA_GAME
from game.logic.skruuvi.seats import SEATS
from game.logic.skruuvi.state import PLAIN_ORDER
from game.logic.terms import Plan, Terms
from game.logic.text import Text, say

VERSION, WITH_CLAIMS = "1", "2"
"""A deal without a claim or a concession is still written as version 1."""
GAME = GAMES["skruuvi"]
CALLS = {*BIDS, PASS, DOUBLE, REDOUBLE, BOLSHEVIK, *EARLY_END}
MOST_DEALS = 10**9

_PLAN_TAGS = {"DEAL", "OF", "SET", "DEALER", "PLAYERS", "RULES", "WAITING", "LEFT"}
"""These have defaults, so a slip in one's name would silently change the deal."""


class SkruuviRecords(RecordFormat):
    game_tag = "Skruuvi"

    def write(self, log: DealLog, names: Sequence[str] = (), id: str = "") -> str:
        plan, size = log.plan, hand_size(log.plan.kind)
        claimed = any(_word(move.action) in EARLY_END for move in log.moves)
        version = WITH_CLAIMS if claimed else VERSION
        tags = {"GM": self.game_tag, "VERSION": version, "ID": id or str(plan.number)}
        tags |= {f"P{s}": names[s] if s < len(names) else f"player{s}" for s in SEATS}
        tags |= _plan_tags(log.terms, plan)
        for seat in SEATS:
            hand = log.cards[seat * size : (seat + 1) * size]
            tags[f"HAND{seat}"] = ".".join(PLAIN_ORDER.sort(hand))
        if kitty := log.cards[len(SEATS) * size :]:
            tags["KITTY"] = ".".join(kitty)
        tags["MV"] = " ".join(f"{move.seat}:{_word(move.action)}" for move in log.moves)
        if result := replay(log).deal.result:
            tags |= {"CONTRACT": result.contract, "R": _listed(result.scores)}
        return write_tags(tags)

    def read(self, written: Mapping[str, str]) -> Record:
        tags = {name: squeezed(value).lower() for name, value in written.items()}
        for name in tags.keys() - _PLAN_TAGS:
            if meant := get_close_matches(name, _PLAN_TAGS - tags.keys(), 1, cutoff=0.75):
                raise fault("misspelt_tag", tag=excerpt(name), meant=meant[0])
        if _required(tags, "VERSION") not in (VERSION, WITH_CLAIMS):
            raise fault("skruuvi.version", version=excerpt(tags["VERSION"]))
        if "MV" not in tags:
            raise fault("no_moves")
        terms, plan = _read_plan(tags)
        position = _follow(
            deal_out(terms, plan, _read_cards(tags, plan.kind)), squeezed(written["MV"])
        )
        result = position.deal.result
        return Record(
            unwrapped(written.get("ID", "")),
            position,
            _end(result),
            tuple(plain_text(written.get(f"P{seat}", "")) for seat in SEATS),
            _dispute(tags.get("R"), result),
        )


FORMAT = SkruuviRecords()


def _listed(numbers: Sequence[int]) -> str:
    return ",".join(map(str, numbers))


def _word(action: Action) -> str:
    if isinstance(action, Give):
        return ".".join(action.cards)
    return action.code if isinstance(action, Call) else action.card


def _plan_tags(terms: Terms, plan: Plan) -> dict[str, str]:
    tags = {"DEAL": plan.number, "OF": terms.deals, "SET": plan.section, "KIND": plan.kind}
    tags |= {"DEALER": plan.dealer, "PLAYERS": _listed(plan.players)}
    if terms.rules:
        tags["RULES"] = ",".join(terms.rules)
    if plan.kind == BOLSHEVIK_GAME:
        tags["WAITING"] = _listed(sorted(bolshevik.candidates(plan)))
        tags["LEFT"] = plan.facts.get("deals_left", bolshevik.DEALS)
    return {name: str(value) for name, value in tags.items()}


def _required(tags: Mapping[str, str], name: str) -> str:
    if name not in tags:
        raise fault("skruuvi.no_tag", tag=name)
    return tags[name]


def _number(tags: Mapping[str, str], name: str, usual: int, least: int, most: int) -> int:
    value = tags.get(name, str(usual))
    if not (re.fullmatch("[0-9]{1,10}", value) and least <= int(value) <= most):
        raise fault("skruuvi.bad_tag", tag=name, value=excerpt(value))
    return int(value)


def _seats(tags: Mapping[str, str], name: str, fewest: int) -> tuple[int, ...]:
    words = tags.get(name, _listed(SEATS)).split(",")
    if not (set(words) <= set("0123") and fewest <= len(words) == len(set(words))):
        raise fault("skruuvi.bad_tag", tag=name, value=excerpt(tags[name]))
    return tuple(map(int, words))


def _read_plan(tags: Mapping[str, str]) -> tuple[Terms, Plan]:
    kind = _required(tags, "KIND")
    if kind not in (KITTY_GAME, KOTKA_GAME, BOLSHEVIK_GAME):
        raise fault("skruuvi.bad_tag", tag="KIND", value=excerpt(kind))
    rules = tuple(excerpt(rule) for rule in tags.get("RULES", "").split(",") if rule)
    terms = Terms(GAME.name, _number(tags, "OF", GAME.default_deals, 1, MOST_DEALS), rules=rules)
    if objection := GAME.rules_objection(terms):
        raise fault("skruuvi.bad_rules", reason=objection)
    number, section = (_number(tags, name, 1, 1, MOST_DEALS) for name in ("DEAL", "SET"))
    of, facts = terms.deals, {}
    if kind == BOLSHEVIK_GAME:
        waiting = _seats(tags, "WAITING", 1)
        of += bolshevik.DEALS
        facts["soloists"] = sum(1 << seat for seat in SEATS if seat not in waiting)
        facts["deals_left"] = _number(tags, "LEFT", bolshevik.DEALS, 1, bolshevik.DEALS)
    players, dealer = _seats(tags, "PLAYERS", len(SEATS)), _number(tags, "DEALER", 0, 0, 3)
    return terms, make_plan(number, of, kind, players, section, facts, dealer)


def _read_cards(tags: Mapping[str, str], kind: str) -> Cards:
    sizes = {f"HAND{seat}": hand_size(kind) for seat in SEATS}
    sizes["KITTY"] = len(GAME.pack) - sum(sizes.values())
    dealt: list[str] = []
    for name, size in sizes.items():
        value = _required(tags, name) if size else tags.get(name, "")
        cards = card_spelling(value).split(".") if value else []
        for card in cards:
            if card not in GAME.pack:
                raise fault("skruuvi.bad_card", tag=name, text=excerpt(card))
            if card in dealt:
                raise fault("dealt_twice", text=card)
            dealt.append(card)
        if len(cards) != size:
            raise fault("skruuvi.bad_hand", tag=name, found=len(cards), size=size)
    return tuple(dealt)


def _follow(position: Position, moves: str) -> Position:
    stray, *words = re.split("([0-3]):", moves)
    if stray:
        raise fault("skruuvi.bad_mover", mover=excerpt(stray))
    for number, (seat, word) in enumerate(zip(words[::2], words[1::2], strict=True), 1):
        after = _make(
            position, int(seat), word.lower() if word.lower() in CALLS else card_spelling(word)
        )
        if isinstance(after, Text):
            raise fault("bad_move", number=number, move=excerpt(f"{seat}:{word}"), reason=after)
        position = after
    return position


def _make(position: Position, seat: int, word: str) -> Position | Text:
    """The position after a move, or why there is none."""
    turn, cards = position.deal.turn, tuple(word.split("."))
    if word not in CALLS and not set(cards) <= set(GAME.pack):
        return say("records.unknown_move")
    if turn is None:
        return say("records.after_the_end")
    if turn != seat and word not in (CLAIM, CONCEDE):
        return say("records.out_of_turn", place=turn)
    prompt = position.deal.prompt(seat)
    is_play = bool(prompt.playable) and len(cards) == 1
    action = Call(word) if word in CALLS else Play(word) if is_play else Give(cards)
    after = position.after(seat, action)
    if not isinstance(after, Refusal):
        return after
    if isinstance(action, Call):
        too_low = word in BIDS and prompt.phase in (*phases.AUCTIONS, phases.NAME)
        return say("records.skruuvi.bad_bid") if too_low else after.reason
    if any(isinstance(event, Played) and event.card == word for event in position.news):
        return say("records.played_twice")
    if not set(cards) <= set(position.view(seat).hand):
        return say("records.not_held")
    return say("records.revoke") if is_play else after.reason


def _end(result: Result | None) -> End:
    if result is None:
        return "unfinished"
    return "passed" if result.contract == THROWN_IN else "played"


def _dispute(stated: str | None, result: Result | None) -> Text | None:
    if not stated or result is None or stated.replace("+", "") == _listed(result.scores):
        return None
    return say("records.other_score", stated=excerpt(stated), score=_listed(result.scores))
