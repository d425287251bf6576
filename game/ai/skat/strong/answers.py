"""The play's decisions: a card, Kontra and Re, and whether to throw in."""

import numpy as np

from game.ai.player import Verdict
from game.ai.skat.strong import trials
from game.ai.skat.strong.cardplay import weigh_cards
from game.ai.skat.strong.outlook import Outlook, played_out
from game.ai.skat.strong.trials import NO_CARD, SWEPT
from game.logic.actions import Call, Prompt
from game.logic.skat import calls
from game.logic.skat.cards import ALL_POINTS
from game.logic.skat.knowledge import Knowledge
from game.logic.view import View

_PRICE_OF_KONTRA = 0.07
"""As a share of the game: it tells the declarer where the trumps are, and allows a Re."""
_AS_IT_STANDS = np.array([NO_CARD])


def weigh_play(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    outlook = Outlook(view, known, seed)
    verdicts = weigh_cards(outlook, prompt.playable, seed)
    if calls.KONTRA in prompt.codes:
        gain = _gain_by_doubling(outlook)[0] - _PRICE_OF_KONTRA * outlook.swing
        verdicts.append(Verdict(Call(calls.KONTRA), verdicts[0].score + gain, verdicts[0].chance))
    return sorted(verdicts, key=lambda verdict: -verdict.score)


def _gain_by_doubling(outlook: Outlook) -> tuple[float, float, float]:
    """With the lead and the chance as things stand."""
    worlds = outlook.worlds
    outcomes = played_out(outlook.scene, worlds.rows, _AS_IT_STANDS)
    single, double = (outlook.worth(outcomes, worlds.weights, doubled=times) for times in (1, 2))
    lead = float(single.leads[0])
    return float(double.leads[0]) - lead, lead, min(float(single.chances[0]), 1.0)


def weigh_re(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """A Kontra knows something that the sampled deals show only in part, hence the caution."""
    outlook = Outlook(view, known, seed)
    gain, lead, chance = _gain_by_doubling(outlook)
    redoubled = lead + gain - _PRICE_OF_KONTRA * outlook.swing
    verdicts = [
        Verdict(Call(calls.PLAY_ON), lead, chance),
        Verdict(Call(calls.RE), redoubled, chance),
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.score)


def weigh_throwing_in(view: View, known: Knowledge, prompt: Prompt, seed: int) -> list[Verdict]:
    """Agree to a claim or to the partner's concession if playing on could gain next to nothing."""
    outlook = Outlook(view, known, seed)
    worlds = outlook.worlds
    outcomes = played_out(outlook.scene, worlds.rows, _AS_IT_STANDS)
    playing = outlook.worth(outcomes, worlds.weights)
    if (solved := outlook.by_solver(_AS_IT_STANDS)) and solved[0].leads[0] > playing.leads[0]:
        playing = solved[0]
    kept = sum(points for seat, points in known.points.items() if seat != known.declarer)
    null = known.declaration and known.declaration.is_null
    swept = null or all(winner == known.declarer for winner in view.winners)
    thrown = trials.with_points(outcomes, SWEPT if swept else ALL_POINTS - kept)
    agreed = outlook.worth(thrown, worlds.weights)
    verdicts = [
        Verdict(Call(code), float(lead[0]) + bonus, float(np.clip(chance[0], 0, 1)))
        for code, (lead, chance), bonus in (
            (calls.CONCEDE, agreed, 0.01),
            (calls.PLAY_ON, playing, 0),
        )
    ]
    return sorted(verdicts, key=lambda verdict: -verdict.score)
