"""Checks README.md and docs/*.md. What is done with a `cpp` block depends on what it holds:

  main()         It is built and run. If the next block is `text`, it must print that.
  TEST_CASE      It is built with Catch2, and must pass. All the blocks of testing.md make up one test.
  anything else  It is compiled against the names in prelude.hpp: as a function's body, or as it stands if it
                 defines a function.

A comment on the line above a block can say `<!-- not compiled: why -->`, `<!-- at file scope -->`, or
`<!-- from path/of/file -->` for one that must be a quotation of that file. A quoted fragment is not compiled
here, because the build compiles its file. The tutorial is followed as a reader would follow it, in an empty folder.
"""

import difflib
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from pages import PAGES, ROOT, anchors_of, blocks_of, links_of

TUTORIAL = ROOT / "docs/tutorial.md"
TESTING = ROOT / "docs/testing.md"
LANGUAGES = {"cpp", "cmake", "csharp", "gdscript", "json", "sh", "text"}
COMPILE = [os.environ.get("CXX", "g++"), "-std=c++17", "-Iinclude", "-Itests/docs", "-Wall", "-Wextra", "-Werror"]
UNUSED = ["-Wno-unused-variable", "-Wno-unused-but-set-variable"]
FAST = ["-O1", "-DNDEBUG"]  # A safety map takes minutes in a debug build.
GLOBAL = re.compile(r"^(?:#include|extern template) .*", re.MULTILINE)
FUNCTION = re.compile(r"^(?:[\w:<>,*&]+ )+[\w:]+\([^;{}\[]*\) \{", re.MULTILINE)


class Failure(Exception):
    pass


def run(place, command, folder=ROOT, source=None):
    """Returns what the command prints. A string goes to the shell."""
    done = subprocess.run(command, shell=isinstance(command, str), cwd=folder, input=source or "", text=True,
                          capture_output=True, timeout=600)
    if done.returncode != 0:
        raise Failure(f"{place}: exit status {done.returncode}\n{done.stdout}{done.stderr}")
    return done.stdout


def expect(block, printed):
    if printed.strip("\n") != block.code.strip("\n"):
        lines = difflib.unified_diff(block.code.splitlines(), printed.splitlines(), "stated", "printed", lineterm="")
        raise Failure(f"{block.place}: the program prints something else\n" + "\n".join(lines))


def kind_of(block):
    if block.language != "cpp" or block.page == TUTORIAL or block.note.startswith("not compiled: "):
        return None
    if "int main(" in block.code:
        return "program"
    if "TEST_CASE(" in block.code or block.page == TESTING:
        return "test"
    return None if block.note.startswith("from ") else "fragment"


def blocks_that_are(kind):
    return [block for page in PAGES for block in blocks_of(page) if kind_of(block) == kind]


def joined(blocks, wrap):
    """One source file, with each page in a namespace of its name. What must be global goes to the top."""
    source = ""
    for block in blocks:
        source += "".join(f"{line}\n" for line in GLOBAL.findall(block.code))
    for block in blocks:
        if block.note == "at file scope":
            source += block.located()
            continue
        source += f"namespace {block.page.stem.lower()}_page {{\n{wrap(block, GLOBAL.sub('', block.located()))}}}\n"
    return source


def links(_folder):
    faults, count = [], 0
    for page in PAGES:
        for line, link in links_of(page):
            if re.match(r"\w+:", link):
                continue
            count += 1
            path, _, anchor = link.partition("#")
            target = page.parent / path if path else page
            if not target.exists() or (anchor and target.suffix == ".md" and anchor not in anchors_of(target)):
                faults.append(f"{page.relative_to(ROOT)}:{line}: nothing is at {link}")
        for block in blocks_of(page):
            if block.language not in LANGUAGES:
                faults.append(f"{block.place}: mark the block as one of {', '.join(sorted(LANGUAGES))}")
            if block.note.startswith("from "):
                original = (ROOT / block.note[len("from "):]).read_text(encoding="utf-8")
                if not all(paragraph in original for paragraph in block.code.split("\n\n")):
                    faults.append(f"{block.place}: the block is not {block.note}")
    if faults:
        raise Failure("\n".join(faults))
    return count


def fragments(_folder):
    def wrap(block, code):
        return code if FUNCTION.search(block.code) else f"void line_{block.line}() {{\n{code}}}\n"

    blocks = blocks_that_are("fragment")
    engines = ["-isystem", "/usr/include/bullet"]
    run("fragments", [*COMPILE, *engines, *UNUSED, "-fsyntax-only", "-xc++", "-"],
        source='#include "prelude.hpp"\n' + joined(blocks, wrap))
    return len(blocks)


def programs(folder):
    blocks = blocks_that_are("program")
    for block in blocks:
        run(block.place, [*COMPILE, "-xc++", "-", "-o", folder / "program"], source=block.located())
        printed = run(block.place, [folder / "program"])
        after = [other for other in blocks_of(block.page) if other.line > block.line]
        if after and after[0].language == "text":
            expect(after[0], printed)
    return len(blocks)


def tests(folder):
    blocks = blocks_that_are("test")
    whole = joined([block for block in blocks if block.page != TESTING], lambda _block, code: code)
    steps = "".join(block.located() for block in blocks if block.page == TESTING)
    run("tests", [*COMPILE, "-xc++", "-", "-o", folder / "tests", "-lCatch2WithMain", *UNUSED, *FAST],
        source=f'#include "test_prelude.hpp"\n{whole}TEST_CASE("testing.md") {{\n{steps}}}\n')
    run("tests", [folder / "tests"])
    return len(blocks)


def tutorial(folder):
    """A block's first line names its file. Each `text` block is the output of the last command given."""
    commands, count = [], 0
    for block in blocks_of(TUTORIAL):
        if block.language == "sh":
            commands = block.code.splitlines()
        elif block.language == "text":
            expect(block, [run(block.place, command, folder) for command in commands][-1])
            count += 1
        elif header := re.match(r"(?://|#) (Add to the end of )?(\w+\.\w+)\n", block.code):
            with open(folder / header[2], "a" if header[1] else "w", encoding="utf-8") as file:
                text = block.located() if block.language == "cpp" else block.code
                file.write(text.replace("/path/to/wary", str(ROOT)))
        else:
            raise Failure(f"{block.place}: the first line must name a file")
    return count


def passes(part):
    with tempfile.TemporaryDirectory() as folder:
        try:
            count = part(Path(folder))
            if count == 0:
                raise Failure("found nothing to check")
        except Failure as failure:
            print(f"{part.__name__}: FAILED\n{failure}", flush=True)
            return False
    print(f"{part.__name__}: {count} checked", flush=True)
    return True


def main():
    parts = {part.__name__: part for part in (links, tutorial, fragments, tests, programs)}
    if not set(sys.argv[1:]) <= set(parts):
        sys.exit(f"the parts are: {', '.join(parts)}")
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(passes, [parts[name] for name in sys.argv[1:] or parts]))
    sys.exit(0 if all(results) else 1)


if __name__ == "__main__":
    main()
