import subprocess
import sys

import pytest
from click.testing import CliRunner

from scion.server.cli import main

ANA = "name: Ana\ntraits: {Dexterity: 3, Melee: 4, Athletics: 2, Legend: 2}\ngear: {katana: }\n"
OGRE = '"ogre=attack 40, damage 60L, dodge 40"'


@pytest.fixture
def scion(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ana.yaml").write_text(ANA)
    (tmp_path / "bad.yaml").write_text("name: Ana\ntraits: {Luck: 3}\n")
    return lambda line: CliRunner().invoke(main, f"forecast --runs 5 {line}")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        (
            f"ana.yaml duelist vs {OGRE} 'thrall x3, extra'",
            "foes' side wins 100%: ogre and thrall1 to",
        ),
        (f"ana.yaml duelist vs {OGRE}", "duelist falls 100%"),
        (f"ana.yaml {OGRE}", "Forecast: 5 runs"),
        (f"ana.yaml vs {OGRE} thug --tune thug=50%", "It cannot be done with thug alone"),
        ("ana.yaml vs 'thug x9, extra' --tune thugs", "+battle/remove thug"),
        ("ana.yaml vs 'thug, place 900'", "band wins 100%"),
        ("ana.yaml vs ana.yaml", "Ana2 falls"),
        ("ana.yaml vs thug --system Overhaul", "Overhaul: Forecast"),
        ("ana.yaml vs thug --rule dice_system=overhaul", "Overhaul: Forecast"),
        ("ana.yaml vs thrall x3", "thrall1 to thrall3"),
        ("ana.yaml vs 'imp=attack 2, damage 1L'", "imp cannot hit Ana"),
        ("ana.yaml vs 'imp=attack 2, damage 1L' --rule hit_on_dv=on", "imp can hardly hit Ana"),
    ],
)
def test_a_fight_from_files(scion, line, told):
    result = scion(line)
    assert result.exit_code == 0
    assert told in result.stdout


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ana.yaml", "Put vs between"),
        ("ana.yaml vs thug --tune ana", "Ana is no foe"),
        ("ana.yaml thug vs", "Put vs between"),
        ("anna.yaml vs thug", "anna.yaml"),
        ("bad.yaml vs thug", "bad.yaml: sheet"),
        ("ana.yaml vs gargoyle", 'no template called "gargoyle"'),
        ("ana.yaml vs thug --rule luck=on", 'no house rule called "luck"'),
    ],
)
def test_a_failure_names_its_cause(scion, line, cause):
    result = scion(line)
    assert result.exit_code != 0
    assert cause in result.stderr


def test_neither_it_nor_the_games_forecaster_loads_django():
    script = (
        "import sys, scion.world.forecaster; from scion.server.cli.forecast import forecast;"
        "forecast(['thug', 'cop', '--runs=2'], standalone_mode=False);"
        "assert 'django' not in sys.modules"
    )
    assert b"2 runs" in subprocess.check_output([sys.executable, "-c", script])
