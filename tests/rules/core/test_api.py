from pathlib import Path

MANUAL = Path(__file__).parents[3] / "docs" / "api.md"


def test_the_manuals_program_fights_to_the_end():
    program = MANUAL.read_text().partition("```python\n")[2].partition("```")[0]
    names = {}
    exec(program, names)
    assert any(one.health.serious == 10 for one in names["table"].characters.values())
