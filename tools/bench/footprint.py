"""How much memory this process has taken."""

import sys


def peak_megabytes() -> float:
    """Resident, at its highest so far. Not a number on Windows."""
    if sys.platform == "win32":
        return float("nan")
    import resource

    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6
