"""Prints detail/tuning/meanings.hpp: each tuning field's comment, as text for editors and the reference."""

import re
import sys
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[2] / "include/wary"
ROW = re.compile(r'table\.field\(\s*[\w.]+,\s*"(\w+)::(\w+)",\s*(?:quantity::|\{")(\w*)')
UNIT = re.compile(r"(Seconds|Length|Angle|Factor|0 to 1)\. ")
UNIT_OF = {"seconds": "Seconds", "length": "Length", "half_angle": "Angle", "degrees": "Angle", "share": "0 to 1"}


def comment_of(source: str, struct: str, field: str) -> str:
    """The comment above a field's declaration, or beside it."""
    declaration = rf"((?:^    ///.*\n)*)    \w[^(\n]* {field}(?: =|\{{)[^;]*;(?: +///<(.*))?"
    found = re.compile(declaration, re.MULTILINE).search(source, source.index(f"struct {struct} {{"))
    words = (found[2] or found[1]).replace("///", "").split() if found else []
    if not words:
        sys.exit(f"{struct}::{field} has no comment at its declaration")
    return " ".join(words)


def main() -> None:
    source = "".join(path.read_text(encoding="utf-8") for path in sorted(HEADERS.rglob("*.hpp")))
    print("#pragma once\n\n// `./dev reference` writes this file from the comments on the tuning fields.\n")
    print("namespace wary::detail {\n\n// clang-format off\ninline constexpr const char* field_meanings[][2] = {")
    for struct, field, quantity in sorted(ROW.findall(source)):
        comment = comment_of(source, struct, field)
        unit = UNIT_OF.get(quantity.removeprefix("positive_"))
        if unit and not comment.startswith(f"{unit}. "):
            sys.exit(f'the comment on {struct}::{field} must start with its unit, "{unit}."')
        print(f'    {{"{struct}::{field}", "{UNIT.sub("", comment, count=1)}"}},')
    print("};\n// clang-format on\n\n}  // namespace wary::detail")


if __name__ == "__main__":
    main()
