"""Lines that nobody would type, from a seed. CI runs a few, and `make fuzz` very many."""

import gc
import os
import re
import time
from contextlib import contextmanager

LONGEST_LINE = 19_900
"""The complete game refuses a line of over 20,000 characters."""
SLOW_MS = float(os.environ.get("SCION_SLOW_MS", "inf"))

WORDS = "ana cy thug me thug* dex melee legend wp stunt vs until with and all none on guard misc"
SIGNS = "0 1 3 -1 501 3L 2s x3 #1 #9 99999999999999999999 = , ; : / + - ( ) * % %r"
HOSTILE = ["|r", "{x}", "$eval(1)", "é", "\N{SUPERSCRIPT TWO}", "\x00", "\x1b[31m", " ", "x" * 300]
SLIPS = WORDS.split() + SIGNS.split() + HOSTILE
REPEATED = [
    *" \t\xa019aex:=,;/+-()[]*.#|_'\"&%●é",
    "1 ",
    "a ",
    ": ",
    "+1",
    "a,",
    "1,",
    "()",
    " and",
]


def lines_wanted(name, usual):
    return int(os.environ.get(name, usual))


def mangled(line, chance, keep=0):
    """With a few slips past its first pieces; one time in four, with a long run of something."""
    pieces = re.findall(r"[\w+/]+|.", line + " ", re.DOTALL)
    slips = [chance.choice(SLIPS) for _ in range(chance.randint(0, 3))]
    if chance.random() < 0.25:
        unit = chance.choice(REPEATED)
        length = chance.choice([150, 900, LONGEST_LINE - len(line) - len("".join(slips))])
        slips.append(unit * (length // len(unit)) + chance.choice(["", "1x", "x", "!"]))
    for slip in slips:
        place = chance.randint(min(keep, len(pieces)), len(pieces))
        pieces[place : place + chance.randint(0, 1)] = [slip]
    return "".join(pieces)


class Stopwatch:
    """Notes what took longer than SCION_SLOW_MS of processor time, if that is set."""

    def __init__(self, clock=time.process_time):
        self.slow, self._clock, self._left_out = [], lambda: clock() - self._left_out, 0

    def leaving_out(self, work):
        """Wrap work that a real game does in another process, so that its time does not count."""

        def untimed(*args):
            start = self._clock()
            try:
                return work(*args)
            finally:
                self._left_out += self._clock() - start

        return untimed

    @contextmanager
    def timing(self, line):
        gc.disable()  # A collection's pause is not the line's doing.
        start = self._clock()
        try:
            yield
        finally:
            spent = 1000 * (self._clock() - start)
            gc.enable()
        if spent > SLOW_MS:
            self.slow.append((round(spent), re.sub(r"(.{1,4}?)\1{9,}", r"<\1...>", line)[:150]))

    def check(self):
        assert not self.slow, sorted(self.slow, reverse=True)[:50]
