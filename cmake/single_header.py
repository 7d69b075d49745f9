"""Prints the whole library but the adapters as one header. `./dev package` runs it."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
INCLUDE = ROOT / "include"


def expand(header: Path, done: set[Path]) -> str:
    """Returns a header with wary's own includes written out, each only the first time."""
    if header in done:
        return ""
    done.add(header)
    text = header.read_text(encoding="utf-8").replace("#pragma once\n", "")
    return re.sub(r"^#include <(wary/.*)>.*\n", lambda line: expand(INCLUDE / line[1], done), text, flags=re.MULTILINE)


def main() -> None:
    done: set[Path] = set()
    licence = (ROOT / "LICENSE").read_text(encoding="utf-8")
    body = "".join(expand(header, done) for header in sorted(INCLUDE.glob("wary/*.hpp")))
    text = f"/* wary in one header, made by ./dev package.\n\n{licence}*/\n#pragma once\n{body}"
    sys.stdout.buffer.write(text.encode())


if __name__ == "__main__":
    main()
