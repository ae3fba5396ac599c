"""Times one fight at a time, as the studio asks for them. Each side has two random abilities."""

import time
from random import Random
from statistics import quantiles
from typing import Any

from authoring.chance.dice import parse_dice
from authoring.games.dungeon.abilities import Ability
from authoring.games.dungeon.combat import Stats
from authoring.games.dungeon.duels.odds import fight

_DICE = ("d6", "d6+1", "2d4", "d8", "d10", "d12")


def timings(count: int = 400) -> str:
    luck, times = Random(0), []
    for _ in range(count + 1):
        hero, monster = _fighter(luck, 35, 62), _fighter(luck, 8, 36)
        began = time.process_time()
        fight(hero, monster)
        times.append(1000 * (time.process_time() - began))
    cuts = quantiles(times[1:], n=100)  # The first loads numpy.
    return f"median {cuts[49]:.0f} ms, 99% within {cuts[98]:.0f} ms, worst {max(times[1:]):.0f} ms"


def _fighter(luck: Random, least: int, most: int) -> Stats:
    attack, defense = map(parse_dice, luck.choices(_DICE, k=2))
    return Stats(luck.randint(least, most), attack, defense, (_ability(luck), _ability(luck)))


def _ability(luck: Random) -> Ability:
    fields: dict[str, Any] = {"below": luck.randint(5, 25)} if luck.random() < 0.3 else {}
    if luck.random() < 0.3:
        fields[luck.choice(["attack", "defense", "damage", "armour"])] = luck.randint(1, 3)
    else:
        fields["when"] = luck.choice(["fight-start", "wins-exchange", "loses-exchange", "turn-end"])
        fields[luck.choice(["strike", "poison", "heal"])] = luck.randint(1, 4)
        fields["roll"] = luck.choice([1, 1, 1, 1, 3, 5])
        fields["uses"] = luck.choice([None, None, None, None, 1, 2, 3])
    return Ability.of(fields)


if __name__ == "__main__":
    print(timings())
