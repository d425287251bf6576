"""What other screens add to every table."""

from game.scenes.addon import Addon
from game.scenes.context import Context


def standard_addons(ctx: Context) -> list[Addon]:
    """Their modules are imported at the first table, which keeps the title quick to appear."""
    from game.scenes.high_scores import HighScoreAddon
    from game.scenes.learn import RulesButton
    from game.scenes.progress import Costliest
    from game.scenes.review import AfterDeal, Rival

    addons: list[Addon] = [
        RulesButton(ctx),
        AfterDeal(ctx),
        Rival(ctx),
        HighScoreAddon(ctx),
        Costliest(ctx),
    ]
    return addons
