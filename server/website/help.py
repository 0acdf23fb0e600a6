"""The help pages: how to play, and the same topics as `help` has in the game."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from types import SimpleNamespace
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from evennia.commands.command import Command
from evennia.help.filehelp import FILE_HELP_ENTRIES
from evennia.help.models import HelpEntry
from evennia.help.utils import parse_entry_for_subcategories
from evennia.utils.ansi import strip_ansi
from evennia.utils.utils import class_from_module, dedent

from scion.commands.help.overview import FIRST_STEPS, GROUPS
from scion.commands.help.topics import help_document
from scion.rules.values.text import Text
from scion.server.website.home import telnet_address
from scion.server.website.slugs import slug_for
from scion.world.runtime.masks import with_command_names
from scion.world.text.render.html import html

# All that a command's locks ask of an account. A visitor reads what a new player could type.
NEWCOMER = SimpleNamespace(permissions=SimpleNamespace(all=lambda: ["player"]))


def index(request: HttpRequest) -> HttpResponse:
    topics = _topics(request.user)
    urls = {one.key: _url(one) for one in topics}
    keys = {key: str(with_command_names(Text(key))) for group in GROUPS.values() for key in group}
    groups = {
        title: [
            (keys[key], urls[keys[key]], words) for key, words in group.items() if keys[key] in urls
        ]
        for title, group in GROUPS.items()
    }
    grouped = {key for rows in groups.values() for key, *_ in rows}
    categories = defaultdict(list)
    for one in topics:
        if one.key not in grouped:
            categories[one.help_category.title()].append((one.key, _url(one)))
    start = [with_command_names(FIRST_STEPS)]
    context = {"start": start, "groups": groups, "categories": sorted(categories.items())}
    return render(request, "scion/help.html", context | telnet_address(request))


def topic(request: HttpRequest, category: str, topic: str) -> HttpResponse:
    topics = _topics(request.user)
    wanted = _address(category, topic)
    found = [one for one in topics if _url(one) == wanted]
    if not found:
        raise Http404
    urls = {one.key: _url(one) for one in topics if one not in found}
    # Names that differ only in their marks, as `desc` and `@desc` would, share a page.
    return render(request, "scion/topic.html", {"topics": [_shown(one, urls) for one in found]})


def _topics(account: Any) -> list[Any]:
    player = account if account.is_authenticated else NEWCOMER
    commands = (
        one
        for one in _commands()
        if one.auto_help and one.access(player, "cmd") and one.access(player, "read", default=True)
    )
    entries = [*FILE_HELP_ENTRIES.all(), *HelpEntry.objects.all()]
    written = (one for one in entries if one.access(account, "read", default=True))
    return sorted([*commands, *written], key=lambda one: slug_for(one.key))


@cache
def _commands() -> list[Command]:
    cmdsets = (settings.CMDSET_ACCOUNT, settings.CMDSET_CHARACTER)
    every = (one for path in cmdsets for one in class_from_module(path)().commands)
    return list({one.key: one for one in every}.values())


def _url(topic: Any) -> str:
    return _address(topic.help_category, topic.key)


def _address(category: str, key: str) -> str:
    return reverse("help-entry-detail", args=[slug_for(category), slug_for(key)])


def _shown(topic: Any, urls: dict[str, str]) -> dict[str, Any]:
    is_command = isinstance(topic, Command)
    whole = (topic.__doc__ or "") if is_command else topic.entrytext
    sections = [
        {"title": title, "html": html(with_command_names(help_document(f"\n{text}")), urls)}
        if is_command
        # A builder's lines stay as they were written.
        else {"title": title, "text": dedent(strip_ansi(text).strip("\n"))}
        for title, text in _sections(parse_entry_for_subcategories(whole))
    ]
    aliases = sorted(topic.aliases) if is_command else []
    return {"key": topic.key, "aliases": aliases, "sections": sections}


def _sections(subtopics: dict[Any, Any], title: str = "") -> Iterator[tuple[str, str]]:
    for name, part in subtopics.items():
        if isinstance(part, dict):
            yield from _sections(part, name)
        else:
            yield title, part
