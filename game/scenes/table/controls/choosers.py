"""The control that draws each kind of chooser."""

from typing import Protocol

from game.present.model import BiddingBox, BidSteps, CallCards, CallRow, Chooser, GamePicker
from game.scenes.table.board.geometry import Layout
from game.scenes.table.controls.bidding_box import BoxControl
from game.scenes.table.controls.buttons import RowControl, StepsControl
from game.scenes.table.controls.call_cards import CardsControl
from game.scenes.table.controls.game_picker import GamesControl
from game.scenes.table.controls.turn import Turn
from game.ui.widgets import Ui


class ChooserControl(Protocol):
    def draw(self, ui: Ui, layout: Layout) -> None: ...


def control_for(turn: Turn, chooser: Chooser) -> ChooserControl:
    match chooser:
        case CallRow():
            return RowControl(turn, chooser)
        case BidSteps():
            return StepsControl(turn, chooser)
        case CallCards():
            return CardsControl(turn, chooser)
        case GamePicker():
            return GamesControl(turn)
        case BiddingBox():
            return BoxControl(turn, chooser)
