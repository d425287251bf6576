"""The result of a deal with its working, the final standings, and the way on from each."""

from collections.abc import Iterable

from msgspec.structs import replace

from game.logic.games import GAMES
from game.logic.result import Line, Result, running_totals
from game.logic.text import Text, say
from game.logic.view import View
from game.present import presence
from game.present.model import Button, Mood, ResultModel, Score, WorkingLine
from game.present.presenter import deal_heading, presenter_of
from game.present.waiting import unready_players
from game.table.connection import TableState
from game.table.requests import Ready, Rematch
from game.table.room import Room
from game.words import numeral, signed

_LEAVE = Button("leave", say("table.leave"), opens="leave")
_SCORES = Button("scores", say("table.score_list"), opens="scores")
_GO_AWAY = replace(_LEAVE, name="next", kind="primary")


def result_model(room: Room, state: TableState, view: View, answered: bool) -> ResultModel:
    result, plan = view.result, view.plan
    assert result
    people = [presence.person(room, state, player) for player in plan.players]
    before = GAMES[room.terms.game].totals(room.terms, state.outcomes[:-1])

    def names(seats: Iterable[int]) -> str:
        return " & ".join(people[seat].name for seat in seats)

    sides = view.contract.sides if view.contract else ()
    side = next((side for side in sides if result.subject in side), (result.subject,))
    score, meter = result.scores[result.subject], presenter_of(view.terms.game).meter(view)
    return ResultModel(
        caption=None if room.practice else deal_heading(plan),
        headline=result.headline,
        scores=tuple(
            Score(who, result.scores[s], _mood(view, result, s), s == view.seat, before[player])
            for s, (player, who) in enumerate(zip(plan.players, people, strict=True))
        ),
        onward=_onward(room, state, _after_deal(room, state, result), answered),
        buttons=(_LEAVE if room.practice else _SCORES,),
        waiting=_waiting(room, state, answered),
        lines=_working(result.lines),
        scored_by=names(seat for seat in side if result.scores[seat] == score),
        score=score,
        notes=result.notes,
        meter=replace(meter, sides=tuple(map(names, sides))) if meter and sides else None,
        exhibits=result.exhibits,
    )


def standings_model(room: Room, state: TableState, answered: bool) -> ResultModel:
    last = state.standings[-1].place
    scores = tuple(
        Score(
            presence.person(room, state, standing.player),
            standing.total,
            "happy" if standing.place == 1 else "sad" if standing.place == last else "calm",
            own=standing.player == room.place,
            rank=standing.place,
        )
        for standing in state.standings
    )
    winners = [score for score in scores if score.rank == 1]
    names = " & ".join(score.person.name for score in winners)
    headline = say("table.wins_session", names=names, count=len(winners))
    label = say("club.page.go_on" if room.club else "table.rematch")
    rematch = Button("next", label, Rematch(state.state), kind="primary")
    deals = sum(not outcome.result.void for outcome in state.outcomes)
    return ResultModel(
        caption=say("table.played", game=say(f"game.{room.terms.game}.label"), count=deals),
        headline=say("table.you_win_session") if all(s.own for s in winners) else headline,
        scores=scores,
        onward=_onward(room, state, _GO_AWAY if state.closed else rematch, answered),
        buttons=(_SCORES,) if state.closed or room.club else (_LEAVE, _SCORES),
        waiting=_waiting(room, state, answered),
    )


def _mood(view: View, result: Result, seat: int) -> Mood:
    if seat not in view.plan.active or not any(result.scores):
        return "calm"
    return "happy" if seat in result.winners else "sad"


def _working(lines: tuple[Line, ...]) -> tuple[WorkingLine, ...]:
    def step(line: Line) -> str:
        times = f"× {numeral(line.number)}"
        return {"add": signed(line.number), "times": times, "becomes": "→"}[line.operation]

    return tuple(
        WorkingLine(line.reason, step(line) if number else "", total)
        for number, (line, total) in enumerate(zip(lines, running_totals(lines), strict=True))
    )


def _after_deal(room: Room, state: TableState, result: Result) -> Button:
    if room.stage == "over" and not room.practice:
        return Button("next", say("table.final_standings"), opens="standings", kind="primary")
    if state.closed:
        return _GO_AWAY
    if room.practice:
        return Button("next", say("table.again"), Rematch(state.state), kind="primary")
    label = say("table.deal_again" if result.void else "table.next_deal")
    return Button("next", label, Ready(state.state), kind="primary")


def _onward(room: Room, state: TableState, usual: Button, answered: bool) -> Button:
    if not state.closed and (remedy := presence.remedy(room)):
        return remedy
    if room.host and room.paused:
        return presence.RESUME
    if not answered or state.closed:
        return usual
    if state.reconnecting:
        return _GO_AWAY  # A host that has vanished says no farewell. The seat is kept all the same.
    if room.lan and room.host and unready_players(room):
        return presence.GO_ON_WITHOUT
    return Button("next", say("table.waiting"), kind="primary", enabled=False)


def _waiting(room: Room, state: TableState, answered: bool) -> tuple[Text, ...]:
    if state.reconnecting:
        return (say("table.reconnecting.help"),)
    if state.closed:
        return (state.closed.reason,)
    if room.paused and not room.host:
        return (say("table.paused_by_host.help"),)
    if line := presence.holdup(room, state):
        return (line,)
    if room.lan and answered and (unready := unready_players(room)):
        return (say("table.waiting_for", names=", ".join(player.name for player in unready)),)
    return ()
