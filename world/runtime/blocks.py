"""Who has blocked whom, and the checks that pages, mail, whispers and invitations make.

A block is always on a whole account. A blocked sender is told so, and could find someone's other
names by trying everybody. So a block shields only those of its maker's names that are openly one.
"""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from evennia.accounts.models import AccountDB

from scion.rules.values import NotAllowed, Text, check_limit
from scion.world.runtime.masks import characters_are_known, shown_name
from scion.world.runtime.messaging import is_staff

BLOCKS = "scion_blocks"
MOST_BLOCKS = 100


class Block(NamedTuple):
    sender: int
    """The id of the account that is blocked."""
    alias: str = ""
    """The character by whom its maker knows that account, if not by the account's own name."""
    shielded: int | None = None
    """The id of the one character whom it shields, or None for its maker's account."""


def blocks_of(account: Any) -> list[Block]:
    return [Block(*stored) for stored in account.attributes.get(BLOCKS, ())]


def save_blocks(account: Any, blocks: Iterable[Block]) -> None:
    stored = tuple(dict.fromkeys(map(tuple, blocks)))
    check_limit(len(stored), MOST_BLOCKS, "blocks")
    account.attributes.add(BLOCKS, stored)


def player_of(character: Any) -> Any:
    """Return a character's account, or None. While they are away, only their lock names it."""
    if character.account:
        return character.account
    owner = re.search(r"\bpid\((\d+)\)", character.locks.get("puppet"))
    return owner and AccountDB.objects.filter(id=owner[1]).first()


def is_openly_played(character: Any, account: Any) -> bool:
    """Return whether anyone can tell that this character is the account's."""
    return characters_are_known() or shown_name(character).casefold() == account.key.casefold()


def blocked_by(account: Any) -> set[int]:
    """Return the ids of the accounts whose pages and mail this one has blocked."""
    return {one.sender for one in blocks_of(account) if one.shielded is None}


def takes_messages(account: Any, sender: Any) -> bool:
    """Return whether an account takes pages and mail from another."""
    blocked = sender.id in blocked_by(account)
    if blocked and not any(map(is_staff, (sender, *sender.get_all_puppets()))):
        return False
    return bool(account.access(sender, "msg"))


def listens_to(character: Any, speaker: Any) -> bool:
    """Return whether a character takes whispers and invitations from another."""
    account, sender = player_of(character), player_of(speaker)
    if not (account and sender) or is_staff(speaker):
        return True
    shielded = {one.shielded for one in blocks_of(account) if one.sender == sender.id}
    openly = None in shielded and is_openly_played(character, account)
    return not (openly or character.id in shielded)


def unwilling(who: Any, outcome: str = "so nothing was sent") -> Text:
    return Text("{} takes no messages from you, {}.", who, outcome)


def all_willing(addressees: list[Any], sender: Any) -> list[Any]:
    for account in addressees:
        if not takes_messages(account, sender):
            raise NotAllowed(unwilling(account.key))
    return addressees


def those_to_answer(group: Iterable[Any], sender: Any) -> tuple[list[Any], list[str]]:
    """Return those of a group who take an answer, and a notice for each who is left out."""
    group = list(dict.fromkeys(group))
    others = [account for account in group if account != sender] or group
    willing = [account for account in others if takes_messages(account, sender)]
    left_out = [account.key for account in others if account not in willing]
    if left_out and not willing:
        raise NotAllowed(unwilling(left_out[0]))
    return willing, [str(unwilling(name, "and was left out")) for name in left_out]
