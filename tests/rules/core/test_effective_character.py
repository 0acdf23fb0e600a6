"""Formulas read `effective_sheet`. The stored `sheet` lacks whatever raises a trait just now."""

import ast
from pathlib import Path

import scion.rules

RULES = Path(scion.rules.__file__).parent
# Where the stored sheet is the subject: it is defined, edited, priced, read from text or written.
STORED = (
    "state/character.py",
    "state/table.py",
    "engine/rights.py",
    "state/birthrights.py",
    "notation/",
    "chargen/",
    "forecast/knobs.py",
    "mechanics/storytelling/admin.py",
    *(f"mechanics/characters/{name}.py" for name in ("editing", "experience")),
    *(f"mechanics/characters/{name}.py" for name in ("points", "proving", "requests")),
    "mechanics/powers/using.py",
    "systems/adps/",
)


def test_no_formula_reads_the_stored_sheet():
    readers = {
        f"{name}:{node.lineno}"
        for path in RULES.rglob("*.py")
        if not (name := path.relative_to(RULES).as_posix()).startswith(STORED)
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Attribute) and node.attr == "sheet"
    }
    assert readers == set()
