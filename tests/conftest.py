"""Sets Evennia up before any test module imports it. tests/rules/pytest.ini opts out."""

import gc
import os
from unittest.mock import patch

import django
import evennia

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

# Evennia reads its clock's offset as it loads, and the test database does not exist yet.
with patch("evennia.server.manager.ServerConfigManager.conf", return_value=0):
    evennia._init()

# Evennia collects garbage whenever it empties its caches, which every test of a command does.
gc.freeze()

pytest_plugins = ["tests.harness.fixtures"]
