"""The player for a game that has none of its own yet. It picks any legal action."""

from random import Random

from game.logic.actions import Action, Call, Give, Play
from game.logic.view import View


def choose(view: View, seed: int) -> Action:
    prompt, dice = view.question, Random(seed)
    if prompt.packet:
        return Give(tuple(dice.sample(prompt.packet.choices, len(prompt.packet.to))))
    return (
        Play(dice.choice(prompt.playable)) if prompt.playable else Call(dice.choice(prompt.codes))
    )


def weigh(view: View, seed: int) -> list[object]:
    """It has no opinion, so a hint is its own choice."""
    return []


def warm_up() -> None:
    """It has nothing to compile."""
