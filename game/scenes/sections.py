"""The parts of the program that the title leads to, other than a game.

Each is imported when first wanted, which keeps the title quick to appear.
"""

from game.scenes.context import Context


def learn(ctx: Context) -> None:
    from game.scenes.learn import LearnScene

    ctx.push(LearnScene(ctx))


def challenge(ctx: Context) -> None:
    from game.scenes.review import ChallengeScene

    ctx.push(ChallengeScene(ctx))


def high_scores(ctx: Context) -> None:
    from game.scenes.high_scores import HighScoresScene

    ctx.push(HighScoresScene(ctx))


def club(ctx: Context) -> None:
    from game.scenes.club import open_club

    open_club(ctx)


def progress(ctx: Context) -> None:
    from game.scenes.progress import ProgressScene

    ctx.push(ProgressScene(ctx))
