"""`python -m game`, and the start of a build."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()  # in a build, the worker process starts here too

    from game.cli import main

    sys.exit(main())
