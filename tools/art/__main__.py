"""Write the drawings and sounds that are made by program."""

from game.resources import ASSETS
from tools.art import courts, ornaments, sounds


def main() -> None:
    drawings = {**courts.drawings(), **ornaments.drawings()}
    files = {f"art/{name}.svg": text.encode() for name, text in drawings.items()}
    files |= {f"sounds/{name}.wav": wave for name, wave in sounds.recordings().items()}
    for name, content in files.items():
        (ASSETS / name).parent.mkdir(parents=True, exist_ok=True)
        (ASSETS / name).write_bytes(content)
    print(f"Wrote {len(files)} files under {ASSETS}")


if __name__ == "__main__":
    main()
