"""Sets Evennia up before any test module imports it. tests/rules/pytest.ini opts out."""

import os

import django
import evennia

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
evennia._init()

pytest_plugins = ["tests.harness.fixtures"]
