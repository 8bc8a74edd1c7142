"""The widget in a real JupyterLab, in Chromium."""

import pytest

import jupyter_lab
import klondike
from klondike import Pile
from klondike.shorthand import card_move
from traffic import cards_named, cards_seen

ENDING = "8S/7H/7C/KDQSJHTS9H/KCQDJCTD9S8H/KHQCJDTC9D8C7D/KSQHJSTH9C8D7S - - 6C6D6H6S 1"
HASTY = (
    "d 32 w2 7f 74 7f d d d d wf d d w5 d w7 27 5f d d "
    "w7 d d w6 w2 w5 d d d d d d w1 31 w7 d d w6 76 72"
)


@pytest.fixture(scope="module")
def lab(browser, tmp_path_factory):
    viewport = {"width": 1366, "height": 900}
    with (
        jupyter_lab.server(tmp_path_factory.mktemp("lab")) as address,
        browser.new_context(viewport=viewport, reduced_motion="reduce", has_touch=True) as context,
    ):
        yield jupyter_lab.Player(context.new_page(), address)


@pytest.fixture
def player(lab):
    yield lab
    assert (lab.errors, lab.fetched) == ([], [])


def sit(player, deal):
    """Show a game, and give a twin of it for the test to follow in."""
    player.heard.clear()
    player.show(f"import klondike\ngame = {deal}\nwidget = game.widget()\nwidget")
    return eval(deal)


def assert_nothing_hidden_was_sent(player, twin):
    named = cards_named("".join(player.heard))
    assert named
    assert named <= cards_seen(twin)
    player.heard.clear()


def test_a_game_is_won_by_clicks_and_drags(player):
    twin = sit(player, "klondike.Game.new(7)")
    ways = []
    for move in twin.solution():
        if twin.can_finish and twin.move_count > 60:
            break
        card = None if move == "d" else twin.position.effect(move).cards[0]
        if card and (twin.move_count % 2 or card_move(twin.position, card) != move):
            player.drag(card, move.target)
            ways.append("drag")
        else:
            player.click(card)
            ways.append("click" if card else "draw")
        twin.play(move)
        assert_nothing_hidden_was_sent(player, twin)
    assert min(map(ways.count, ("click", "drag", "draw"))) > 5
    assert player.python("game.moves") == player.python(
        f"tuple(map(klondike.Move, {list(map(str, twin.moves))}))"
    )
    player.press("finish")
    assert player.note.startswith("You won in")
    assert player.python("game.position.is_won") == "True"
    assert len(player.cards_in(Pile.SPADES)) == 13


def test_a_game_is_lost_reviewed_and_taken_back(player):
    twin = sit(player, "klondike.Game.new(8, kind='triple')")
    player.table.locator("[name=show_outcomes]").check()
    losing = twin.position.effect("61").cards[0]
    player.table.locator(f'[data-card="{losing}"] [data-verdict=unwinnable]').wait_for()
    assert player.table.locator(".kw-cover [data-verdict=winnable]").count() == 1
    player.press("hint")
    assert player.table.locator(".kw-cover[data-hinted]").count() == 1
    assert_nothing_hidden_was_sent(player, twin)

    player.drag(losing, Pile.COLUMN_1)
    player.click()
    for move in ("61", "d"):
        twin.play(move)
    player.table.get_by_text("can no longer be won").wait_for()
    player.press("review")
    assert "It lost the game" in player.note
    assert player.table.locator(".kl-chart [data-label]").count() > 0
    assert player.cards_in(Pile.COLUMN_6) == [losing]
    assert_nothing_hidden_was_sent(player, twin)

    player.press("why")
    reason = player.table.locator(".kw-why .kl-lead").inner_text()
    assert str(twin.review().explanation).startswith(reason)
    player.press("rewind")
    assert player.note.startswith("Took back 2 moves")
    assert player.python("game.move_count, str(game.verdict())") == "(0, 'winnable')"
    assert player.cards_in(Pile.COLUMN_6) == [losing]


def test_a_review_is_walked_by_its_list_its_chart_and_the_keys(player):
    sit(player, "klondike.Game.new(23, redeals=2)")
    player.python(f"game.play({HASTY!r})")
    saved = player.python("game.to_json()")
    player.table.get_by_text("Moves: 40").wait_for()
    player.press("review")
    assert player.table.bounding_box()["height"] < 620
    rows = player.table.locator(".kl-plays label")

    def chosen():
        player.wait()
        return player.table.locator("label:has(:checked) small").first.inner_text()

    rows.nth(2).click()
    number = chosen()
    assert player.note.startswith(f"Move {number}, ")
    player.keys("ArrowRight", "ArrowDown", "ArrowLeft")
    assert rows.nth(3).locator("input").is_checked()
    assert player.note.startswith(f"Move {chosen()}, ")
    mistake = player.table.locator(".kl-chart [data-label=mistake]").first.bounding_box()
    player.page.mouse.click(mistake["x"] + mistake["width"] / 2, mistake["y"] + 3)
    player.wait()
    at_mistake = player.note
    assert "was a mistake" in at_mistake
    assert player.table.locator(".kw-arrows g").count() == 2

    for leave_the_game in (lambda: player.press("better"), player.click):
        leave_the_game()
        player.press("next")
        assert player.note.startswith("On this side line")
        player.press("main_line")
        assert player.note == at_mistake
    player.keys("Escape")
    player.table.get_by_text("Moves: 40").wait_for()
    assert player.python("game.to_json()") == saved


def test_keys_touch_refusals_and_moves_from_python(player):
    sit(player, f"klondike.Game({ENDING!r})")
    player.drag("7C", Pile.COLUMN_1)
    assert player.note == "A black 7 needs a red 8."
    assert player.cards_in(Pile.COLUMN_3) == ["7C"]
    player.keys("ArrowRight", "ArrowDown", "1")
    assert player.cards_in(Pile.COLUMN_1) == ["8S", "7H"]
    player.keys("u", "Enter")
    assert player.cards_in(Pile.HEARTS)[-1] == "7H"
    player.page.touchscreen.tap(*player.spot('[data-card="7C"]'))
    player.table.get_by_text("Moves: 2").wait_for()
    player.python("game.play('7f')")
    player.table.get_by_text("Moves: 3").wait_for()
    assert player.cards_in(Pile.SPADES)[-1] == "7S"
    player.swipe("8S", Pile.SPADES)
    player.table.get_by_text("Moves: 4").wait_for()
    # More moves than Jupyter would pass on, if each were sent.
    player.python("[(game.undo(), game.redo()) for _ in range(1000)] and game.undo()")
    player.table.get_by_text("Moves: 3").wait_for()


def test_the_menu_deals_under_other_rules_in_spanish(player):
    sit(player, "klondike.Game.new(7)")
    player.press("language")
    player.table.get_by_text("Nueva partida").click()
    player.table.locator("[name=kind][value=random]").check()
    player.table.locator("[name=draw]").select_option("5")
    player.table.locator("[name=no_return]").check()
    player.table.locator("[name=number]").fill("<b>x")
    player.press("deal")
    assert "'<b>x' no es un número" in player.note
    player.table.locator("[name=number]").fill("42")
    player.press("deal")
    assert player.table.locator(".kw-panel").count() == 0
    wanted = klondike.deal(42, kind="random", rules=klondike.Rules(5, None, False))
    assert player.python("str(widget.game.position), widget.lang") == player.python(
        f"'{wanted}', 'es'"
    )
    player.click()
    assert player.cards_in(Pile.WASTE) == list(wanted.stock[:5])
    player.press("new")
    player.press("resume")
    assert player.python("widget.game is game, game.number, game.moves") == "(True, 7, ())"
    assert player.table.locator(".kw-panel").count() == 0
