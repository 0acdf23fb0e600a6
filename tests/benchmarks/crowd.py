"""Many players rolling at once. Each waits for their result before they roll again."""

import heapq
import selectors
from collections import Counter
from math import inf
from time import perf_counter
from typing import NamedTuple

from tests.benchmarks.players import Player
from tests.benchmarks.venues import ROOM_SIZE, at_once
from tests.harness.telnet import PATIENCE_SECONDS


class Round(NamedTuple):
    waits: list[float]
    """In milliseconds, for each roll that was answered."""
    seconds: float
    lost: int
    """Results that did not reach someone in the room, the roller included."""


def play_round(venue, count, *, seconds, pause=lambda: 0, most_rolls=inf):
    """`pause` gives the seconds that a player lets pass before each roll."""
    players = venue.seat(count)
    answers = [venue.answer_to(player) for player in players]
    waits, waiting, rolls_in_room = [], {}, Counter()
    with selectors.DefaultSelector() as selector:
        for seat, player in enumerate(players):
            selector.register(player, selectors.EVENT_READ, seat)
        start = now = perf_counter()
        end = start + seconds
        due = sorted((start + pause(), seat) for seat in range(count))
        while (due or waiting) and now < end + PATIENCE_SECONDS:
            if due and (due[0][0] > end or len(waits) + len(waiting) >= most_rolls):
                due.clear()
            elif due and due[0][0] <= now:
                _, seat = heapq.heappop(due)
                waiting[seat] = perf_counter(), len(players[seat].heard)
                rolls_in_room[seat // ROOM_SIZE] += 1
                players[seat].write(venue.roll)
            else:
                for ready, _ in selector.select(due[0][0] - now if due else 1):
                    player, seat = ready.fileobj, ready.data
                    player.listen()
                    if seat in waiting and answers[seat].search(player.heard, waiting[seat][1]):
                        now = perf_counter()
                        waits.append(1000 * (now - waiting.pop(seat)[0]))
                        heapq.heappush(due, (now + pause(), seat))
            now = perf_counter()
    lost = sum(
        rolls_in_room[seat // ROOM_SIZE] - heard.count(venue.any_result)
        for seat, heard in enumerate(at_once(Player.all_heard, players))
    )
    return Round(waits, now - start, lost)
