"""What the rules have to say, in a form that each player can read in their own language."""

from msgspec import Struct


class Text(Struct, frozen=True, omit_defaults=True):
    """A key into `assets/words/` and the values for its blanks.

    A value named `seat` or `…_seat` is shown as that player's name, and one named `card` or
    `…_card` as the card's name. Any other string is shown as it is.
    """

    key: str
    values: "dict[str, int | str | Text]" = {}


def say(key: str, /, **values: "int | str | Text") -> Text:
    return Text(key, values)
