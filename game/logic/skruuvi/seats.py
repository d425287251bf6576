"""The four seats, clockwise."""

SEATS = (0, 1, 2, 3)


def left(seat: int) -> int:
    return (seat + 1) % 4


def partner(seat: int) -> int:
    return (seat + 2) % 4


def right(seat: int) -> int:
    return (seat + 3) % 4


def clockwise_from(seat: int) -> tuple[int, ...]:
    return (seat, left(seat), partner(seat), right(seat))


def others(seat: int) -> tuple[int, ...]:
    return clockwise_from(seat)[1:]
