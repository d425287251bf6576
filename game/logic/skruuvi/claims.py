"""Ending the play early: a claim is put to the opponents, and a concession to one's own side."""

from msgspec.structs import replace

from game.logic.actions import Offer, Prompt
from game.logic.events import Called, News, Shown
from game.logic.skruuvi import phases
from game.logic.skruuvi.bids import ACCEPT, BIDS, CLAIM, CONCEDE, PLAY_ON
from game.logic.skruuvi.scoring import fallen_aces
from game.logic.skruuvi.seats import SEATS, others
from game.logic.skruuvi.state import Proposal, State
from game.logic.text import say

_ACES = 4


def offers(state: State, seat: int) -> tuple[Offer, ...]:
    """Each seat may try each once. In misère not while an ace is out: its price depends on play."""
    if state.phase != phases.PLAY or seat not in SEATS:
        return ()
    if _is_misere(state) and len(fallen_aces(state.tricks, state.winners)) < _ACES:
        return ()
    return tuple(
        Offer(code, say(f"skruuvi.call.{code}"), warning=say(_key(state, "warning", code)))
        for code in (CLAIM, CONCEDE)
        if (seat, code) not in state.proposed
    )


def question(state: State) -> Prompt:
    """For the seat that has to answer."""
    proposal = _pending(state)
    line = say(_key(state, "ask", proposal.code), asker_seat=proposal.seat)
    answers = (Offer(code, say(f"skruuvi.call.{code}")) for code in (ACCEPT, PLAY_ON))
    return Prompt(phases.ANSWER, line, tuple(answers))


def propose(state: State, seat: int, code: str) -> tuple[State, News]:
    """A claimer lays the hand open. Nobody is asked who has already offered to concede."""
    ours = _side_of(state, seat)
    asked = tuple(
        other
        for other in others(seat)
        if (other in ours) == (code == CONCEDE) and (other, CONCEDE) not in state.proposed
    )
    news: News = (_said(state, seat, code),)
    if code == CLAIM:
        news += (Shown(seat, state.hands[seat]),)
    proposal, proposed = Proposal(seat, code, state.seat), (*state.proposed, (seat, code))
    paused = replace(state, phase=phases.ANSWER, queue=asked, proposal=proposal, proposed=proposed)
    return paused, news


def answer(state: State, code: str) -> tuple[State, News]:
    """Once the queue is empty, all have agreed."""
    news = (_said(state, state.seat, code),)
    if code == ACCEPT:
        return replace(state, queue=state.queue[1:]), news
    return replace(state, phase=phases.PLAY, queue=(_pending(state).turn,), proposal=None), news


def takes_the_rest(state: State) -> tuple[int, ...]:
    """The side that gets the unplayed tricks under the proposal."""
    proposal = _pending(state)
    own = (proposal.code == CLAIM) != _is_misere(state)
    return next(side for side in state.agreed.sides if (proposal.seat in side) == own)


def _pending(state: State) -> Proposal:
    assert state.proposal is not None
    return state.proposal


def _is_misere(state: State) -> bool:
    bid = BIDS.get(state.agreed.code)
    return bid is None or bid.is_misere


def _side_of(state: State, seat: int) -> tuple[int, ...]:
    return next(side for side in state.agreed.sides if seat in side)


def _key(state: State, part: str, code: str) -> str:
    return f"skruuvi.{part}.{code}{'_misere' if _is_misere(state) else ''}"


def _said(state: State, seat: int, code: str) -> Called:
    key = _key(state, "said", code) if code == CLAIM else f"skruuvi.said.{code}"
    return Called(seat, code, state.phase, say(key))
