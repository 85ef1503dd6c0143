"""Prepared games. Wherever a test needs to know the table, it starts from one of these."""

from naval_war import Game, Rules, bots

SOLO = ("Ada", "greedy", "greedy")
PEOPLE = ("Ada", "Ben", "Cleo")
PLAIN_DRAWS = ["salvo-14-1"] * 10


def seat(ships, hand="", damage=None, **rest):
    fleet = {ship: [] for ship in ships.split()} | (damage or {})
    return {"fleet": fleet, "hand": hand.split(), **rest}


def game_of(*seats, draw=PLAIN_DRAWS, rules=None, **rest):
    position = {"seats": list(seats), "draw": list(draw), **rest}
    return Game.from_position(position, rules=rules or Rules(), seed=7)


def skirmish(hand="salvo-16-3 salvo-18-4 salvo-15-2 smoke destroyers", own=None, **rest):
    """Seat 0 to play. It has no 18-inch guns, and its 16-inch salvo would sink Scheer."""
    return game_of(
        seat("iowa hood", hand) | (own or {}),
        seat("bismarck scheer roma akagi", "salvo-15-1 salvo-11-1 salvo-11-1"),
        seat("yamato nagato fuso", "salvo-16-1 salvo-14-2 salvo-14-2"),
        **rest,
    )


def with_carriers(**rest):
    return skirmish(own={"fleet": {"iowa": [], "enterprise": [], "ark-royal": []}}, **rest)


def with_destroyers(**rest):
    return skirmish(hand="salvo-16-3", own={"destroyers": []}, **rest)


def last_turn(**rules):
    """`salvo-16-3 scheer` ends the round, which seat 0 wins by 3 points."""
    return skirmish(draw=["salvo-14-1"], rules=Rules(**rules))


def crowded(players):
    """The worst that a table gets: 13 ships in a fleet, eight salvos on one, two squadrons."""
    salvos = [["salvo-11-1"]] * 8
    thirteen = (
        "iowa north-carolina west-virginia vittorio-veneto prince-of-wales king-george-v "
        "pennsylvania mississippi conte-di-cavour giulio-cesare scharnhorst andrea-doria ark-royal"
    )
    others = (
        "bismarck tirpitz gneisenau nelson rodney",
        "hood valiant warspite ramillies renown",
        "repulse revenge duke-of-york littorio roma",
        "caio-duilio musashi mutsu nagato fuso",
        "haruna hiei hyuga ise shokaku",
        "missouri new-jersey south-dakota washington maryland",
    )
    seats = [
        seat("lutzow graf-spee", "salvo-11-2 salvo-18-4 salvo-12.6-2 minesweeper repair", score=88),
        seat(thirteen, mines=[["minefield-1", 0]], destroyers=["salvo-14-2"], score=-20),
        seat("akagi", damage={"yamato": salvos}, destroyers=[], sunk=["scheer"], score=99),
    ]
    seats += [seat(ships, smoke=ships == others[0]) for ships in others[: players - 3]]
    return game_of(*seats, dealer=1)


def played_out(game, until=lambda game: game.over):
    """`game`, with greedy playing every seat."""
    bot = bots.create("greedy", seed=1)
    while not until(game):
        game.play(bot.choose(game.view(game.to_act)))
    return game


def finished(players=3):
    """A short game of more than one round."""
    game = played_out(Game(players, rules=Rules(target=60), seed=7))
    assert game.position()["round"] > 1
    return game
