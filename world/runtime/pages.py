"""Finding the pages that players have sent each other, which are kept as Evennia keeps them."""

from typing import Any

from evennia.comms.models import Msg

TAG = ("page", "comms")
_TAGGED = {"db_tags__db_key": TAG[0], "db_tags__db_category": TAG[1]}


def pages_to(account: Any) -> Any:
    return Msg.objects.get_messages_by_receiver(account).filter(**_TAGGED).order_by("-id")


def pages_from(account: Any) -> Any:
    return Msg.objects.get_messages_by_sender(account).filter(**_TAGGED).order_by("-id")
