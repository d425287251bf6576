"""How far the compiler has come. This loads without numba, so asking never waits for it."""

declared: set[tuple[str, str]] = set()
"""Each function that may be compiled, by its module and name."""
finished: set[tuple[str, str]] = set()


def share_compiled(family: str) -> float | None:
    """From 0 to 1, or None if nothing of the family has had to be compiled."""
    own = {
        function
        for function in declared.copy()
        if f"{function[0]}.".startswith(f"game.ai.{family}.")
    }
    done = own & finished.copy()
    return min(len(done) / len(own), 0.99) if done else None
