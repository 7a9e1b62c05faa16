"""Each problem in icepool, in the quickest form that we found. Each is named after its procedure."""

from functools import cache
from typing import Any

from icepool import Deck, Die, d, multiset_function  # type: ignore[import-untyped]  # It has no py.typed.


def locks(dice: int) -> Any:
    """Counting the criticals among the locks is far quicker than summing a die of pairs."""
    lock, critical = Die({1: 2, 0: 1}), Die({1: 1, 0: 3})
    return (dice @ lock).map(lambda hit: (hit @ critical).map(lambda best: (hit, best)))


def _attack() -> Any:
    hits, wounds, goes_unsaved = d(6).reroll([1], depth=1) >= 3, d(6) >= 4, d(6) <= 4
    return (hits & wounds & goes_unsaved).if_else(d(3), 0).simplify()


def damage(attacks: int) -> Any:
    return attacks @ _attack()


def slain(attacks: int, models: int) -> Any:
    """The state is the wounds that the unit has left."""
    attack = _attack()

    @cache
    def struck(left: int) -> Any:
        floor = max(left - 1, 0) // 3 * 3
        return attack.map(lambda dealt: max(left - dealt, floor))

    return (3 * models - Die([3 * models]).map(struck, star=False, repeat=attacks)) // 3


def keep(dice: int) -> Any:
    return d(10).highest(dice, 3)


def battle(attackers: int, defenders: int) -> Any:
    @cache
    def losses(ours: int, theirs: int) -> Any:
        """The defender's. The pools are cut to one size, without which `sort_pair` miscounts."""
        attack, defence = (d(6).pool(size).highest(min(ours, theirs)) for size in (ours, theirs))
        return attack.sort_pair(">", defence).size()

    @cache
    def won(ours: int, theirs: int) -> Any:
        if min(ours, theirs) == 0:
            return Die([theirs == 0])
        pairs = min(ours, theirs, 2)
        round_ = losses(min(ours, 3), min(theirs, 2))
        return round_.map(lambda lost: won(ours - (pairs - lost), theirs - lost)).simplify()

    return won(attackers, defenders)


def face_off(dice: int, their_dice: int) -> Any:
    """Failures are all written as 0, so that there are fewer faces to go through."""

    def successes(target: int, count: int) -> Any:
        return d(20).map(lambda face: face if face <= target else 0).pool(count).drop_outcomes([0])

    def standing(ours: Any, theirs: Any) -> Any:
        return ours.versus_all(">", theirs).size(), theirs.versus_all(">", ours).size()

    both = multiset_function(standing)(successes(13, dice), successes(11, their_dice))
    return both.map(lambda won, lost: won - lost)


def _exploding(sides: int, cap: int) -> Any:
    """Just deep enough to be exact under the cap, with every total from there up as one."""
    return d(sides).explode(depth=(cap - 1) // sides).clip(None, cap)


def roll_and_keep(rolled: int, kept: int, target: int) -> Any:
    return _exploding(10, target - kept + 1).highest(rolled, kept) >= target


def open_ended(dice: int, target: int) -> Any:
    """The sum is built by doubling, and cut to the target each time."""
    die = _exploding(6, target - dice + 1)
    total = die
    for bit in f"{dice:b}"[1:]:
        total = (total + total).clip(None, target)
        total = (total + die).clip(None, target) if bit == "1" else total
    return total >= target


def tug_of_war(length: int) -> Any:
    pull = (d(8) - 1 - d(6)).clip(-2, 2)
    return Die([0]).map(lambda rope: rope + pull if abs(rope) < length else rope, repeat="inf") > 0


def duel(wounds: int) -> Any:
    dealt, taken = 2 @ Die({1: 1, 0: 2}), Die({1: 2, 0: 1})

    def round_(ours: int, theirs: int, lost: int, hits: int) -> Any:
        return (ours - lost, theirs - hits) if min(ours, theirs) > 0 else (ours, theirs)

    ended = Die([(wounds, wounds)]).map(
        lambda state, *rolls: round_(*state, *rolls), taken, dealt, star=False, repeat="inf"
    )
    return ended.marginals[0] > 0


def opening_hand(size: int, hand: int) -> Any:
    """A land is worth 100 and a cheap spell 1, so that one sum has both counts."""
    deck = Deck({100: size * 2 // 5, 1: size // 5, 0: size * 2 // 5})
    return deck.deal(hand).sum().map(lambda both: divmod(both, 100))


def poker(hand: int) -> Any:
    return Deck(dict.fromkeys(range(13), 4)).deal(hand).largest_count()


def modifiers(draws: int) -> Any:
    """The state is the misses so far, and how many of the 18 plain cards are left."""

    @cache
    def drawn(plain: int) -> Any:
        return Deck({"miss": 1, "double": 1, "plain": plain}).deal(1).expand()

    def draw(misses: int, plain: int) -> Any:
        after = {"miss": (misses + 1, 18), "double": (misses, 18), "plain": (misses, plain - 1)}
        return drawn(plain).map(lambda cards: after[cards[0]], star=False)

    return Die([(0, 18)]).map(draw, star=True, repeat=draws).marginals[0]
