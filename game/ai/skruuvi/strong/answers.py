"""Whether to accept a claim or a concession: only if playing on would gain next to nothing."""

import numpy as np

from game.ai.player import Verdict
from game.ai.search.splitmix import new_dice
from game.ai.skruuvi import claims
from game.ai.skruuvi.strong import deal as fast
from game.ai.skruuvi.strong.endings import Ending
from game.ai.skruuvi.strong.models import trained
from game.ai.skruuvi.strong.playouts import FREE, play_out
from game.ai.skruuvi.strong.reading import read
from game.ai.skruuvi.strong.sampling import sample
from game.logic.actions import Call
from game.logic.skruuvi.bids import ACCEPT, PLAY_ON, TRICKS
from game.logic.view import View

_SAMPLES = 60
_NEXT_TO_NOTHING = 0.5
_SOLVED_TRICKS, _SOLVED_MISERE_TRICKS = 9, 6


def weigh_answer(view: View, seed: int) -> list[Verdict]:
    """The choice first. Either way the viewer's side is asked to give up all that is left."""
    deals, dice = read(view), new_dice(seed)
    turn, ending = int(deals["turn"][0]), Ending(view, deals[0])
    ours = (deals["side"][0] >> view.seat & 1) == (deals["side"][0] >> turn & 1)
    deals["turn"] = view.seat  # the samples are to agree with what the viewer knows
    worlds = sample(trained(), deals, _SAMPLES, dice)
    worlds["turn"] = turn
    scores = play_out(trained(), worlds, np.full((1, 0), FREE), dice).scores[0].astype(float)
    if ending.tricks <= (_SOLVED_MISERE_TRICKS if ending.misere else _SOLVED_TRICKS):
        scores = ending.best_scores(worlds, scores)
    playing = float(scores.mean()) * (1 if ours else -1)

    end = deals.view(np.recarray)[0]
    end.taken += (TRICKS - len(view.tricks)) * (fast.declares(end, view.seat) == ending.misere)
    given_up = float(fast.score(end, view.seat))
    verdicts = [Verdict(Call(ACCEPT), given_up), Verdict(Call(PLAY_ON), playing)]
    accepts = claims.is_plain(view) or playing - given_up < _NEXT_TO_NOTHING
    return verdicts if accepts else verdicts[::-1]
