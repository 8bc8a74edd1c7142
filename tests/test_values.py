"""Cards, moves, effects and errors as data."""

import copy
import json
import pickle
from collections import Counter

import pytest

import klondike
from klondike import MOVES, Card, Game, IllegalMove, Move, Pile, Position, View

ENDING = Position("-/-/-/-/KH/QS/KS:QC KC - JCKDQHJS 1")


def test_a_card_is_its_text():
    card = ENDING.face_up[6][-1]
    assert (card.rank, card.suit, card.is_red) == (12, "C", False)
    assert (card, hash(card), repr(card), json.dumps(card)) == ("QC", hash("QC"), "'QC'", '"QC"')
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is Card(" q♣") is card
    assert [Card(text).rank for text in ("AD", "10h", "TH", "KS")] == [1, 10, 10, 13]
    assert [Card(f"2{suit}").is_red for suit in "CDHS"] == [False, True, True, False]
    with pytest.raises(AttributeError):
        card.rank = 1


def test_what_is_not_a_known_card():
    with pytest.raises(AttributeError, match="not yet seen"):
        _ = ENDING.view.stock[0].rank
    with pytest.raises(ValueError, match="'1X' is not a card"):
        Card("1X")
    with pytest.raises(TypeError, match="or its text"):
        Card(7)


def test_the_order_of_the_moves_is_pinned():
    columns = "1234567"
    assert list(MOVES) == [
        "d",
        "wf",
        *(f"{source}f" for source in columns),
        *(f"w{target}" for target in columns),
        *(source + target for source in columns for target in columns if source != target),
        *(f"f{suit}{target}" for suit in "cdhs" for target in columns),
    ]
    assert [move.index for move in MOVES] == list(range(86))
    assert [Move(column * 2).index for column in columns] == [None] * 7
    assert len({(move.source, move.target) for move in MOVES}) == 86


@pytest.mark.parametrize(
    ("text", "source", "target"),
    [
        ("d", Pile.STOCK, Pile.WASTE),
        ("wf", Pile.WASTE, Pile.FOUNDATIONS),
        ("w1", Pile.WASTE, Pile.COLUMN_1),
        ("3f", Pile.COLUMN_3, Pile.FOUNDATIONS),
        ("77", Pile.COLUMN_7, Pile.COLUMN_7),
        ("fh5", Pile.HEARTS, Pile.COLUMN_5),
        ("fs5", Pile.SPADES, Pile.COLUMN_5),
    ],
)
def test_the_piles_of_a_move(text, source, target):
    assert (Move(text).source, Move(text).target) == (source, target)


def test_what_a_pile_knows():
    assert ENDING.face_up[Move("75").source] == ("QC",)
    assert [pile.column for pile in Pile] == [*range(7), *[None] * 7]
    assert [pile.suit for pile in Pile if pile.is_foundation] == [None, "C", "D", "H", "S"]
    assert f"{Pile.COLUMN_3}" == "Pile.COLUMN_3"
    assert pickle.loads(pickle.dumps(Pile.WASTE)) is Pile.WASTE


@pytest.mark.parametrize("table", [ENDING, ENDING.view])
def test_an_effect_refuses_as_play_does(table):
    with pytest.raises(IllegalMove, match="the waste is empty"):
        table.effect("wf")
    assert pickle.loads(pickle.dumps(table.effect("75"))) == table.effect("75")


def test_a_view_names_the_hidden_cards_that_it_knows():
    view = View("-/-/-/-/KH/??:JS/KS:QC KC - JCKDQHTS 2")
    assert (view.effect("75").turned_up, view.effect("6f").turned_up) == ("KS", "??")
    assert view.effect("d").cards == ("KC",)


def test_samples_fit_the_view_and_are_equally_likely():
    view = View("-/-/-/-/-/-/??:JC ???? - TCKDKHQS 1")
    counts = Counter(view.sample(seed) for seed in range(6000))
    assert {sample.view for sample in counts} == {view}
    assert len(counts) == 6
    assert all(900 < count < 1100 for count in counts.values())
    assert view.sample(5) == view.sample(5)
    with pytest.raises(ValueError, match="seed"):
        view.sample(-1)


def is_plain(data):
    if type(data) is dict:
        return all(type(key) is str and is_plain(value) for key, value in data.items())
    if type(data) is list:
        return all(map(is_plain, data))
    return type(data) in (str, int, float, bool, type(None))


def test_to_dict_is_plain_json():
    lost = Game.new(8, kind="triple")
    lost.play("61")
    values = [ENDING, ENDING.view, ENDING.effect("75"), klondike.solve(ENDING), lost.review()]
    values += [klondike.shortest(ENDING), Game(ENDING).hint(), Game(ENDING).review()]
    assert [value for value in values if not is_plain(value.to_dict())] == []
    assert ENDING.view.to_dict() == {
        "view": "-/-/-/-/KH/QS/??:QC ?? - JCKDQHJS 1",
        "face_down": [[], [], [], [], [], [], ["??"]],
        "face_up": [[], [], [], [], ["KH"], ["QS"], ["QC"]],
        "stock": ["??"],
        "waste": [],
        "foundations": ["JC", "KD", "QH", "JS"],
        "draw": 1,
        "redeals": None,
        "foundation_return": True,
    }
    assert Position(ENDING.to_dict()["position"]) == ENDING


@pytest.mark.parametrize(
    ("call", "english", "spanish"),
    [
        (lambda: ENDING.play("wf"), "the waste is empty", "el descarte está vacío"),
        (
            lambda: ENDING.play("67"),
            "a black queen needs a red king",
            "una Q negra solo va sobre un Rey rojo",
        ),
        (
            lambda: Position("-/-/-/-/-/-/- KD - QCKDKHKS 1"),
            "KD twice, KC missing",
            "KD aparece dos veces, no aparece por ningún lado: KC",
        ),
        (
            lambda: Game.from_json("{"),
            "the text is damaged, and was left as it is: it is not complete JSON",
            "el texto está dañado y se deja como está: no es un JSON completo",
        ),
    ],
)
def test_an_error_holds_its_message_and_speaks_spanish(call, english, spanish):
    with pytest.raises(klondike.KlondikeError) as caught:
        call()
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.args, str(error), error.describe("es")) == ((english,), english, spanish)
        assert repr(error) == f"{type(error).__name__}({english!r})"


def test_errors_that_users_raise_keep_their_arguments():
    assert klondike.KlondikeError("mine", 2).args == ("mine", 2)
    assert IllegalMove().args == ()


def test_a_game_stands_for_its_position_or_its_view():
    game = klondike.Game.new(7)
    game.play("d")
    assert (Position(game), klondike.View(game)) == (game.position, game.view)
    assert klondike.View(game.position) == game.position.view
    for search in (klondike.solve, klondike.most_home, klondike.shortest):
        assert search(game, max_states=1000).position == game.position
    with pytest.raises(TypeError, match="not View"):
        Position(game.view)


def test_a_result_gives_its_line_without_detours():
    result = klondike.solve(klondike.deal(7, draw=1))
    position, passed = result.position, set()
    for move in result.tidied():
        assert position not in passed
        passed.add(position)
        position = position.play(move)
    assert position.is_won
    assert klondike.solve(klondike.deal(110)).tidied() == ()
