"""Template filters that render documents and texts: `{{ document|html }}`, `{{ text|inline }}`."""

from django import template
from django.utils.safestring import mark_safe

from scion.web.pages.line import drawing
from scion.world.text.document import Document, Line
from scion.world.text.render import html

register = template.Library()


@register.filter(name="html")
def as_html(document: Document) -> str:
    return mark_safe(html.html(document))


@register.filter
def inline(text: Line) -> str:
    return mark_safe(html.inline(text))


register.filter(drawing)
