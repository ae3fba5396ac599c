"""The rules of a fight. Each hero in one takes its own turns, as if it were alone."""

from authoring.chance.decisions import Asking
from authoring.chance.dice import Dice
from authoring.diagnostics import counted
from authoring.games.dungeon.abilities import CONDITION_SIDES, Ability, Standing, Trigger
from authoring.games.dungeon.model import Effect
from authoring.games.dungeon.play.crawl import COIN_COLOURS, Crawl
from authoring.games.dungeon.play.events import Deed
from authoring.games.dungeon.play.questions import Act, Question
from authoring.games.dungeon.play.supply import TreasureCard
from authoring.games.dungeon.play.tableau import Clash, Fighter, Held, Lair, Player
from authoring.games.grading import Grade

_CONDITION_DIE = Dice(1, CONDITION_SIDES)


def wake_monster(game: Crawl, player: Player, grade: Grade) -> Asking[None]:
    if card := game.monsters[grade].draw():
        lair = game.table.lairs[player.spot] = Lair(card)
        yield from join(game, player, lair)


def join(game: Crawl, player: Player, lair: Lair) -> Asking[None]:
    """Whoever comes in fights a turn at once, so a helper is struck before those already there."""
    if game.table.fighters(lair):
        game.tell(player, Deed.HELPS, lair.id)
    else:
        game.tell(player, Deed.MEETS, lair.id, lair.card.grade, lair.health)
    player.fighting = lair
    bout = Bout(game, player, lair)
    bout.trigger(player, Trigger.FIGHT_START)
    bout.trigger(lair, Trigger.FIGHT_START)
    yield from bout.turn(Act.FIGHT)


def fight_or_flee(game: Crawl, player: Player, lair: Lair) -> Asking[bool]:
    """A later turn of a fight. Says whether the player won it."""
    game.table.turn += 1
    yield from Bout(game, player, lair).turn(Act.FIGHT, Act.FLEE)
    return not lair.health


class Bout:
    """One hero against the monster. Nothing more happens once either health is 0."""

    def __init__(self, game: Crawl, hero: Player, monster: Lair) -> None:
        self._game, self._hero, self._monster = game, hero, monster

    def turn(self, *acts: Act) -> Asking[None]:
        game, hero, monster = self._game, self._hero, self._monster
        while self._goes_on():
            ready = game.table.ready(hero, _serves_in_a_fight)
            options: list[Act | TreasureCard] = [*acts, *ready]
            answer = yield from game.ask(hero, Question.FIGHT, options)
            if isinstance(answer, TreasureCard):
                game.use(hero, ready[answer])
            else:
                yield from self._flee() if answer is Act.FLEE else self._fight()
                break
        if not monster.health:
            self._win()
        elif not hero.health:
            self._leave()
            game.knock_out(hero)

    def trigger(self, owner: Fighter, when: Trigger) -> None:
        for index in owner.triggers[when]:
            ability = owner.stats.abilities[index]
            if (
                (self._goes_on() or when is Trigger.WINS_FIGHT)
                and ability.works_at(owner.health)
                and owner.spent[index] != ability.uses
                and (
                    ability.roll == 1 or self._game.roll(self._hero, _CONDITION_DIE) >= ability.roll
                )
            ):
                owner.spent[index] += 1
                self._work(owner, ability)

    def _work(self, owner: Fighter, ability: Ability) -> None:
        foe = self._monster if owner is self._hero else self._hero
        foe.hurt(ability.strike)
        foe.poison = max(foe.poison, ability.poison)
        if foe.health or ability.when is Trigger.WINS_FIGHT:
            owner.heal(ability.heal)
        self._tell(Deed.TRIGGERS, owner.id, ability.name or "ability")

    def _fight(self) -> Asking[None]:
        hero, monster = self._hero, self._monster
        yield from self._exchange(attacker=monster)
        if self._goes_on():
            yield from self._exchange(attacker=hero)
        for victim in (hero, monster):
            if victim.poison and self._goes_on():
                victim.hurt(victim.poison)
                self._tell(Deed.SICKENS, victim.id)
        self.trigger(hero, Trigger.TURN_END)
        self.trigger(monster, Trigger.TURN_END)

    def _exchange(self, attacker: Fighter) -> Asking[None]:
        game, hero, monster = self._game, self._hero, self._monster
        ours, theirs = hero.edge(), monster.edge()
        our_dice = _dice(hero, ours, attacker is hero)
        their_dice = _dice(monster, theirs, attacker is monster)
        while True:
            roll, against = self._roll(*our_dice), self._roll(*their_dice)
            if hero.treasures and (ready := game.table.ready(hero, _rerolls)):
                game.table.clash = Clash(our_dice[0], roll, against, attacker is hero)
                if (yield from self._spend(Question.REROLL, ready)):
                    if not monster.health:
                        return
                    roll = self._roll(*our_dice)
            if roll != against:
                break
        winner, loser = (hero, monster) if roll > against else (monster, hero)
        sharp, guarded = (ours, theirs) if winner is hero else (theirs, ours)
        counts = winner is attacker or game.rules.counter_blows
        if counts:
            loser.hurt(max(0, abs(roll - against) + sharp.damage - guarded.armour))
        self._tell(Deed.ATTACKS if attacker is hero else Deed.DEFENDS, roll, against)
        if counts:
            self.trigger(winner, Trigger.WINS_EXCHANGE)
            self.trigger(loser, Trigger.LOSES_EXCHANGE)

    def _roll(self, dice: Dice, advantage: bool) -> int:
        luck = self._game.luck
        return max(luck.roll(dice), luck.roll(dice)) if advantage else luck.roll(dice)

    def _spend(self, question: Question, ready: dict[TreasureCard, Held]) -> Asking[bool]:
        """Says whether the hero chose to use one of these."""
        options: list[Act | TreasureCard] = [Act.DECLINE, *ready]
        answer = yield from self._game.ask(self._hero, question, options)
        if isinstance(answer, Act):
            return False
        self._game.use(self._hero, ready[answer])
        return True

    def _flee(self) -> Asking[None]:
        game, hero = self._game, self._hero
        cost = game.table.flight_cost(hero, self._monster)
        self._leave()
        if cost and not (yield from self._spend(Question.ESCAPE, game.table.ready(hero, _escapes))):
            hero.hurt(cost)
        hero.spot = hero.came_from
        game.tell(hero, Deed.FLEES, self._monster.id, hero.health)

    def _leave(self) -> None:
        hero, monster = self._hero, self._monster
        hero.fighting = None
        hero.shake_off()
        if not self._game.table.fighters(monster):
            monster.health = monster.stats.health
            monster.shake_off()

    def _win(self) -> None:
        game, hero, card = self._game, self._hero, self._monster.card
        del game.table.lairs[hero.spot]
        game.monsters[card.grade].discard(card)
        hero.coins[card.grade] += 1
        game.tell(hero, Deed.WINS, card.id, COIN_COLOURS[card.grade])
        self.trigger(hero, Trigger.WINS_FIGHT)
        for fighter in game.table.fighters(self._monster):
            fighter.fighting = None
            fighter.shake_off()
        if points := card.reward.points:
            hero.rewards += points
            game.tell(hero, Deed.EARNS, counted(points, "point"))
        for _ in range(card.reward.treasures):
            game.find_treasure(hero)

    def _goes_on(self) -> bool:
        return self._hero.health > 0 and self._monster.health > 0

    def _tell(self, deed: Deed, *details: object) -> None:
        if self._game.watcher:
            self._game.tell(self._hero, deed, *details, self._hero.health, self._monster.health)


def _dice(fighter: Fighter, edge: Standing, attacks: bool) -> tuple[Dice, bool]:
    """With their bonus, and whether they are rolled twice."""
    if attacks:
        dice, bonus, advantage = fighter.stats.attack, edge.attack, edge.attack_advantage
    else:
        dice, bonus, advantage = fighter.stats.defense, edge.defense, edge.defense_advantage
    return dice.plus(bonus) if bonus else dice, advantage


def _serves_in_a_fight(effect: Effect) -> int:
    return effect.heal or effect.strike or effect.attack or effect.defense


def _rerolls(effect: Effect) -> bool:
    return effect.reroll


def _escapes(effect: Effect) -> bool:
    return effect.escape
