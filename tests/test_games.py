"""The five games: the answers that they promise, and their procedures against plain arithmetic."""

import itertools
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

import engine
from engine.verify.coverage.words import cover_words

CONTENT = Path(__file__).parents[1] / "content"
D6 = range(1, 7)

PROMISED = {
    "target-lock": """
        three-models how-many-dice which-attribute number-needed roll-of-one after-a-lock
        modifiers-come-first cover-removes cover-prevents cover-forces-re-roll
    """,
    "robogear": """
        range-bands number-to-hit what-is-cover short-range-in-cover long-range-in-cover ammunition-spent
        out-of-ammunition damage-lowers-armour t-rex-machine-gun zero-damage-range
        closer-is-not-always-better
    """,
    "m42": """
        equal-stats concealed-at-long-range modifiers-go-on-the-second-stat melee-to-hit armor-save
        automatic-tests impossible-tests
    """,
    "warhammer-40k": """
        squad-of-three two-small-units exactly-three-inches ten-wounds vehicle-or-monster-screens
        big-character-screens daemon-princes closest-and-visible other-characters-ignored alone-in-the-open
        ignoring-line-of-sight ranged-weapons-only
    """,
    "warmachine": """
        timing-order pull-has-no-attack destroyed-by-the-shot tokens-where-it-stood no-free-attack-on-another
        larger-base no-countercharge no-free-strikes hazards through-incorporeal incorporeal-no-room
        curse-of-shadows already-in-melee pull-on-a-free-strike facing-kept rough-terrain pathfinder
        stops-on-contact push-ends-a-charge pushed-into-charge-range charge-distance-excludes-push
        regaining-incorporeal out-of-melee-range cannot-be-targeted keep-shooting cannot-be-pushed
        free-attack-costs-nothing buying-needs-focus choose-ranged-first drag-interrupts-shooting
        buying-after-initials buying-ends-initials black-spot-either-kind black-spot-kill-by-shot
        black-spot-no-self-chain black-spot-endless-chain dual-attack-same-target dual-attack-other-target
        dual-attack-no-charge assault-charge-still-fails assault-free-attack assault-not-a-charge-attack
        assault-no-buying
    """,
}


@pytest.fixture(scope="module")
def rulebook():
    return engine.load(CONTENT)


def chances(outcomes):
    """The odds of each value among equally likely outcomes."""
    counts = Counter(outcomes)
    return {value: Fraction(count, counts.total()) for value, count in counts.items()}


@pytest.mark.slow
def test_every_promised_answer_is_a_passing_check_in_the_current_edition():
    report = engine.check(CONTENT)
    current = {game: report.rulebook.game(game).edition for game in PROMISED}
    promised = {(f"{game}/{id_}", current[game]) for game, ids in PROMISED.items() for id_ in ids.split()}
    assert report.ok
    assert promised - {(check.id, check.edition) for check in report.checks if check.passed} == set()


@pytest.mark.slow
def test_every_reversed_answer_and_nine_in_ten_altered_numbers_are_caught(rulebook):
    found = cover_words(list(rulebook.provers.values()))
    (answers, of_answers), (numbers, of_numbers) = found.counts("answers"), found.counts("numbers")
    assert all(rulebook.game(game).info.bind_words for game in PROMISED)
    assert answers == of_answers > 0
    assert numbers >= 0.9 * of_numbers > 0


@pytest.mark.parametrize(("models", "rate_of_fire"), [(1, 0), (1, 1), (3, 1), (2, 2)])
def test_a_ranged_attack_locks_on_resolve_or_less(rulebook, models, rate_of_fire):
    game = rulebook.game("target-lock")
    rolls = list(itertools.product(D6, repeat=models * rate_of_fire))
    for resolve in range(1, 8):
        given = {"models": models, "rate_of_fire": rate_of_fire, "resolve": resolve}
        locks = chances(sum(die <= resolve for die in roll) for roll in rolls)
        criticals = chances(roll.count(1) for roll in rolls)
        for output, expected in {"locks": locks, "target_limit": locks, "criticals": criticals}.items():
            assert dict(game.odds("ranged-attack", given, output)) == expected, (given, output)


@pytest.mark.parametrize(("band", "number", "damage"), [("short", 4, 7), ("medium", 5, 4), ("long", 6, 2)])
def test_a_shot_hits_when_the_die_reaches_the_number_for_its_range(rulebook, band, number, damage):
    game = rulebook.game("robogear")
    for in_cover, sniper, die in itertools.product([False, True], [False, True], D6):
        given = {"range": band, "in_cover": in_cover, "sniper": sniper}
        hit = die + sniper >= number + in_cover
        outputs = game.run("shot", given, dice=[die]).outputs
        got = (outputs["needed"], outputs["hit"], outputs["damage_dealt"])
        assert got == (number + in_cover, hit, damage * hit), (given, die)


@pytest.mark.parametrize("modifier", [-3, 0, 2])
def test_a_comparative_test_follows_the_whole_chart(rulebook, modifier):
    game = rulebook.game("m42")
    for stat, against in itertools.product(range(1, 11), repeat=2):
        needed = 4 + against + modifier - stat
        expected = Fraction(1, 36) if needed >= 7 else Fraction(sum(die >= needed for die in D6), 6)
        given = {"stat": stat, "against": against, "modifier": modifier}
        assert game.odds("comparative-test", given, "passed")[True] == expected, given


# Each is the (wounds, keywords) of a unit's models.
ESCORTS = [
    [(1, [])] * 2,
    [(1, [])] * 3,
    [(1, []), (1, []), (4, ["character"])],
    [(1, []), (1, []), (10, ["character"])],
    [(3, ["vehicle"])],
    [(9, ["character", "monster"])],
    [(10, ["character", "monster"])],
]


def unit(id_, side, x, profiles):
    """A column of 1" bases, the first of them on the line from the shooter to the captain."""
    models = [
        {"id": f"{id_}-{at}", "x": x, "y": 2 * at, "base": 25.4, "wounds": wounds, "keywords": keywords}
        for at, (wounds, keywords) in enumerate(profiles)
    ]
    return {"id": id_, "side": side, "models": models}


def screens(edition, escort, gap):
    large = [wounds for wounds, keywords in escort if {"monster", "vehicle"} & set(keywords)]
    led = any("character" in keywords for _, keywords in escort)
    at_launch = gap <= 3 and (bool(large) or len(escort) >= 3)
    after_faq = at_launch and (not led or max(large, default=0) >= 10)
    return {"8th": True, "9th-launch": at_launch, "9th-faq": after_faq}[edition]


@pytest.mark.parametrize("edition", ["8th", "9th-launch", "9th-faq"])
def test_look_out_sir_hides_a_small_screened_character_unless_it_is_closest(rulebook, edition):
    game = rulebook.game("warhammer-40k", edition)
    wall = {"id": "wall", "corners": [[2, -9], [3, -9], [3, 9], [2, 9]], "blocks_sight": True}
    sights = [([], False), ([wall], False), ([wall], True)]
    for escort, offset, wounds, (terrain, indirect) in itertools.product(
        ESCORTS, [-4.01, -4, 4], [9, 10], sights
    ):
        units = [
            unit("gunner", "red", 0, [(1, [])]),
            unit("captain", "blue", 12, [(wounds, ["character"])]),
            unit("escort", "blue", 12 + offset, escort),
        ]
        protected = wounds <= 9 and screens(edition, escort, gap=abs(offset) - 1)
        closest = offset > 0 or any(each <= 9 and "character" in keywords for each, keywords in escort)
        expected = (indirect or not terrain) and (closest or not protected)
        given = {
            "board": {"units": units, "terrain": terrain},
            "shooter": "gunner-0",
            "target": "captain",
            "ignores_line_of_sight": indirect,
        }
        assert game.run("look-out-sir", given).outputs["can_target"] == expected, given


TWO_DICE = chances(map(sum, itertools.product(D6, repeat=2)))


def at_least(number):
    return sum(chance for total, chance in TWO_DICE.items() if total >= number)


def chain_lengths(troopers, *, earned):
    """The odds of each number of attacks from one harpoon shot, which Black Spot may have `earned`."""
    if troopers == 0:
        return {0: 1}
    hits, shot_kills, blow_kills = at_least(7), at_least(7), at_least(6) * at_least(3)
    dragged = hits * (1 - shot_kills)
    onward = chain_lengths(troopers - 1, earned=True)
    lengths = Counter({1: 1 - hits, 2: dragged * (1 - blow_kills)})
    for more, chance in ({0: 1} if earned else onward).items():
        lengths[1 + more] += hits * shot_kills * chance
    for more, chance in onward.items():
        lengths[2 + more] += dragged * blow_kills * chance
    return dict(lengths)


@pytest.mark.parametrize("troopers", [1, 2, 3])
def test_drag_and_black_spot_chain_while_targets_and_dice_last(rulebook, troopers):
    board = {"like": "marked-unit", "without": ["first", "second", "third"][troopers:]}
    odds = rulebook.game("warmachine").odds("activation", {"board": board}, "attacks_made")
    assert dict(odds) == chain_lengths(troopers, earned=False)


@pytest.mark.parametrize("focus", [0, 1])
def test_a_drag_deals_its_shot_its_free_attack_and_whatever_focus_buys(rulebook, focus):
    damage = Counter()
    for total, chance in TWO_DICE.items():
        damage[max(0, total + 10 - 16)] += at_least(7) * chance
    for _ in range(1 + focus):
        before, damage = damage, Counter()
        for dealt, share in before.items():
            damage[dealt] += share * (1 - at_least(6))
            for total, chance in TWO_DICE.items():
                damage[min(8, dealt + total + 14 - 16)] += share * at_least(6) * chance
    damage[0] += 1 - at_least(7)
    board = {"like": "open-ground", "change": {"whaler": {"focus": focus}}}
    assert dict(rulebook.game("warmachine").odds("activation", {"board": board}, "damage_dealt")) == damage


def test_a_push_moves_at_half_rate_while_its_base_is_in_rough_terrain(rulebook):
    game = rulebook.game("warmachine")
    quarter = Fraction(1, 4)
    for clear, width, length in itertools.product([0, 1, 3], [1, 2], range(9)):
        moved = 0
        for _ in range(4 * length):
            moved += quarter / 2 if clear <= moved < clear + width + 1 else quarter
        near, far = 8.5 + clear, 8.5 + clear + width
        board = {
            "like": "open-ground",
            "change": {"raider": {"x": 8, "base": 25.4}},
            "terrain": [
                {"id": "bog", "kind": "rough", "corners": [[near, -2], [far, -2], [far, 2], [near, 2]]}
            ],
        }
        given = {"board": board, "effect": "away", "length": length}
        assert game.run("push-a-model", given).outputs["distance"] == moved, given
