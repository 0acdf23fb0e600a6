"""Renders a log in the markups of the sites where players post logs, escaping their text."""

import html
import re
from collections.abc import Callable, Iterable, Iterator

from scion.rules.values import Record
from scion.world.text.document import Block
from scion.world.text.render.lines import labelled
from scion.world.text.storytelling.logs import LogEntry

_MARKDOWN_INLINE = re.compile(r"[\\`*_\[\]{}#]")
_MARKDOWN_BLOCK = re.compile(r"^(\d+(?=[.)])|(?=[-+]))")
# Not every dialect lets a backslash escape these.
_MARKDOWN_BY_ENTITY = re.compile(r"[|~$^]|^[=:]")
_ADDRESS = re.compile(r"(https?://[^\s<>\"]*[\w/=#~])")
_INDENT = re.compile(r"^\s+")


class Markup(Record):
    title: str
    extension: str
    literal: Callable[[str], str]
    """Escapes one line of text for this markup."""
    heading: str = "{}"
    struck: str = "{}"
    line_break: str = "\n"

    def document(self, heading: str, about: Iterable[Block], lines: Iterable[LogEntry]) -> str:
        title = self.heading.format(self.literal(heading))
        blocks = (title, self.line_break.join(map(self.literal, labelled(about))), self.part(lines))
        return "\n\n".join(filter(None, blocks)) + "\n"

    def part(self, lines: Iterable[LogEntry]) -> str:
        return "\n\n".join(block for line in lines for block in self._blocks(line))

    def _blocks(self, line: LogEntry) -> Iterator[str]:
        paragraphs = re.split(r"\n\s*\n", line.text)
        for place, paragraph in enumerate(paragraphs, 1):
            rows = [self.literal(row) for row in paragraph.split("\n") if row.strip()]
            if line.mark and line.number:
                rows = [*map(self.struck.format, rows)]
            if line.mark and place == len(paragraphs):
                rows.append(self.literal(f"({line.mark})"))
            yield self.line_break.join(rows)


def _entity(match: re.Match[str]) -> str:
    return f"&#{ord(match[0])};"


def _kept_indent(text: str) -> str:
    return _INDENT.sub(lambda indent: "&nbsp;" * len(indent[0].expandtabs(4)), text)


def _markdown(text: str) -> str:
    """Escape text for Markdown. A URL goes between < and >, since escapes would break its link."""
    parts = _ADDRESS.split(text.rstrip())
    parts[::2], parts[1::2] = map(_markdown_words, parts[::2]), map("<{}>".format, parts[1::2])
    return _kept_indent("".join(parts))


def _markdown_words(text: str) -> str:
    text = _MARKDOWN_INLINE.sub(r"\\\g<0>", html.escape(text, quote=False))
    return _MARKDOWN_BY_ENTITY.sub(_entity, _MARKDOWN_BLOCK.sub(r"\1\\", text))


def _wikidot(text: str) -> str:
    # Nothing escapes an at sign between @@ and @@; between @< and >@, entities do.
    if "@" in text:
        return "@<" + re.sub(r"[^\w\s,.]|_", _entity, text) + ">@"
    return f"@@{text}@@"


def _mediawiki(text: str) -> str:
    return f"<nowiki>{_kept_indent(html.escape(text, quote=False))}</nowiki>"


MARKUPS = {
    "text": Markup("Plain text", "txt", str),
    "markdown": Markup("Markdown", "md", _markdown, "# {}", "~~{}~~", "  \n"),
    "wikidot": Markup("Wikidot", "wikidot.txt", _wikidot, "+ {}", "--{}--"),
    "mediawiki": Markup("MediaWiki", "wiki", _mediawiki, "== {} ==", "<s>{}</s>", "<br />\n"),
}
