"""Hero and monster cards."""

from collections.abc import Iterable, Iterator

from authoring.drawing.geometry import Size
from authoring.drawing.look import Look
from authoring.drawing.prose import Prose
from authoring.games.dungeon.art.abilities import fighter_rules
from authoring.games.dungeon.art.backs import card_back
from authoring.games.dungeon.art.badges import Badge, dice_badge, health_badge
from authoring.games.dungeon.art.card import Portrait, card_piece, pictured
from authoring.games.dungeon.art.coins import coin
from authoring.games.dungeon.art.figures import HEROES, MONSTERS, hero_figure, monster_figure
from authoring.games.dungeon.model import Hero, Monster
from authoring.games.grading import Grade
from authoring.press.piece import Piece


def hero_cards(look: Look, size: Size, heroes: Iterable[Hero]) -> Iterator[Piece]:
    back = card_back(look, size, "hero")
    return (card_piece(look, size, hero_card(look, hero), back) for hero in heroes)


def monster_cards(look: Look, size: Size, monsters: Iterable[Monster]) -> Iterator[Piece]:
    backs = {grade: card_back(look, size, grade.value) for grade in Grade}
    for monster in monsters:
        yield card_piece(look, size, monster_card(look, monster), backs[monster.printed_grade])


def hero_card(look: Look, hero: Hero) -> Portrait:
    item = hero.item
    figure = hero_figure(look, hero.figure or pictured(item, HEROES), item.id)
    return Portrait(item, "hero", figure, _badges(look, hero), _prose(look, hero))


def monster_card(look: Look, monster: Monster) -> Portrait:
    item, grade = monster.item, monster.printed_grade
    figure = monster_figure(look, monster.figure or pictured(item, MONSTERS), item.id)
    badges = _badges(look, monster)
    return Portrait(item, grade.value, figure, badges, _prose(look, monster), coin(look, grade))


def _prose(look: Look, fighter: Hero | Monster) -> Prose:
    return Prose.of(fighter_rules(look, fighter), fighter.item.phrase("flavour"))


def _badges(look: Look, fighter: Hero | Monster) -> list[Badge]:
    item, stats = fighter.item, fighter.stats
    attack = look.say("attack", dice=stats.attack)._replace(position=item.at("attack"))
    defense = look.say("defense", dice=stats.defense)._replace(position=item.at("defense"))
    return [
        dice_badge(look, stats.attack, look["flame"], attack),
        health_badge(look, stats.health),
        dice_badge(look, stats.defense, look["hero"], defense),
    ]
