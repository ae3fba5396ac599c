"""Slow, obvious twins of the corn solvers. They share no code with them."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import factorial, prod


def all_routes(maze):
    links = {frozenset(pair) for pair in maze.links}

    def extend(cells):
        if maze.marks[cells[-1]] == "E":
            yield cells
            return
        for cell in maze.marks:
            if cell not in cells and frozenset((cell, cells[-1])) in links:
                yield from extend([*cells, cell])

    return list(extend([cell for cell, mark in maze.marks.items() if mark == "S"]))


@cache
def throws(dice):
    return [
        (faces, Fraction(factorial(dice), prod(map(factorial, Counter(faces).values())) * 6**dice))
        for faces in combinations_with_replacement(range(1, 7), dice)
    ]


def take(hand, space, match):
    fitting = [d for d in hand if (d % 2 == space % 2 if match == "parity" else d == space)]
    if fitting:
        hand.remove(fitting[0])
    return bool(fitting)


def rolls(faces, strategy, order="forward", match="exact", wilds=0, banking=True, spare=0):
    spaces = tuple(faces[::-1] if order == "backward" else faces)
    if match == "same":
        spaces = (4,) * len(spaces)

    def choices(open_spaces, throw):
        hand, filled = list(throw), []
        for index, space in enumerate(open_spaces):
            if take(hand, space, match):
                filled.append(index)
            elif (strategy == "plain" or not banking) and order != "any":
                break
        sizes = range(len(filled) + 1) if strategy == "best" else [len(filled)]
        if banking or order == "any":
            keeps = [kept for size in sizes for kept in combinations(filled, size)]
        else:
            keeps = [filled[:size] for size in sizes]
        return frozenset(
            tuple(space for index, space in enumerate(open_spaces) if index not in kept)
            for kept in keeps
        )

    @cache
    def expected(open_spaces):
        if len(open_spaces) <= wilds:
            return 0.0
        outcomes = Counter()
        for throw, chance in throws(len(open_spaces) + spare):
            outcomes[choices(open_spaces, throw)] += float(chance)
        value, before = 0.0, -1.0
        while value - before > 1e-11:
            before = value
            value = 1 + sum(
                chance * min(before if left == open_spaces else expected(left) for left in options)
                for options, chance in outcomes.items()
            )
        return value

    return expected(spaces)
