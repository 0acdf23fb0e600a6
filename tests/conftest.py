"""Sets Evennia up before any test module imports it. tests/rules/pytest.ini opts out."""

import gc
import os
from unittest.mock import patch

import django
import evennia

gc.set_threshold(50_000)  # At Python's default, collecting takes a tenth of the time.

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()
# In a worker that inherited it, pytest-django would bar the database before Evennia had loaded.
del os.environ["DJANGO_SETTINGS_MODULE"]

# Evennia reads its clock's offset as it loads, and the test database does not exist yet.
with patch("evennia.server.manager.ServerConfigManager.conf", return_value=0):
    evennia._init()

pytest_plugins = ["tests.harness.fixtures", "tests.harness.scheduling"]
