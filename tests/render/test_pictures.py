"""What the pictures hold."""

import dataclasses
import io
import itertools
import os
import pickle
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import klondike
from format_samples import FRESH, PLAYED, random_games
from klondike.messages import word
from klondike.render import art, html
from klondike.render.scene import chip_corners
from known import rows
from traffic import cards_named

LAST_CARD = "-/-/-/-/-/-/- KC - QCKDKHKS 1"


def cards_in(picture):
    """Each face-up card's corner."""
    return {
        group.get("data-card"): complex(*map(int, re.findall(r"\d+", group.get("transform"))))
        for group in ElementTree.fromstring(picture)
        if group.get("data-card")
    }


def is_on(point, corner):
    return 0 <= (point - corner).real <= art.WIDTH and 0 <= (point - corner).imag <= art.HEIGHT


def lost_game():
    game = klondike.Game.new(7, redeals=0)
    for _ in range(8):
        game.play("d")
    return game


def test_the_playable_cards_are_drawn_inside_the_picture():
    played = [position for positions, _ in random_games(6) for position in positions[::15]]
    for position in [*played, *(klondike.Position(row["position"]) for row in rows("midgames"))]:
        picture = klondike.svg(position)
        corners = cards_in(picture)
        runs = [card for run in position.face_up for card in run]
        assert sorted(corners) == sorted([*runs, *position.waste[-1:], *position.foundations])
        height = int(ElementTree.fromstring(picture).get("height"))
        assert all(corner.imag + art.HEIGHT < height - 86 for corner in corners.values())
        for run in position.face_up:
            assert [card for card in corners if card in run] == list(run)


def test_cards_can_be_told_apart_and_number_cards_have_their_pips():
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    for drawing in (art.face, art.back_index, art.chip):
        assert len(set(map(drawing, deck))) == 52
        assert not any("<text" in drawing(card) for card in deck)
    for count, rank in enumerate("23456789T", 2):
        assert (
            ElementTree.fromstring(f"<g>{art.face(rank + 'H')}</g>")[-1].get("d").count("M")
            == count
        )


def test_every_arrow_starts_on_the_card_that_moves_and_ends_in_its_new_pile():
    kinds = set()
    for positions, moves in random_games(6):
        for position, move, after in zip(positions, map(str, moves), positions[1:], strict=False):
            if move == "d":
                continue
            kinds.add(re.sub("[1-7]", "n", re.sub("[cdhs]", "s", move)))
            picture = klondike.svg(position, move)
            outline = re.search(f'data-move="{move}" d="([^"]*)"', picture)[1]
            numbers = list(map(int, re.findall(r"-?\d+", outline)))
            tail, tip = complex(*numbers[:2]), complex(*numbers[8:10])
            before, now = cards_in(picture), cards_in(klondike.svg(after))
            held = [card for card, corner in before.items() if is_on(tail, corner)][-1]
            landed = now[held]
            assert before[held] != landed
            assert 0 < (tip - landed).real < art.WIDTH
            if move[-1] != "f":
                target = int(move[-1]) - 1
                assert after.face_up[target][len(position.face_up[target])] == held
    assert kinds == {"wf", "wn", "nf", "nn", "fsn"}


def test_a_game_and_a_view_hide_what_is_unseen():
    swapped = str(FRESH).replace("3C:4C/9S", "9S:4C/3C").replace("9DTC", "TC9D")
    game = klondike.Game(FRESH)
    assert klondike.svg(swapped) != klondike.svg(FRESH)
    assert klondike.svg(klondike.Game(swapped)) == klondike.svg(game) == game._repr_svg_()
    assert klondike.svg(str(game.view)) == game.view._repr_svg_() == klondike.svg(game)


def test_hints_advice_and_moves_are_arrows():
    game = klondike.Game(LAST_CARD)
    advice = klondike.Advice((klondike.Move("d"),), 1.0)
    for arrow in (game.hint(), advice, klondike.Move("d"), "D"):
        assert 'data-move="d"' in klondike.svg(game, arrow)
    assert klondike.svg(game, klondike.Advice((), 0.0)) == klondike.svg(game)


def test_several_arrows_marked_cards_and_a_size():
    position = klondike.deal(7)
    moves = position.legal_moves[:2]
    down, up, drawn = position.face_down[6][0], position.face_up[0][0], position.stock[3]
    picture = klondike.svg(position, arrows=moves, marked={down: "red", up: "#00f", drawn: "gold"})
    assert sorted(re.findall(r'data-move="(\w+)"', picture)) == sorted(map(str, moves))
    marks = re.findall(r'data-marked="(..)">.*?stroke="([^"]*)"', picture)
    assert dict(marks) == {down: "red", up: "#00f", drawn: "gold"}
    assert klondike.svg(position, marked=f"{up} {down}") == klondike.svg(
        position, marked=[down, up]
    )
    assert 'fill="blue"' in klondike.svg(position, arrows={"d": "blue"})
    assert 'data-marked="KD"' in klondike.svg(LAST_CARD, marked=["2D"])
    whole, half = (ElementTree.fromstring(klondike.svg(position, size=s)) for s in (664, 332))
    assert (half.get("width"), half.get("viewBox")) == ("332", whole.get("viewBox"))
    assert int(half.get("height")) * 2 == int(whole.get("height"))


@pytest.mark.parametrize("draw", [1, 2, 3, 5, 24])
def test_the_waste_of_any_draw_stays_clear_of_the_foundations(draw):
    position = klondike.deal(7, kind="random", rules=klondike.Rules(draw, 1, False)).play("d")
    picture = klondike.svg(position)
    assert cards_in(picture)[position.waste[-1]].real == 108 + 24 * min(draw - 1, 2)
    assert f"Draw {draw}, 1 redeal, no return" in picture
    assert klondike.svg(position, lang="es").isascii()
    assert f"Robar {draw}" in klondike.svg(position, lang="es")


def convert_by_cairosvg(picture):
    try:
        import cairosvg
    except OSError:
        pytest.skip("no cairo library")
    return cairosvg.svg2png(picture.encode())


def convert_by_rsvg(picture):
    if not shutil.which("rsvg-convert"):
        pytest.skip("no rsvg-convert on the PATH")
    return subprocess.check_output(["rsvg-convert"], input=picture.encode())


@pytest.mark.parametrize("convert", [convert_by_cairosvg, convert_by_rsvg])
def test_converters_draw_the_felt_the_empty_piles_and_the_cards(convert):
    image = Image.open(io.BytesIO(convert(klondike.svg("KC/-/-/-/-/-/- - - QCKDKHKS 1"))))
    felt, empty_pile, paper = (image.getpixel(at)[:3] for at in ((8, 100), (148, 200), (56, 165)))
    assert (felt, paper) == ((0x1E, 0x66, 0x50), (0xFF, 0xFD, 0xF6))
    assert empty_pile == pytest.approx([0.87 * part for part in felt], abs=1.5)


def test_the_text_table_hides_what_a_player_cannot_see():
    game = klondike.Game(FRESH)
    text = klondike.text_table(game)
    showing = [*FRESH.foundations, *FRESH.waste[-3:], *(c for run in FRESH.face_up for c in run)]
    assert cards_named(text) == set(showing)
    assert klondike.text_table(FRESH) == text
    assert "mazo" in klondike.text_table(game, lang="es")


def test_a_hint_and_advice_draw_their_move_on_the_view():
    game = klondike.Game.new(7)
    for value in (game.hint(), game.hint(fair=True), klondike.advise(game.view)):
        page = value._repr_html_()
        assert f"data-move='{value.move}'" in page
        assert f'alt="Klondike: {game.view}"' in page
    assert "the game is over" in klondike.advise("-/-/-/-/-/-/- - - KCKDKHKS 1")._repr_html_()
    assert klondike.Advice((klondike.Move("d"),), 1.0)._repr_html_() is None


def test_an_explanation_marks_its_cards():
    explanation = klondike.explain(klondike.deal(110, kind="random"))
    marked = re.findall(r"data-marked='(..)'", explanation._repr_html_())
    assert sorted(marked) == sorted([*explanation.cards, *explanation.needed])
    assert explanation.cards


@pytest.mark.parametrize("lang", ["en", "es"])
@pytest.mark.parametrize("number", [5016, 5091])
def test_a_reason_is_a_sentence_over_its_steps_and_its_legend_matches_its_marks(number, lang):
    reason = klondike.explain(klondike.deal(number))
    page = html(reason, lang).partition('<div style="display:none">')[0]

    def texts(pattern):
        return [unescape(re.sub("<.*?>", "", each)) for each in re.findall(pattern, page)]

    assert texts('<p class="kl-lead">(.*?)</p><ol>') == [reason.summary(lang)]
    assert texts("<li .*?</li>") == [step.text for step in reason.steps(lang)]
    marks = dict(re.findall(r'<g data-marked="(..)">.*?stroke="([^"]*)"', page))
    lines = re.findall(r'solid (#\w+)"></i><span>(.*?)</span>', page)
    assert marks == {card: colour for colour, line in lines for card in cards_named(line)}
    for _, line in lines:
        (role,) = {reason.roles[card] for card in cards_named(line)}
        assert line.startswith(word(f"role_{role}", lang, cards=()))


def test_a_reasons_tray_shows_the_draws_of_the_next_pass():
    position = klondike.deal(7).play("d").play("d").play("d")
    position = position.play(next(play for play in position.plays() if play.card in position.stock))
    corners = chip_corners(position, 500, as_one=True)
    while position.stock:
        position = position.play("d")
    position, come_up = position.play("d"), []
    while position.stock:
        position = position.play("d")
        come_up.append(position.waste[-1])
    highest = min(y for _, (_, y) in corners)
    assert [card for card, (_, y) in corners if y == highest] == come_up


@pytest.mark.parametrize("goal", ["win", "cards"])
def test_an_analysis_marks_every_move_that_mattered_in_its_chart_and_its_list(goal):
    analysis = lost_game().analyze(goal=goal)
    page = analysis._repr_html_()
    marked = [(entry.label, str(entry.number)) for entry in analysis if entry.label != "good"]
    assert marked
    assert re.findall(r'data-label="(\w+)"', page) == [label for label, _ in marked]
    assert re.findall(r'<label class="kl-(?!good)(\w+)">.*?<small>(\d+)', page) == marked


def test_an_analysis_lists_plays_by_their_cards_in_either_language():
    game = klondike.Game("KS/-/-/-/-/-/- KCJCQC - TCKDKHQS 1")
    game.play("d d wf d wf wf 1f")
    names = [re.findall('<span title="(.*?)"', html(game.analyze(), lang)) for lang in ("en", "es")]
    assert names[0] == ["J♣ home", "Q♣ home", "K♣ home", "the rest home", "Won"]
    assert names[1][0] == "J♣ a su base"


def test_the_size_of_an_analysis_does_not_grow_with_the_draws():
    def size(rounds):
        game = klondike.Game.new(7)
        game.play(["d"] * 9 * rounds)
        return len(html(game.analyze(timeout=0)))

    assert size(222) < 1.5 * size(2)


def test_a_play_is_an_arrow_from_where_its_card_lies():
    position = klondike.deal(7)
    for table in (position, position.view):
        for play in table.plays():
            assert f'data-move="{play.moves[-1]}"' in klondike.svg(table, play)
            assert 'fill="red"' in klondike.svg(table, arrows={play: "red"})
    drawn = next(play for play in position.plays() if play.card in position.stock)
    picture = klondike.svg(position, drawn, marked=[drawn.card])
    marked = next(
        group for group in ElementTree.fromstring(picture) if group.findall("*[@data-marked]")
    )
    chip = complex(*map(int, re.findall(r"\d+", marked.get("transform"))))
    tail = complex(*map(int, re.search(r'data-move="\w+" d="M(\d+) (\d+)', picture).groups()))
    assert abs(tail - chip) < art.CHIP_WIDTH
    with pytest.raises(klondike.IllegalMove, match="is not a legal move"):
        klondike.svg("KC/-/-/-/-/-/- - - QCKDKHKS 1", drawn)


@pytest.mark.parametrize("draw", [1, 2, 3, 5, 24])
def test_the_stock_is_spread_out_in_draws_with_the_cards_that_come_up_raised(draw):
    position = klondike.deal(7, rules=klondike.Rules(draw, 0))
    come_up, after = [], position
    while after.stock:
        after = after.play("d")
        come_up.append(after.waste[-1])
    corners = chip_corners(position, 500)
    highest = min(y for _, (_, y) in corners)
    assert [card for card, (_, y) in corners if y == highest] == come_up
    for table in (position, position.play("d")):
        lefts = [x for _, (x, _) in chip_corners(table, 500)]
        assert all(b - a >= art.CHIP_WIDTH for a, b in itertools.pairwise([-10, *lefts, 654]))


def test_every_verdict_names_its_rules():
    rules = klondike.Rules(2, 0, foundation_return=False)
    lost = klondike.deal(110, kind="random", rules=rules)
    game = klondike.Game(lost)
    game.play("d")
    won = klondike.solve(f"{LAST_CARD[:-1]}{rules}")
    for value in (won, klondike.solve(lost), klondike.explain(lost), game.review(), game.analyze()):
        paragraphs = " ".join(re.findall("<p .*?</p>", value._repr_html_())).lower()
        assert "draw 2, no redeals, no return from the foundations" in paragraphs


def test_marimo_gets_plain_text_from_every_picture():
    game = klondike.Game.new(7)
    for value in (game, game.view, game.position, klondike.svg(game)):
        assert type(value._repr_svg_()) is str


def test_an_analysis_of_no_moves_or_no_time_is_drawn():
    assert "<form" not in klondike.Game.new(7).analyze()._repr_html_()
    assert "<form" in lost_game().analyze(timeout=0)._repr_html_()


def test_bad_arguments():
    with pytest.raises(ValueError, match="takes colours such as"):
        klondike.svg(FRESH, marked={"4D": '"><script>'})
    with pytest.raises(ValueError, match="3C has not been seen"):
        klondike.svg(FRESH.view, marked=["3C"])
    with pytest.raises(ValueError, match="'4X' is not a card"):
        klondike.svg(FRESH, marked=["4X"])
    with pytest.raises(TypeError, match="arrows must be a list or a dictionary, not Move"):
        klondike.svg(FRESH, arrows=klondike.Move("d"))
    with pytest.raises(ValueError, match="size"):
        klondike.svg(FRESH, size=0)
    with pytest.raises(klondike.IllegalMove, match="the waste is empty"):
        klondike.svg(FRESH, "w1")
    with pytest.raises(klondike.IllegalMove, match="w1 is not a legal move"):
        klondike.svg(klondike.Game(FRESH), "w1")
    with pytest.raises(klondike.InvalidPosition):
        klondike.svg("<script>")
    with pytest.raises(TypeError, match="a Game or a position line, not int"):
        klondike.svg(7)
    with pytest.raises(TypeError, match="a Position has no report"):
        html(FRESH)


def test_a_picture_is_ascii_text_that_shows_itself_and_pickles():
    picture = klondike.svg(PLAYED)
    assert picture.isascii()
    assert pickle.loads(pickle.dumps(picture))._repr_svg_() == picture == PLAYED._repr_svg_()


def test_outputs_need_no_network_script_or_id():
    for output in (
        klondike.svg(PLAYED),
        klondike.solve(FRESH)._repr_html_(),
        html(lost_game().review()),
    ):
        assert not re.search(r"\bid=|<script|href|url\(|\bon\w+=", output)
        assert set(re.findall(r"https?://[^\"']*", output)) == {"http://www.w3.org/2000/svg"}
        assert len(output) < 200_000


def test_each_verdict_is_worded():
    lost = klondike.solve(rows("reports")[-1]["position"])
    assert re.search(">unwinnable</b>.*No line of play wins.*<img", html(lost))
    unknown = dataclasses.replace(lost, verdict=klondike.Verdict.UNKNOWN)
    assert re.search(">unknown</b>.*may still be winnable", html(unknown))
    assert "already won" in html(klondike.solve("-/-/-/-/-/-/- - - KCKDKHKS 1"))


def test_a_line_is_tidied_and_only_a_proof_is_called_shortest():
    moves = tuple(map(klondike.Move, ["d", "d", "d", "wf"]))
    detour = dataclasses.replace(klondike.solve(LAST_CARD), moves=moves)
    assert "2 moves, tidied from the solver&#x27;s 4" in html(detour)
    assert "shortest" not in html(detour)
    assert "2 moves, proven shortest" in klondike.shortest(LAST_CARD)._repr_html_()


def test_a_review_shows_the_losing_move_and_the_winning_ones():
    review = lost_game().review()
    drawn = re.findall(r"data-move='(\w+)'", review._repr_html_())
    assert sorted(drawn) == sorted(map(str, [review.move, *review.winning_moves]))
    assert f"lost the game: {review.move}" in review._repr_html_()
    assert "<img" not in klondike.Game.new(7).review()._repr_html_()


def test_importing_the_package_loads_no_drawing_code():
    code = "import sys, klondike; sys.exit('klondike.render' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_the_readme_picture_is_current():
    position = PLAYED
    for move in ["13", "71", "d", "d", "d", "d", "d", "w7", "27"]:
        position = position.play(move)
    path = Path(__file__).parents[2] / "docs" / "images" / "position.svg"
    picture = klondike.svg(position, "23")
    if "REDRAW" in os.environ:
        path.write_text(picture)
    assert path.read_text() == picture, "run this test with REDRAW=1 to draw it again"
