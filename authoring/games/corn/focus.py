"""One card, as an editor shows it."""

from authoring.findings import Note
from authoring.games.contract import Focus, Gauge
from authoring.games.corn.model import Corn, Pairing
from authoring.games.corn.report import rolls_under
from authoring.games.corn.solve import Lineup, route_note
from authoring.reading.records import Item


def focus(corn: Corn, item: Item) -> Focus[Corn]:
    nothing = Corn(corn.settings, [], [], [])
    if card := next((card for card in corn.mazes if card.item is item), None):
        return Focus(
            nothing._replace(mazes=[card], pairings=[Pairing(card, None)]),
            [route_note(card, corn), Lineup(corn, card.dice).odds_table(card)],
            Gauge("Effort", card.effort.total, corn.settings_of(card).hard_from, card.grade),
            [str(cell) for cell in card.route.cells],
        )
    rounds = [card for card in corn.rounds if card.item is item]
    notes = [
        Note(
            f"The average maze takes {rolls:.2f} rolls in this round,"
            f" {'with' if card.rule.banking else 'without'} banking."
        )
        for card in rounds
        if (rolls := rolls_under(card, corn))
    ]
    return Focus(nothing._replace(rounds=rounds), notes)
