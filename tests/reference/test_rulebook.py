import re
from itertools import product

import pytest

from naval_war import Rules
from naval_war.cards import CARDS, SHIPS
from naval_war.play.variants import new_state
from naval_war.rules import SWITCHES
from tools import rules_doc
from ui.reference.rulebook.captions import explain, explain_ship
from ui.reference.rulebook.chapters import sections
from ui.reference.rulebook.house import HOUSE_RULES
from ui.reference.rulebook.parts import SOURCES

EVERY_GAME = [
    Rules(teams=teams, **dict(zip(SWITCHES, switches, strict=True)))
    for teams in (0, 2)
    for switches in product((False, True), repeat=len(SWITCHES))
]


def text(rules, players=4):
    return " ".join(rule.text for section in sections(rules, players) for rule in section.rules)


def test_the_rules_page_is_current():
    written = rules_doc.PATH.read_text(encoding="utf-8")
    assert written == rules_doc.render(), "Run: python -m tools.rules_doc"


def test_the_rules_page_has_every_ruling_of_every_variant():
    page = rules_doc.render()
    for rules in (Rules(), Rules(teams=2), *(Rules(**{name: True}) for name in SWITCHES)):
        for section in sections(rules, 4):
            assert all(rule.text in page for rule in section.rules)


def test_every_game_has_sourced_rules_pictured_with_its_own_cards():
    for rules in EVERY_GAME:
        table = new_state(4, rules)
        for section in sections(rules, 4):
            assert section.rules
            assert all(rule.source in SOURCES and rule.text[-1] == "." for rule in section.rules)
            assert set(section.cards) <= set(table.all_cards())
            assert set(section.ships) <= set(table.all_ships())


def test_each_variant_has_one_sentence_and_changes_the_book():
    assert [rule.field for rule in HOUSE_RULES] == [*SWITCHES, "teams"]
    for rule in HOUSE_RULES:
        assert rule.sentence.count(".") == 1
        assert text(Rules(**{rule.field: 2 if rule.field == "teams" else True})) != text(Rules())


@pytest.mark.parametrize(
    ("rules", "players", "said", "unsaid"),
    [
        (Rules(), 4, "with 100 or more", "team"),
        (Rules(target=75), 4, "with 75 or more", "100"),
        (Rules(target=400, teams=2), 6, "with 1,200 or more", "sole survivor"),
        (Rules(), 9, "fleet of 4 ships", "5 cards"),
        (Rules(single_round=True), 4, "one round", "100"),
        (Rules(short_rounds=True), 4, "100 playing cards", "additional ship"),
        (Rules(heavy_mines=True), 4, "Every minefield is 2 hits", "Two minefields are 1 hit"),
        (Rules(draw_on=True), 4, "draw again", "that card is your whole turn"),
        (Rules(full_screen=True), 4, "carriers last. Mines", "doesn’t stop submarines"),
        (Rules(lasting_mine_damage=True), 4, "already taken stay", "hits go with them"),
        (Rules(gunnery=True, kamikaze=True), 4, "nothing comes of Kamikaze", "Japanese"),
    ],
)
def test_the_book_describes_the_game_being_played(rules, players, said, unsaid):
    assert said in text(rules, players)
    assert unsaid not in text(rules, players)


def test_gunnery_never_mentions_what_it_leaves_out():
    rules = Rules(gunnery=True)
    table = new_state(4, rules)
    captions = [explain(card, rules) for card in table.all_cards()]
    everything = " ".join([text(rules), *captions]).lower()
    for word in ("mine", "carrier", "destroyer", "submarine", "torpedo", "special", "additional"):
        assert word not in everything


@pytest.mark.parametrize("rules", [EVERY_GAME[0], Rules(full_screen=True), EVERY_GAME[-1]])
def test_every_card_and_ship_is_explained_in_two_sentences_at_most(rules):
    captions = [explain(card, rules) for card in CARDS.values()]
    captions += [explain_ship(ship, rules) for ship in SHIPS.values()]
    for caption in captions:
        assert len(re.findall(r"\.(?: |$)", caption)) in (1, 2)


def test_captions_follow_the_card_and_the_variants():
    assert "Deals 1 hit to" in explain(CARDS["salvo-12.6-1"], Rules())
    assert "12.6-inch" in explain(CARDS["salvo-12.6-1"], Rules())
    assert "screened" in explain(CARDS["submarine"], Rules(full_screen=True))
    assert "stay" in explain(CARDS["minesweeper"], Rules(lasting_mine_damage=True))
    assert "9 points" in explain_ship(SHIPS["yamato"], Rules())
    assert "kamikaze" in explain_ship(SHIPS["akagi"], Rules(kamikaze=True))
    assert "kamikaze" not in explain_ship(SHIPS["enterprise"], Rules(kamikaze=True))
    assert "kamikaze" not in explain_ship(SHIPS["akagi"], Rules())
