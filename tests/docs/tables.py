"""Prints detail/core/tables.hpp: the names of the enums' values, and a row for each tuning field."""

import re
import sys
from pathlib import Path

HEADERS = Path(__file__).resolve().parents[2] / "include/wary"
SOURCE = "".join(path.read_text(encoding="utf-8") for path in sorted(HEADERS.glob("*.hpp")))
ROOTS = ["GuardProfile", "CameraProfile", "CrowdProfile"]
MEMBER = re.compile(r"((?:^    ///.*\n)*)^    (\w[^(=\n]*) (\w+)(?: =|\{)[^;]*;(?: +///<(.*))?", re.MULTILINE)

# A comment starts with one of these and a full stop. Without one, the field takes any value.
QUANTITIES = {
    "Seconds": "quantity::seconds",
    "Seconds, above 0": "quantity::positive_seconds",
    "Length": "quantity::length",
    "Factor": "quantity::factor",
    "Factor, at least 1": '{"", "must be finite and at least 1", 1}',
    "Above 0": "quantity::positive_factor",
    "0 to 1": "quantity::share",
    "Angle": "quantity::half_angle",
    "Angle a second": '{"degrees", quantity::factor.rule}',
    "At least 0": '{"", "must be at least 0"}',
    "At least 2": '{"", "must be at least 2", 2}',
    "At most 4194304": '{"", "must be at most 4194304", 0, 4194304}',
}


def body_of(struct: str) -> str | None:
    found = re.search(rf"^struct {re.escape(struct)} \{{\n(.*?)^\}};", SOURCE, re.MULTILINE | re.DOTALL)
    return found[1] if found else None


def rows_of(struct: str, tables: dict[str, list[str]]) -> None:
    """Adds the rows of a struct to `tables`, and those of every struct in it."""
    rows = tables[struct] = []
    for above, kind, field, beside in MEMBER.findall(body_of(struct) or ""):
        listed = re.fullmatch(r"FixedList<(\w+), (\w+)>", kind)
        if body_of(part := listed[1] if listed else kind):
            rows_of(part, tables)
        if body_of(kind):
            rows.append(f'table.part(t.{field}, "{struct}::{field}");')
            continue
        comment = " ".join((beside or above).replace("///", "").split())
        unit, _, rest = comment.partition(". ")
        quantity, meaning = (QUANTITIES[unit], rest) if unit in QUANTITIES else ("quantity::choice", comment)
        if listed:
            most = re.findall(rf"{listed[2]} = (\d+)", SOURCE)[0]
            quantity = f'{{"", "must number at most {most}", 0, {most}}}'
        if not meaning or (re.search("float|Angle", kind) and unit not in QUANTITIES):
            sys.exit(f"{struct}::{field} needs a comment, which for a number starts with one of {list(QUANTITIES)}")
        condition = "if (t.easing == decltype(t.easing)::table) " if (struct, field) == ("Curve", "table") else ""
        rows.append(f'{condition}table.field(t.{field}, "{struct}::{field}", {quantity}, "{meaning}");')


def main() -> None:
    tables: dict[str, list[str]] = {}
    for root in ROOTS:
        rows_of(root, tables)
    print("#pragma once\n\n// `./dev reference` writes this file from the declarations of the enums and the tuning.\n")
    print("// clang-format off\nnamespace wary {")
    for enum in re.findall(r"^enum class (\w+)", (HEADERS / "fwd.hpp").read_text(encoding="utf-8"), re.MULTILINE):
        body = re.findall(rf"^enum class {enum} : std::uint8_t \{{(.*?)\}};", SOURCE, re.MULTILINE | re.DOTALL)[0]
        values = ", ".join(f'"{value}"' for value in re.findall(r"(\w+) = \d+", re.sub("//.*", "", body)))
        print(f"constexpr const char* name({enum} v) noexcept {{ return detail::name_among(v, {{{values}}}); }}")
    print("}  // namespace wary\n\ntemplate <class Tuning>")
    names = ", ".join(f"wary::{struct}" for struct in tables)
    print(f"struct wary::FieldTable<Tuning, std::enable_if_t<wary::detail::is_one_of<Tuning, {names}>>> {{")
    print("    template <class Fields, class Table>\n    static void list(Fields& t, Table& table) {")
    for number, (struct, rows) in enumerate(tables.items()):
        print(f"        {'} else ' if number else ''}if constexpr (std::is_same_v<Tuning, {struct}>) {{")
        print("\n".join(f"            {row}" for row in rows))
    print("        }\n    }\n};\n// clang-format on")


if __name__ == "__main__":
    main()
