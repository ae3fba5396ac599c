"""What can be measured of a race, and held to a target."""

from collections.abc import Sequence
from functools import partial

from authoring.games.contract import Contest, Measure, Observed, Trials
from authoring.games.corn.model import Corn
from authoring.games.corn.race import RaceSupply, race_supply
from authoring.games.corn.simulate import STRATEGY, among_bots, speeds_of

_SECONDS = Measure(
    "round-seconds",
    None,
    "length of a round in seconds",
    ("Use mazes of less effort.", "Use mazes of more effort."),
)
_UPSETS = Measure(
    "slower-wins",
    None,
    "share of races that a slower player wins",
    ("Play more `rounds`, or use longer mazes.", "Play fewer `rounds`, or use shorter mazes."),
    is_share=True,
)
_CAVEAT = "The race's timing is a model, and has not been measured on people."


def contest(corn: Corn, trials: Trials) -> Contest | None:
    if not corn.mazes:
        return None
    speeds = speeds_of(trials)
    play = partial(_observe, race_supply(corn), speeds, trials.seed)
    return Contest([_SECONDS, _UPSETS], play, len(speeds), [_CAVEAT])


def _observe(supply: RaceSupply, speeds: Sequence[float], seed: int, number: int) -> Observed:
    race = among_bots(supply, speeds, seed, number)
    winners = race.winners()
    upset = sum(speeds[seat] < max(speeds) for seat in winners) / len(winners)
    lengths = [(_SECONDS.name, None, played.seconds) for played in race.rounds]
    return Observed([STRATEGY], [*lengths, (_UPSETS.name, None, upset)])
