import re
import subprocess
import sys

import click
import pytest
from click.testing import CliRunner

from scion.server.cli.dice import COMMANDS


def scion(line):
    return CliRunner().invoke(click.Group(commands=COMMANDS), line)


def test_a_roll_counts_its_faces():
    output = scion("roll 9 -2 +1s vs 3").output.replace("\n  ", " ")
    total, faces = re.fullmatch(r".* 7 dice: (\d+) success.* \(([\d ]+)\)\n", output).groups()
    faces = list(map(int, faces.split()))
    assert len(faces) == 7
    assert int(total) == 1 + sum(face >= 7 for face in faces) + faces.count(10)


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("odds 2 vs 2", "2 dice at difficulty 2: 28.0% to succeed, 11.0% to botch."),
        ("odds --system WoD 1", "49.0% to succeed"),
        ("odds '1 vs 1, adps'", "22.2% to win"),
        ("roll 3 vs 2 --system adps", "The GM rolls 2 dice"),
        ("roll 3 vs 7, wod", "target 7"),
    ],
)
def test_each_system(line, expected):
    result = scion(line)
    assert result.exit_code == 0
    assert expected in result.output


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("roll dex+melee", "no sheet"),
        ("roll 5, wp", "no sheet"),
        ("odds 501", "500 dice"),
        ("odds 5 --system gurps", "gurps"),
        ("roll", "POOL"),
    ],
)
def test_a_failure_names_its_cause(line, cause):
    result = scion(line)
    assert result.exit_code != 0
    assert cause in result.stderr


@pytest.mark.parametrize("command", ["roll", "odds"])
def test_django_is_never_loaded(command):
    script = (
        f"import sys; from scion.server.cli.dice import {command};"
        f"{command}(['7'], standalone_mode=False); assert 'django' not in sys.modules"
    )
    assert b"7 dice" in subprocess.check_output([sys.executable, "-c", script])
