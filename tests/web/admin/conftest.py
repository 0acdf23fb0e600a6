"""An admin who fills in the pages' own forms, in this process."""

from html import unescape

import pytest
from django.test import Client
from django.utils.html import strip_tags
from evennia.accounts.models import AccountDB

from scion.world.models import Sheet
from tests.harness.in_process import club

__all__ = ["club"]


class Admin:
    def __init__(self, account, committing):
        self.account = account
        self.client = Client()
        self.client.force_login(account)
        self._committing = committing

    def get(self, path, **query):
        return self.client.get(f"/admin/scion/{path}", query, follow=True)

    def post(self, path, **data):
        with self._committing(execute=True):
            return self.client.post(f"/admin/scion/{path}", data, follow=True)

    def read(self, path, **query):
        response = self.get(path, **query)
        assert response.status_code == 200
        return words(response)

    def open(self, path):
        """Open a form. Calling the result saves it with changes, and gives the page's words."""
        page = self.get(path)
        return lambda **changes: words(self.post(path, **sent(page, **changes)))

    def open_sheet(self, name):
        return self.open(f"sheet/{Sheet.objects.get(name=name).id}/change/")

    def act(self, action, *names, **more):
        chosen = list(Sheet.objects.filter(name__in=names).values_list("id", flat=True))
        return words(self.post("sheet/", action=action, _selected_action=chosen, **more))


def words(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())


def sent(page, **changes):
    """A page's form, as a browser sends it."""
    values = {field.name: field.value() for field in page.context["adminform"].form} | changes
    kept = {
        name: value for name, value in values.items() if value is not None and value is not False
    }
    return {name: str(value).replace("\n", "\r\n") for name, value in kept.items()}


@pytest.fixture
def make_admin(club, monkeypatch, django_capture_on_commit_callbacks):
    """With no reactor running, what is handed to its thread happens at once."""
    monkeypatch.setattr("twisted.internet.reactor.callFromThread", lambda call, *args: call(*args))

    def make(name, **flags):
        account = AccountDB.objects.create(username=name, is_staff=True, **flags)
        return Admin(account, django_capture_on_commit_callbacks)

    return make


@pytest.fixture
def odin(make_admin):
    return make_admin("Odin", is_superuser=True)
