"""The package as somebody else gets it."""

import os
import shutil
import subprocess
import sys
import zipfile

import pytest

from tests.harness.template import REPOSITORY

PACKAGES = ["commands", "rules", "server", "typeclasses", "web", "world"]


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *arguments], check=True)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, for a build leaves files behind."""
    copy = tmp_path_factory.mktemp("source")
    for package in PACKAGES:
        shutil.copytree(
            REPOSITORY / package, copy / package, ignore=shutil.ignore_patterns("__pycache__")
        )
    for file in ("pyproject.toml", "README.md"):
        shutil.copy(REPOSITORY / file, copy)
    return copy


@pytest.fixture(scope="module")
def wheel(source):
    pip("wheel", "--no-deps", "--wheel-dir", source / "dist", source)
    return next(source.glob("dist/*.whl"))


def test_the_wheel_holds_every_file(source, wheel):
    files = {
        f"scion/{file.relative_to(source)}"
        for package in PACKAGES
        for file in (source / package).rglob("*")
        if file.is_file()
    }
    assert files - set(zipfile.ZipFile(wheel).namelist()) == set()


def test_installed_from_the_wheel_it_runs_from_any_folder(wheel, stopped_game, tmp_path):
    site = tmp_path / "site"
    pip("install", "--no-deps", "--target", site, wheel)
    environment = stopped_game.environment | {"PYTHONPATH": str(site), "PATH": os.defpath}

    for command in ("start", "reload"):
        scion = [site / "bin/scion", command, stopped_game.folder.path]
        subprocess.run(scion, cwd=tmp_path, env=environment, check=True)

    code = "py import scion.server as package; self.msg(package.__file__)"
    assert str(site) in stopped_game.log_in().send(code)


def test_the_program_loads_without_django():
    code = "import sys, scion.server.cli; print('django' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
