"""What other screens add to every table."""

from game.scenes.context import Context
from game.scenes.table.addon import Addon


def standard(ctx: Context) -> list[Addon]:
    """Their modules are imported here, since most of them import the table in turn."""
    from game.scenes.kiosk import HighScoreAddon
    from game.scenes.learn import RulesButton
    from game.scenes.review import AfterDeal, Rival

    addons: list[Addon] = [RulesButton(ctx), AfterDeal(ctx), Rival(ctx), HighScoreAddon(ctx)]
    return addons
