"""Reading what is asked about a fight."""

from referee.judge.questions.engine import OPPONENT, YOU
from referee.judge.questions.forms.fight import NOBODY
from referee.judge.questions.forms.fight_story import FightStory
from referee.judge.questions.forms.fighters import Fighter
from referee.judge.questions.forms.form import PLAYERS, other
from referee.judge.questions.forms.mentions import Mention
from referee.judge.questions.readings import Query

# Of these rules, each game takes its own.
DEATH = "AS-7.9 AS-7.7 TA-5.3 TA-5.2 KF-6.10 KF-6.5"
DAMAGE = "AS-7.7 AS-7.9 TA-5.2 TA-5.3 KF-6.5 KF-6.8"
LIFE = "AS-7.8 AS-1.1 TA-5.4 TA-1.1"
_NO_FIGHTERS = ("action", "artifact", "upgrade")
_LASTING = {"elusive", "skirmish", "poison", "hazardous", "assault", "stun", "taunt"}


class FightReader(FightStory):
    _lines: dict[str, list[Fighter | None]] | None = None
    wording = "fight"

    def _settle(self) -> dict[str, list[Fighter | None]]:
        """Write the creatures into the form, once the story is told."""
        if self._lines is None:
            if self.turn_player and (self.fighters.attackers() or self.facing):
                self.fighters.set_side(self.turn_player, True)
            for pair in self.facing:
                self._face(pair)
            self.form.values["attacker"], self._lines = self.fighters.lines()
            for player, line in self._lines.items():
                self.form.values[f"{player}_creatures"] = self.fighters.written(line)
            marked = {word.partition("=")[0] for f in self.fighters.all for word in f.words}
            if self.was_hit and (marked & _LASTING or self.question.cards):
                self.doubt("the attacker is not told")
            armored = any(f.card or f.toughness not in (None, "0") for f in self.fighters.all)
            before_a_fight = "takes" in marked and self.fighters.attackers()
            if self.game == "keyforge" and before_a_fight and (armored or "ward" in marked):
                self.doubt("it is not certain what armor or a ward did to the earlier damage")
        return self._lines

    def _face(self, pair: list[Fighter]) -> None:
        attacker = self.fighters.attacking_player
        pair.sort(key=lambda fighter: not (fighter.attacks or fighter.owner == attacker))
        if len(pair) != 2 or not attacker or not (pair[0].attacks or pair[0].owner == attacker):
            self.doubt("it is not certain who attacks")
        for at, fighter in enumerate(pair):
            self.fighters.describe(fighter, Mention(), attacks=at == 0)
        self.fighters.meet(pair[:1], pair[1:])

    def finish(self) -> bool:
        self._settle()
        fighters = self.fighters.all
        if any(vars(card).get("type") in _NO_FIGHTERS for card in self.question.cards.values()):
            return False
        is_told = any(f.card or f.power or f.toughness or f.words for f in fighters)
        happens = self.fighters.attackers() or any("=" in w for f in fighters for w in f.words)
        return bool(is_told and happens) or bool(self.told - {"turn_that_ends"} and not fighters)

    def about(self, a: Mention | None, rules: str, reading: str, says: str) -> list[Query]:
        """Ask about each creature that a mention could be of."""
        mention = a or Mention()
        if mention.words and not self.fighters.all:
            self.fighters.resolve(mention)
        elif mention.words:
            self.doubt("it is not certain which creature is meant")
        placed = {
            fighter: (player, at)
            for player, line in self._settle().items()
            for at, fighter in enumerate(line)
            if fighter
        }
        for fighter, (player, _) in placed.items():
            if mention.owner and not (fighter.owner or self.fighters.attacking_player):
                self.doubt("it is not certain whose creature is whose")
            fighter.owner = player
        found = [fighter for fighter in self.fighters.candidates(mention) if fighter in placed]
        found = self.it if self.it and mention == Mention() else found
        if self.game == "aurora" and not mention.owner:
            found = [fighter for fighter in found if not fighter.attacks] or found
        if not found or mention.copies > 1:
            self.doubt("it is not certain which creature is meant")
        queries = []
        for fighter in reversed(found):
            player, at = placed[fighter]
            if creature := self.form.creatures(player)[at]:
                first, read = self._ruled_by(fighter), reading.replace("@", creature.name)
                queries.append(Query(f"{first} {rules}", read, creature.title + says))
        return queries

    def _ruled_by(self, fighter: Fighter) -> str:
        """Return the rule that comes before the usual ones for this creature."""
        by_our_ruling = fighter.meets if fighter.attacks else "rested" in fighter.words
        if self.game == "aurora" and by_our_ruling:
            return "TA-5.7"
        if any(fighter in each.meets and len(each.meets) > 1 for each in self.fighters.all):
            return "AS-7.10"
        return "AS-6.6" if "turn_that_ends" in self.told else ""

    def dies(self, fate: str, a: Mention | None = None) -> list[Query]:
        if fate == "survive":
            return self.about(a, DEATH, "@ destroyed is no", " [survives|is destroyed]")
        return self.about(a, DEATH, "@ destroyed", " [is destroyed|survives]")

    def kills(self, a: Mention, b: Mention) -> list[Query]:
        if not self.fighters.attackers():
            self.attacks(b, [a])
            b = Mention(facts=(("role", "defender"),))
        elif len(self.fighters.all) > 2 or a.words or not self.fighters.candidates(a):
            self.doubt("it is not certain which creature is meant")
        elif not b.facts and not b.owner:
            killers = self.fighters.candidates(a)
            roles = {"defender" if fighter.attacks else "attacker" for fighter in killers}
            b = Mention(facts=(("role", roles.pop()),)) if len(roles) == 1 else b
        return self.dies("die", b)

    def is_enough(self, a: Mention | None = None) -> list[Query]:
        return self.dies("die", a if a and a.facts else Mention(facts=(("role", "defender"),)))

    def player_kills(self, who: str, b: Mention) -> list[Query]:
        if b.owner == who:
            self.doubt("it is not certain which creature is meant")
        return self.dies("die", Mention(other(who), b.facts))

    def damage_kills(self, n: int, a: Mention, fate: str = "die") -> list[Query]:
        if self.fighters.attackers():
            self.doubt("it is not certain what deals the damage")
        self.takes(n, a)
        return self.dies(fate, Mention(a.owner))

    def both_die(self, either: str = "") -> list[Query]:
        queries = self.dies("die")
        if len(queries) != 2 or len(self.fighters.all) != 2 or len(self.fighters.attackers()) != 1:
            return []
        read = (" or " if either else " and ").join(query.read for query in queries)
        says = "[A|No] creature is" if either else "[Both|Not both] creatures are"
        return [Query(DEATH, read, f"{says} destroyed")]

    def damage_taken(self, a: Mention | None = None) -> list[Query]:
        return self.about(a, DAMAGE, "@ gains damage", " takes {} damage")

    def damage_on(self, a: Mention) -> list[Query]:
        """`How much sticks on it` may or may not count the damage that it had before."""
        on_it = self.about(a, DAMAGE, "@ damage", " ends with {} damage on it")
        return on_it + (self.damage_taken(a) if {"keep", "go"} & {*self.question.words} else [])

    def first_attack(self, a: Mention | None = None) -> None:
        """A fight is taken to be the turn's first, so this need only name its defender."""
        if len(self.fighters.attackers()) > 1 or (a and a.words):
            self.doubt("it is not certain which attack is the first")

    def gets_through(self) -> list[Query]:
        hit = Mention(facts=(("role", "defender"),))
        return self.damage_taken(hit if self.fighters.attackers() else None)

    def def_left(self, a: Mention | None = None) -> list[Query]:
        return [] if self.told else self.stat("def", a)

    def is_damaged(self, a: Mention | None = None, who: str = "") -> list[Query]:
        # A card's text can destroy a creature that took no damage.
        reading = "@ gains damage > 0" if self.question.cards else "@ gone or @ gains damage > 0"
        a = a or Mention(who if who == YOU else "")
        return self.about(a, DAMAGE, reading, " [takes|takes no] damage")

    def stat(self, stat: str, a: Mention | None = None) -> list[Query]:
        stat, is_a_fight = "def" if stat == "def" else "atk", bool(self.fighters.attackers())
        if stat == "atk" and is_a_fight and not (a and a.owner == YOU):
            self.doubt("it is not certain which creature is meant")
        rules = DAMAGE if is_a_fight else "TA-7.4"
        return self.about(a, rules, f"@ {stat}", f" ends with {{}} {stat.upper()}")

    def _life(self, read: str, says: str, yes_if: bool = True) -> list[Query]:
        self._settle()
        rules, attackers = LIFE, self.fighters.attackers()
        if attackers and not self.fighters.attacking_player:
            self.doubt("it is not certain who attacks")
        if not attackers:
            if not read.startswith("winner"):
                return []
            rules = "AS-1.1 TA-1.1"
        elif self.game == "aurora" and any(map(_could_spill, attackers)):
            rules = f"TA-5.7 {rules}"
        return [Query(rules, read, says, yes_if)]

    def _target(self, who: str) -> str:
        """Return the player who is asked about: by default the one who is attacked."""
        told = [player for player in PLAYERS if f"{player}_life" in self.told]
        alone = told[0] if len(told) == 1 and who in ("", told[0]) else ""
        has_sides = self.fighters.attacking_player or any(f.owner for f in self.fighters.all)
        if alone and not has_sides:
            self.fighters.set_side(alone, False)  # Creatures of no stated side attack that player.
        self._settle()
        attacker = self.form.values["attacker"]
        return who or (alone or OPPONENT if attacker == NOBODY else other(attacker))

    def life_left(self, who: str = "", whose: str = "") -> list[Query]:
        player = self._target(who or whose)
        self.need(f"{player}_life")
        if not (who or whose) and f"{other(player)}_life" in self.told:
            self.doubt("it is not certain who is asked about")
        return self._life(f"{player} life", f"{player} ends on {{}} life")

    def life_lost(self, who: str = "") -> list[Query]:
        player = self._target(who)
        return self._life(f"{player} loses life", f"{player} loses {{}} life")

    def loses_life(self, who: str) -> list[Query]:
        return self._life(f"{who} loses life > 0", f"{who} [loses|loses no] life")

    def _has_fighter(self, player: str) -> bool:
        return any(f and (f.toughness or f.card) for f in self._settle()[player])

    def player_damage(self, who: str) -> list[Query]:
        """`He` may be the player or his creature, and both are asked about."""
        if self.game == "keyforge":
            return self.damage_taken(Mention(who if who == YOU else ""))
        queries = self.life_lost(who)
        return queries + (self.damage_taken(Mention(who)) if self._has_fighter(who) else [])

    def lethal(self, who: str = "", whom: str = "", fate: str = "lose") -> list[Query]:
        loser = self._target(whom or (who and other(who)))
        self.need(f"{loser}_life")
        if loser == self.fighters.attacking_player:
            self.doubt("it is not certain who attacks")
        says = f"{loser} [loses the game|does not lose]"
        queries = self._life(f"winner is {other(loser)}", says, fate != "survive")
        if self.told >= {"Ann_life", "Bo_life"} and not self.fighters.attackers():
            self.doubt("it is not certain what happens")
        if fate != "lose" and loser != YOU and self._has_fighter(loser):
            queries += self.dies(fate, Mention(loser))
        return queries


def _could_spill(attacker: Fighter) -> bool:
    """Say whether an attacker may have more ATK than its defender has DEF."""
    numbers = [(attacker.power, defender.toughness) for defender in attacker.meets]
    rested = any("rested" in defender.words for defender in attacker.meets)
    return rested or any(not (atk and left) or int(atk) > int(left) for atk, left in numbers)
