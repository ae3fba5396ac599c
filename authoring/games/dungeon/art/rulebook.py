"""The rulebook's sections, and the order of their paragraphs and figures."""

from authoring.diagnostics import Phrase
from authoring.drawing.look import Look
from authoring.games.dungeon.art import diagrams
from authoring.games.dungeon.art.words import NUMBERS
from authoring.games.dungeon.model import Dungeon
from authoring.games.dungeon.rules import PUBLISHED
from authoring.games.grading import Grade
from authoring.press.piece import Figure, Section


def rulebook(dungeon: Dungeon, look: Look) -> list[Section]:
    def section(name: str, *body: int | Phrase | Figure) -> Section:
        """A number stands for that paragraph of the section's words."""
        parts = [
            look.say(f"rules-{name}-{part}", **NUMBERS) if isinstance(part, int) else part
            for part in body
        ]
        return Section(look.say(f"rules-{name}"), parts)

    return [
        section("aim", 1),
        section("pieces", 1, 2),
        section("setup", 1, *diagrams.setup(dungeon, look), 2, 3, 4),
        section("turn", 1, *diagrams.placing(dungeon, look), 2, 3),
        section("rooms", 1, 2, 3),
        section("portals", 1, *diagrams.landmarks(dungeon, look)),
        section("fights", 1, 2, *diagrams.fight(dungeon, look), 3, 4, 5, 6, 7),
        section("treasures", 1, *diagrams.treasures(dungeon, look), 2),
        section("end", 1, 2),
        section("scoring", 1, 2, _scoring_example(look)),
        section("faster", 1),
    ]


def _scoring_example(look: Look) -> Phrase:
    facts = {"treasure": 5, "red": 2, "green": 3, "health": 25}
    coins = {Grade.HARD: facts["red"], Grade.EASY: facts["green"]}
    score = PUBLISHED.score(facts["treasure"], coins, facts["health"], arrived=True)
    terms = " + ".join(map(str, score[:4]))
    return look.say("rules-scoring-example", **facts, sum=terms, total=sum(score))
