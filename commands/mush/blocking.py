"""The `+block` and `+unblock` commands."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from evennia.accounts.models import AccountDB
from evennia.objects.models import ObjectDB

from scion.commands.mush.base import PlayerCommand
from scion.commands.mush.players import (
    find_player,
    is_visible,
    player_called,
    sessions_seen_by,
    split_names,
)
from scion.rules.values import Refusal, exactly, listed, pick
from scion.world.runtime.blocks import Block, blocks_of, is_openly_played, player_of, save_blocks
from scion.world.runtime.masks import characters_are_known, has_masks, shown_name
from scion.world.runtime.messaging import is_staff
from scion.world.store import is_character


class Blocking(PlayerCommand):
    """
    Take no pages, mail, whispers or invitations from someone

    Usage:
      +block <name>[, <name>...]
      +block                        lists whom you have blocked
      +unblock <name>[, <name>...]

    It holds for all of their characters. They are told only when they try
    to reach you. Staff can always reach you, and you still see what is said
    in a room or on a channel. To report someone, use +request.

    Examples:
      +block ben
      +block
      +unblock ben
    """

    key = "+block"
    aliases = ["+unblock"]
    help_category = "Comms"

    def answer(self, switch: str) -> Iterator[str]:
        blocks = _by_name(blocks_of(self.caller))
        if not self.args or (self._lifts and not blocks):
            yield _listing(blocks)
        elif self._lifts:
            typed = split_names(self.args, lambda name: exactly(name, blocks)) or [""]
            names = dict.fromkeys(pick(name, blocks, "blocked player") for name in typed)
            save_blocks(
                self.caller, (one for name in blocks if name not in names for one in blocks[name])
            )
            yield f"You have unblocked {listed(names)}."
        else:
            typed = split_names(self.args, self._named_exactly) or [""]
            added = [block for name in typed for block in self._blocks_on(name)]
            save_blocks(self.caller, [*(one for ones in blocks.values() for one in ones), *added])
            yield from (self._outcome(*named) for named in _by_name(added).items())

    @property
    def _lifts(self) -> bool:
        return "unblock" in self.cmdstring.lower()

    @property
    def _is_open(self) -> bool:
        return is_openly_played(self.character, self.caller) if self.character else False

    def _named_exactly(self, name: str) -> Any:
        return player_called(name, self.caller) or self._character_called(name)

    def _blocks_on(self, name: str) -> list[Block]:
        account = player_called(name, self.caller)
        # A mask is found by any part of it, which might be a player's name by chance.
        character = None if account and has_masks() else self._character_called(name)
        if not (account or character):
            account = find_player(name, self.caller)
        blocks = [Block(self._blockable(account).id)] if account else []
        if character and (player := player_of(character)):
            is_known = player == account or characters_are_known()
            if is_known or player == self.caller:
                self._blockable(player)
            alias = "" if is_known else shown_name(character, self.character)
            alone = self.character and not self._is_open
            blocks.append(Block(player.id, alias, self.character.id if alone else None))
        if not blocks:
            raise Refusal(f"Nobody plays {shown_name(character, self.character)}.")
        return blocks

    def _blockable(self, account: Any) -> Any:
        if account == self.caller:
            raise Refusal("You cannot block yourself.")
        if is_staff(account):
            raise Refusal(f"{account.key} is staff, and staff cannot be blocked.")
        return account

    def _character_called(self, name: str) -> Any:
        """Find a character by their whole name or, with masks, as `+where` shows them."""
        if not has_masks():
            return next(filter(is_character, ObjectDB.objects.filter(db_key__iexact=name)), None)
        if self.character is None:
            return None
        playing = {session.puppet for session in sessions_seen_by(self.caller)} - {None}
        seen = [one for one in playing if is_visible(one, self.character)]
        found = self.character.search(name, candidates=seen, quiet=True)
        if len(found) > 1:
            names = listed(sorted(shown_name(one, self.character) for one in found), "or")
            raise Refusal(f"That could be {names}. Type more of it.")
        return found[0] if found else None

    def _outcome(self, name: str, blocks: list[Block]) -> str:
        shielded = {block.shielded for block in blocks}
        if None not in shielded:
            return (
                f"{self.character.key} takes no whispers or invitations from {name} now. If a "
                "player pages or mails you, +block the name that they use there."
            )
        if len(shielded) > 1 or self._is_open or characters_are_known():
            return f"You take no pages, mail, whispers or invitations from {name} now."
        return (
            f"You take no pages or mail from {name} now. To stop whispers and invitations, "
            "+block their character as you see them."
        )


def _by_name(blocks: list[Block]) -> dict[str, list[Block]]:
    """Group blocks by the name that their maker knows. Those on deleted accounts are dropped."""
    accounts = AccountDB.objects.filter(id__in=[block.sender for block in blocks])
    usernames, named = dict(accounts.values_list("id", "username")), defaultdict(list)
    for block in blocks:
        if block.sender in usernames:
            named[block.alias or usernames[block.sender]].append(block)
    return dict(named)


def _listing(blocks: dict[str, list[Block]]) -> str:
    if not blocks:
        return "You have blocked nobody. +block <name> does."
    return f"You have blocked {listed(sorted(blocks, key=str.casefold))}. +unblock <name> ends one."
