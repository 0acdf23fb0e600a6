"""The complete game's `help`, which fits Evennia's own topics and index to the screen too."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from evennia.commands.command import Command
from evennia.commands.default.help import CmdHelp
from evennia.help.utils import parse_entry_for_subcategories
from evennia.utils.utils import dedent

from scion.commands.help.overview import EXPLAINS, NEW_HERE, overview
from scion.commands.help.topics import FittedHelp, help_document, help_markup
from scion.rules.values.limits import MAX_NAME
from scion.rules.values.text import Command as Typed
from scion.rules.values.text import Text
from scion.world.runtime.clients import HELP, options_for
from scion.world.text.document import Document, Heading, Paragraph, Phrase, Role, Tone

LEAD = Text(
    "{} Type {}, which shows where to start and what each of the game's commands is for.",
    NEW_HERE,
    Typed("help scion"),
)


class Help(FittedHelp, CmdHelp):
    """
    Read about a command or a topic

    Usage:
      help           every topic
      help scion     where to start, and the game's commands by task
      help <topic>   a command, with or without its +, or a category

    Example:
      help roll
    """

    saves_through_evennia = False
    found: Any = None

    def parse(self) -> None:
        super().parse()
        self.topic: str = self.topic[:MAX_NAME]  # Searching for a whole paste takes half a second.
        self.found = None

    def do_search(self, query: str, entries: list[Any], search_fields: Any = None) -> Any:
        self.found, others = _command_named(query, entries), []
        if not self.found:
            self.found, others = super().do_search(query, entries, search_fields)
        if isinstance(self.found, Command):
            # What follows the slash in `help +sheet/set` is a switch, and no subtopic.
            known = _subtopics_of(self.found)
            self.subtopics[:] = [one for one in self.subtopics[:1] if any(one in k for k in known)]
        return self.found, others

    def format_help_entry(
        self,
        topic: str = "",
        help_text: str = "",
        aliases: Iterable[str] | None = None,
        suggested: Iterable[str] | None = None,
        subtopics: Iterable[str] | None = None,
        click_topics: bool = True,
    ) -> str:
        if isinstance(self.found, Command):  # Evennia has taken the + off its names.
            _, slash, subtopic = topic.partition("/")
            topic, aliases = self.found.key + slash + subtopic, sorted(self.found.aliases)
        also = Text("also {}", Text.join(map(Typed, aliases), ", ")) if aliases else ""
        top: Document = [Heading(f"Help for {topic}" if topic else "No help found", also)]
        more = _listing("Subtopics", [f"{topic}/{one}" for one in subtopics or ()])
        more += _listing("See also", suggested or ())
        if isinstance(self.found, Command):
            part = f"\n{help_text}" if _subtopics_of(self.found) else self.found.__doc__
            top += help_document(part or "")
        elif not self.found:
            top.append(Text("{} {} lists the topics.", help_text.partition("\n")[0], Typed("help")))
        # A builder's lines and colours stay as they were written.
        written = "" if isinstance(self.found, Command | None) else dedent(help_text.strip("\n"))
        parts = (help_markup(top, self.caller), written, help_markup(more, self.caller))
        return "\n".join(filter(None, parts))

    def format_help_index(
        self,
        cmd_help_dict: Any = None,
        db_help_dict: Any = None,
        title_lone_category: bool = False,
        click_topics: bool = True,
    ) -> str:
        if title_lone_category and "scion" in cmd_help_dict and not db_help_dict["scion"]:
            return help_markup(overview(self.cmdset), self.caller)
        document: Document = [Heading("Help", EXPLAINS)]
        document += [] if title_lone_category else [Paragraph(LEAD, Role.PROSE)]
        for category in sorted({*cmd_help_dict, *db_help_dict}):
            topics = [*cmd_help_dict.get(category, ()), *db_help_dict.get(category, ())]
            document += _listing(category.title(), topics)
        return help_markup(document, self.caller)

    def strip_cmd_prefix(self, key: str, all_keys: Any) -> str:
        """Keep a command's + or @, as the manual and the game's messages do."""
        return key

    def msg_help(self, text: str, **_: Any) -> None:
        """Send help without Evennia's pager, which would capture the commands `p`, `n` and `e`."""
        self.msg((text + "|n", dict(HELP)), options=options_for(self.caller.sessions.all()))


def _subtopics_of(command: Command) -> list[str]:
    return list(filter(None, parse_entry_for_subcategories(command.__doc__ or "")))


def _listing(title: str, topics: Iterable[str]) -> Document:
    # They have the names that this game gives them already.
    names = Text.join((Phrase(one, Tone.ACCENT) for one in sorted(set(topics), key=_bare)), ", ")
    return (
        ["", Paragraph(f"{title}:", Role.TITLE), Paragraph(names, Role.PROSE, 1)] if names else []
    )


def _command_named(query: str, entries: list[Any]) -> Command | None:
    """Find a command by name. Evennia's search misses `;`, and takes `+system` for a category."""
    commands = [one for one in entries if isinstance(one, Command)]
    others = {one.key.lower() for one in entries if not isinstance(one, Command)}
    for spelt in (str,) if query in others else (str, _bare):
        for command in commands:
            if spelt(query) in map(spelt, (command.key, *command.aliases)):
                return command
    return None


def _bare(name: str) -> str:
    return name.lstrip(settings.CMD_IGNORE_PREFIXES)
