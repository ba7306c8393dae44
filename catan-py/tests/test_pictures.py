"""Pictures, and what can be told of a record's page without a browser."""

import json
import random
import re
from collections import Counter
from typing import get_args
from xml.etree import ElementTree

import pytest

import catan

SVG = "{http://www.w3.org/2000/svg}"
NAMES = ["<script>x()</script>", "\"'&amp;<!--{log}", "seat 0 \x00\uffff]]>"]
RULES = [
    {"modules": [module], "players": 2 if module == "catan_for_two" else 4}
    for module in catan.MODULES
]
RULES += [
    {"modules": [board["module"]], "board": board["name"]}
    for board in catan.catalog()["boards"]
    if board["module"]
]
RULES += [{"players": 6, "modules": ["seafarers", "cities_and_knights"]}]


def play(game, steps, seed=0):
    rng = random.Random(seed)
    for _ in range(steps):
        if not game.is_over:
            game.apply(rng.choice(game.legal_actions()))
    return game


def texts(svg):
    found = ElementTree.fromstring(svg).iter(f"{SVG}text")
    return ["".join(text.itertext()) for text in found]


def drawn_pieces(game):
    """Checks that each piece is drawn once and each glyph exists, and gives the kinds."""
    root = ElementTree.fromstring(game.to_svg())
    glyphs = {f"#{glyph.get('id')}" for glyph in root.find(f"{SVG}defs")}
    assert {use.get("href") for use in root.iter(f"{SVG}use")} == glyphs
    drawn = Counter(title.text.replace(" ", "_") for title in root.iter(f"{SVG}title"))
    drawn["fishing_ground"] *= 3
    assert drawn == Counter(piece.kind for piece in game.pieces())
    return set(+drawn)


def test_every_piece_of_every_ruleset_is_drawn():
    seen = set()
    for rules in RULES:
        game = catan.Game(**rules, seed=5)
        for seed in range(120):
            if game.is_over:
                game.reset(seed)
            if {
                piece.kind for piece in play(game, 40, seed).pieces()
            } - seen or seed == 9:
                seen |= drawn_pieces(game)
    assert seen == set(get_args(catan.names.Piece))


def test_the_beginners_board_has_its_numbers_pips_and_harbors():
    svg = catan.Game(board="beginner").to_svg()
    tokens = re.findall(r">(\d+)</text><path d='M-?\d+ 10([^']*)'", svg)
    pips = {2: 1, 3: 2, 4: 3, 5: 4, 6: 5, 8: 5, 9: 4, 10: 3, 11: 2, 12: 1}
    expected = {pair: 1 if pair[1] == 1 else 2 for pair in pips.items()}
    assert Counter((int(n), dots.count("h")) for n, dots in tokens) == expected
    assert (texts(svg).count("3:1"), texts(svg).count("2:1")) == (4, 5)


@pytest.mark.parametrize("module", ["seafarers", "cities_and_knights", "fishermen"])
def test_a_picture_shows_no_hidden_card(module):
    game = catan.Game(modules=[module], seed=1)
    for seed in range(8):
        play(game, 100, seed)
        for seat in None, 1:
            view = game.view(seat)
            assert view.sample(seed).to_svg(seat) == view.to_svg() == game.to_svg(seat)


def test_a_seat_sees_its_own_cards():
    seats = [
        {"hand": {"ore": 17}, "development_cards": {"monopoly": 2}},
        {"hand": {}},
        {},
    ]
    seats[0]["hand"]["wool"] = 6
    game = catan.Game(3, position={"seats": seats}, seed=0)
    assert {"17", "Monopoly ×2"} <= set(texts(game.to_svg(0)))  # noqa: RUF001
    assert "23" in texts(game.to_svg(1))
    assert not re.search("monopoly|>17<", game.to_svg(1))


def test_names_stay_text():
    shown = texts(catan.Game(4).to_svg(names=[*NAMES, "W" * 1000]))
    assert {*NAMES[:2], "seat 0 \ufffd\ufffd]]>", "W" * 23 + "…"} <= set(shown)


def test_coordinates_are_labeled_on_request():
    game = catan.Game(board="beginner")
    labels = Counter(texts(game.to_svg(coordinates=True))) - Counter(
        texts(game.to_svg())
    )
    assert all(labels[f"{q},{r}"] == 1 for q, r in game.hexes())
    assert labels["N"] + labels["S"] == 54
    assert labels["NE"] + labels["NW"] + labels["W"] == 72


def test_notebooks_show_games_and_views():
    game = catan.Game(board="beginner")
    assert game._repr_svg_() == game.to_svg() != game.view(0)._repr_svg_()


@pytest.mark.parametrize(
    "arguments", [{"seat": 4}, {"names": "Ada"}, {"names": [1]}, {"coordinates": "no"}]
)
def test_a_bad_argument_is_named(arguments):
    with pytest.raises(catan.CatanError, match=next(iter(arguments))):
        catan.Game().to_svg(**arguments)


@pytest.mark.parametrize("rules", [{}, {"chance": "manual"}, *RULES[5:7]])
def test_a_page_has_every_step_and_is_small(rules):
    game = play(catan.Game(**rules, seed=2), 600)
    page = game.record().to_html(names=NAMES)
    assert page.count("<li>") == len(game.moves()) + 1
    assert page.count("<script") == page.count("</script") == 2
    assert "<!--" not in page
    assert not re.search(r"(src|href)=.(?!#|data:)|url\(|@import", page)
    assert len(page) < 8 * len(game.to_svg())

    parts = json.loads(re.search(r'application/json">(.*)</script>', page)[1])
    for step in range(len(game.moves()), -1, -1):
        if step % 150 == 0:
            now = [
                part for part, changes in parts if sum(n <= step for n in changes) % 2
            ]
            assert on_board("".join(now)) == on_board(game.to_svg())
        game.undo()


def on_board(svg):
    board = ElementTree.fromstring(svg).find(f"{SVG}g")
    return {ElementTree.tostring(part) for part in board}


def test_the_log_uses_the_names():
    game = catan.Game(3, board="beginner", chance="manual")
    game.apply({"type": "roll"})
    game.apply({"type": "dice", "dice": [1, 1]})
    offer = {"type": "offer_trade", "give": {"ore": 1}, "get": {"wool": 1}}
    game.apply(offer)
    page = game.record().to_html(names=["seat 1", "Bo"])
    assert "<li>seat 1 rolls 2 (1+1)" in page
    assert "<li>seat 1 offers 1 ore for 1 wool to Bo and seat 2" in page


def test_a_record_that_does_not_replay_has_no_page():
    record = json.loads(play(catan.Game(seed=1), 30).record().to_json())
    del record["moves"][0]
    with pytest.raises(catan.CatanError, match="moves"):
        catan.Record.from_json(json.dumps(record)).to_html()


@pytest.mark.parametrize("mark", "\u202e\u202d\u202b\u2067\u2069\u200f\u061c\x9b\u2028")
def test_no_control_in_a_name_reaches_a_picture_or_a_page(mark):
    game, names = catan.Game(3), [f"{mark}Ada", "Bo", "Cy"]
    for text in game.to_svg(names=names), game.record().to_html(names=names):
        assert "Ada" in text and mark not in text


def test_a_name_that_runs_right_to_left_is_isolated():
    assert "\u2068\u05d3\u05df\u2069: place" in catan.Game(3).to_svg(
        names=["\u05d3\u05df"]
    )


def test_a_prompt_says_how_many_cards_to_discard():
    position = {"seats": [{"hand": {"ore": 9}}]}
    game = catan.Game(3, board="beginner", chance="manual", position=position)
    game.apply({"type": "roll"})
    game.apply({"type": "dice", "dice": [3, 4]})
    assert "discard 4 cards" in game.to_svg() and "discard 4 cards" in repr(game)
