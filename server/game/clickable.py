"""Evennia's patterns for clickable links take cubic time on a line of links that never close.

Installed by naming this module in the plug-in modules of both the Server and the Portal.
"""

import re
from typing import Any

from evennia.server.portal import mxp
from evennia.utils.ansi import ANSIParser
from evennia.utils.text2html import TextToHTMLparser

_UP_TO_NEXT_MARK = r"((?:[^|]|\|(?!l[cute]))*+)"
COMMAND, URL = (
    re.compile(rf"\|l{kind}{_UP_TO_NEXT_MARK}\|lt{_UP_TO_NEXT_MARK}\|le") for kind in "cu"
)


def start_plugin_services(_service: Any) -> None:
    ANSIParser.mxp_sub = TextToHTMLparser.re_mxplink = mxp.LINKS_SUB = COMMAND
    ANSIParser.mxp_url_sub = TextToHTMLparser.re_mxpurl = mxp.URL_SUB = URL
