"""The card that looks best at a glance, by networks that learned by playing against themselves."""

from game.ai.search.bits import count, lowest
from game.ai.search.compiler import helper, inlined
from game.ai.search.policy import Policy, more_sums, rating, table_sums
from game.ai.skruuvi.solver.bitboards import ACES, one_of_each_run, suit_of
from game.ai.skruuvi.solver.frames import Record
from game.ai.skruuvi.strong.deal import MISERE, declares
from game.ai.skruuvi.strong.playing import note_card, note_suit, note_table, outlook

TAKING, DUCKING, ALL_PASS, PARTS = 0, 2, 4, 5
"""The defenders and the declarers of trumps or grand, the same of a misère, and the all-pass."""
DISCARDING, PLACES = 4, 5
"""Leading, following suit in each of the three seats, and having none of the suit."""
UNIT = 8.0
"""A rating of 1 is worth this many points of an undoubled deal."""
SUIT_LISTS = 14
"""In the inputs, the table's facts and up to 13 cards' come before those of the four suits."""


@inlined
def distinct_cards(deal: Record) -> int:
    """The playable cards, with one standing for each run of equals."""
    hand: int = deal.hands[deal.turn]
    cards = hand & deal.led or hand
    return one_of_each_run(cards, deal.live) | (cards & ACES if deal.denomination == MISERE else 0)


@inlined
def part_of(deal: Record) -> int:
    if not deal.level:
        return ALL_PASS
    return (DUCKING if deal.denomination == MISERE else TAKING) + declares(deal, deal.turn)


@inlined
def _open_list(inputs: Record, which: int, row: int) -> None:
    inputs.list, inputs.row, inputs.rows[which, 0] = which, row, 0


@helper
def lay_out_play(deal: Record, inputs: Record, cards: int) -> None:
    inputs.model, inputs.candidates = 2 * part_of(deal), 0
    inputs.place = count(deal.trick) if not deal.trick or cards & deal.led else DISCARDING
    seen = outlook(deal)
    _open_list(inputs, 0, 0)
    note_table(deal, inputs, seen)
    suit_rows = inputs.row
    while cards:
        name, same = lowest(cards) >> 4, cards & suit_of(lowest(cards))
        cards ^= same
        _open_list(inputs, SUIT_LISTS + name, suit_rows)
        note_suit(deal, inputs, seen, name)
        card_rows = inputs.row
        while same:
            inputs.actions[inputs.candidates] = lowest(same)
            inputs.candidates += 1
            _open_list(inputs, inputs.candidates, card_rows)
            note_card(deal, inputs, seen, lowest(same))
            same &= same - 1


@helper
def rate_cards(policy: Policy, inputs: Record) -> None:
    for index in range(inputs.candidates):
        inputs.ratings[index] = 0
    for net in range(inputs.model, inputs.model + 2):
        table = suit = table_sums(policy, net, inputs.place, inputs.rows[0])
        name = -1
        for index in range(inputs.candidates):
            if inputs.actions[index] >> 4 != name:
                name = inputs.actions[index] >> 4
                suit = more_sums(policy, net, inputs.rows[SUIT_LISTS + name], table)
            inputs.ratings[index] += rating(policy, net, inputs.place, inputs.rows[index + 1], suit)
