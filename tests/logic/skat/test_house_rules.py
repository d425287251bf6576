import msgspec
import pytest
from msgspec.structs import replace

from game.logic.events import WATCHER
from game.logic.result import Outcome
from game.logic.skat import PRESETS, rule_set
from game.logic.terms import Terms
from game.words import english
from tests.logic.skat.deals import after, dealt, played_out, prompt, refusal

SKAT = rule_set("skat")
CLUBS = "p p 18 s H7.D7 C "
GRAND_HAND_WON = "p p 18 h GH 1:RE RE"
PASSED = "p p p"


def session(rules, deals):
    """The plan after each of these deals."""
    terms, outcomes, plans = Terms("skat", 12, rules=rules), [], []
    plan = SKAT.plan(terms, outcomes)
    for moves in deals:
        moves = moves.replace("1:RE", f"{plan.active[1]}:RE")
        end = played_out(after(moves, dealt("skat", *rules, plan=plan)))
        outcomes.append(Outcome(plan, end.deal.result))
        plans.append(plan := SKAT.plan(terms, outcomes))
    return plans, [outcome.result for outcome in outcomes]


def test_kontra_is_said_before_the_first_card_and_re_at_once():
    position = after(CLUBS + "CJ", dealt("skat", "kontra"))
    assert prompt(position).codes == prompt(after("DJ", position)).codes == ["kontra"]
    assert prompt(after("DJ C7 SJ", position)).codes == []
    doubled = after("kontra", position)
    assert (doubled.deal.turn, prompt(doubled).codes) == (0, ["re", "on"])
    assert prompt(after("on DJ", doubled)).codes == []
    redoubled = after("re", doubled)
    assert (redoubled.deal.turn, redoubled.view(2).contract.multiplier) == (1, 4)
    assert after("0:RE", redoubled).deal.result.scores == (-384, 0, 0)


def test_in_the_variant_only_a_bidder_may_say_kontra():
    position = after("18 y p p s H7.D7 C CJ", dealt("skat", "kontra", "kontra-bidders"))
    assert (prompt(position).codes, prompt(after("DJ", position)).codes) == (["kontra"], [])


def test_each_unseen_push_doubles_and_no_jack_is_passed_on():
    taken = after("p p p push s", dealt("skat", "schieberamsch"))
    assert refusal(taken, "CJ.HA") == "A jack may not be passed on."
    result = played_out(after("HA.HT push", taken)).deal.result
    assert (result.multiplier, result.exhibits[0].cards) == (4, ("HA", "HT"))


def test_a_pushed_skat_stays_hidden():
    position = after("p p p push s HA.HT push", dealt("skat", "schieberamsch", "four-players"))
    for seat in (0, 2, 3, WATCHER):
        told = msgspec.json.encode(position.view(seat)).decode()
        assert not any(card in told for card in ("DQ", "HA", "HT"))


def test_bock_rounds_queue_and_a_passed_deal_uses_one_up():
    plans, results = session(("bock-grand-hand",), [GRAND_HAND_WON] * 2 + [PASSED] * 5)
    assert [plan.kind for plan in plans] == ["bock"] * 6 + [""]
    assert [result.multiplier for result in results[:2]] == [1, 2]
    notes = ["Bock × 2: 2 deals left", "One Bock round queued"]
    assert list(map(english, plans[1].notes)) == notes


@pytest.mark.parametrize(
    ("trigger", "moves"),
    [
        ("bock-96", "p p 18 s H7.D7 G RE"),
        ("bock-kontra", CLUBS + "CJ kontra on 0:RE"),
        ("bock-re", CLUBS + "CJ kontra re 1:RE RE"),
        ("bock-grand-hand", GRAND_HAND_WON),
    ],
)
def test_triggers_are_chosen_singly(trigger, moves):
    assert session(("kontra", trigger), [moves])[0][0].kind == "bock"
    assert session(("kontra", "bock-sixty"), [moves])[0][0].kind == ""
    assert session(("kontra", trigger), [CLUBS + "RE"])[0][0].kind == ""


def test_a_game_lost_with_sixty_starts_a_bock_round():
    terms, result = Terms("skat", 12, rules=("bock-sixty",)), after(CLUBS + "RE").deal.result
    sixty = replace(result, facts=result.facts | {"points": 60})
    assert SKAT.plan(terms, [Outcome(SKAT.fresh_plan(terms, 1), sixty)]).kind == "bock"


def test_a_deal_starts_one_round_at_most():
    plans, _ = session(("bock-96", "bock-grand-hand"), [GRAND_HAND_WON])
    assert plans[0].facts == {"bock": 3}


def test_a_ramsch_round_follows_and_a_grand_hand_in_it_is_dealt_again():
    ramsch = "p p p push push push"
    deals = [GRAND_HAND_WON, *[PASSED] * 3, ramsch, "GH RE", ramsch, ramsch]
    plans, results = session(("bock-grand-hand", "ramsch-rounds"), deals)
    assert [plan.kind for plan in plans] == ["bock"] * 3 + ["ramsch"] * 4 + [""]
    assert plans[4] == plans[5]
    assert results[5].scores[plans[4].active[0]] == -240


def test_the_dealer_of_four_sits_out_and_sees_only_what_is_public():
    position = after(CLUBS, dealt("skat", "four-players"))
    assert position.view(3).events == position.view(WATCHER).events
    assert (position.view(3).hand, position.deal.prompt(3).anytime) == ((), ())
    second = SKAT.fresh_plan(position.log.terms, 2)
    assert (second.dealer, second.active) == (0, (1, 2, 3))


@pytest.mark.parametrize(
    ("game", "rules", "good", "bad"),
    [
        ("skat-simple", (), (3, 9, 18), (6, 36)),
        ("skat", (), (3, 6, 36), (0, 4)),
        ("skat-simple", ("four-players",), (4, 8, 48), (9,)),
        ("skat-historic", ("four-players",), (4, 48), (3,)),
    ],
)
def test_lengths(game, rules, good, bad):
    allowed = [n for n in good + bad if not rule_set(game).objection(Terms(game, n, rules=rules))]
    assert tuple(allowed) == good


@pytest.mark.parametrize("terms", PRESETS.values(), ids=list(PRESETS))
def test_the_presets_can_be_played(terms):
    assert rule_set(terms.game).objection(terms) is None


def test_tournament_ties_go_to_more_wins_then_fewer_losses_then_the_lot():
    terms, result = Terms("skat", 3, "seeger-fabian"), after(CLUBS + "RE").deal.result

    def places(*games):
        outcomes = [
            Outcome(
                SKAT.fresh_plan(terms, number),
                replace(result, scores=(0, 0, 0), declarer=declarer, facts={"won": won}),
            )
            for number, (declarer, won) in enumerate(games, 1)
        ]
        return [(standing.player, standing.place) for standing in SKAT.standings(terms, outcomes)]

    assert places((2, 1), (0, 0)) == [(2, 1), (1, 2), (0, 3)]
    assert [place for _, place in places((0, 1), (1, 1))] == [1, 1, 3]
    assert [place for _, place in places((0, 1), (1, 1), (2, 1))] == [1, 2, 3]
