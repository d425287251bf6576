"""The ways from the menus into a game.

The screens behind them are imported when first wanted, which keeps the title quick to appear.
"""

from collections.abc import Sequence

from game.logic.terms import Terms
from game.scenes.context import Context
from game.store.saves import Header
from game.store.tickets import Ticket


def play(ctx: Context, terms: Terms, level: str | Sequence[str], seed: int | None = None) -> None:
    """`level` is for all the computers, or one for each."""
    from game.scenes.table import TableScene
    from game.table import local

    ctx.worker.warm_up(terms.game)
    ctx.sound.play("start")
    ctx.home()
    # A seed names a challenge, which is the same for everybody.
    characters = ctx.settings.setup.characters if seed is None else None
    table = local.solo(terms, ctx.name, level, ctx.worker, ctx.saves, seed, characters)
    ctx.push(TableScene(ctx, table))


def can_continue(ctx: Context, header: Header) -> bool:
    return not (header.finished or header.guest or (header.lan and not ctx.policy.lan))


def resume(ctx: Context, header: Header) -> None:
    ctx.worker.warm_up(header.terms.game)
    ctx.home()
    if not header.lan:
        from game.scenes.table import TableScene
        from game.table import local

        ctx.push(TableScene(ctx, local.resume(header.id, ctx.worker, ctx.saves)))
    elif save := ctx.saves.read(header.id):
        from game.scenes.lan import resume_table

        resume_table(ctx, save)


def host(ctx: Context, terms: Terms, level: str) -> None:
    from game.scenes.lan import host_table

    ctx.worker.warm_up(terms.game)
    ctx.home()
    host_table(ctx, terms, level)


def join(ctx: Context) -> None:
    from game.scenes.lan import JoinScene

    ctx.push(JoinScene(ctx))


def rejoin(ctx: Context, ticket: Ticket) -> None:
    from game.scenes.lan import rejoin_table

    rejoin_table(ctx, ticket)
