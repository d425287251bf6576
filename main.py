"""Start Matador, installing what it needs into `.venv` first if that is missing."""

import sys

if __name__ == "__main__":
    from tools.bootstrap import ensure_dependencies

    ensure_dependencies(__file__)

    from game.cli import main

    sys.exit(main())
