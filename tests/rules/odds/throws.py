"""Every way that dice can fall, ignoring their order."""

from collections import Counter
from itertools import combinations_with_replacement
from math import factorial, prod


def throws(count, chances):
    """Each set of faces with its chance, given the chance of each face."""
    for faces in combinations_with_replacement(chances, count):
        each = (chances[face] ** times / factorial(times) for face, times in Counter(faces).items())
        yield faces, factorial(count) * prod(each)
