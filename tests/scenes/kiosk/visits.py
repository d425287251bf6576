"""What the kiosk's tests share."""

from game.logic.terms import Terms
from game.store.kiosk import Choices
from game.store.kiosk_games import KioskGames

SHORT = Terms("skat-simple", 3)
CHOICES = Choices(pin="4711", language="de", idle_seconds=30, volume=50, name="Ecke")


def leave_alone(driver, seconds):
    driver.step(seconds)
    driver.step()


def enter_pin(driver, digits):
    driver.hold("corner.right", 3.2)
    driver.type(digits)
    driver.tap("ok")


def taps(driver, names):
    for name in names.split():
        driver.tap(name)


def played_today(driver, **totals):
    games = KioskGames(driver.ctx.database)
    for initials, total in totals.items():
        games.finish(games.start("real", SHORT), total, initials)
    return games
