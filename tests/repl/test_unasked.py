"""Nothing peeks or advises unasked."""

import random
import re
import tempfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from klondike import Game, Position, Rules, deal, explain, solve
from known import rows

DEAD = rows("reports")[-1]["position"]
RULES = [Rules(3), Rules(3, 2), Rules(1, 0), Rules(3, 0, False)]


def test_a_pass_without_a_move_names_no_move(command):
    before, after = command("\n" * 8, "--deal", "8", "--kind", "triple").rsplit("Moves: 8", 1)
    assert ("whole pass" in before, "61" in after) == (False, False)
    assert 'moves remain. "fair" or "hint"' in after


@pytest.mark.parametrize("leaving", ["new 9", "quit", "stats"])
def test_leaving_a_lost_game_does_not_tell_or_count_as_help(sit, leaving):
    game = Game.new(8, kind="triple")
    output = sit(f"61\n{leaving}", game)[1] + sit("stats")[1]
    assert (game.verdict(), game.helped) == ("unwinnable", False)
    assert "lost" not in output
    assert "Triple shot 0 0 - 0 0 0 1" in output


def test_rewinding_is_offered_only_where_it_can_help(sit):
    assert '"rewind"' not in sit("d\n" * 24 + "check\nhint\nwhy", DEAD)[1]
    assert '"rewind"' not in sit("d\ncheck", Game.new(110, kind="random"))[1]
    assert '"rewind"' in sit("61\ncheck", Game.new(8, kind="triple").start)[1]


def test_why_speaks_of_hidden_cards_only_when_it_shows_one(sit):
    face_up = "-/-/-/-/-/-/- - KCJCQC TCKDKHKS 1 0 no-return"
    assert explain(face_up) is not None
    output = sit("why", face_up)[1]
    assert ("is lost" in output, "hidden" in output) == (True, False)


def test_a_refusal_names_no_card_that_the_line_would_have_turned_up(sit):
    game, output = sit("6f 61\nd w1", Game.new(7))
    assert game.moves == ()
    assert output.count("Nothing was played") == 2
    assert not re.search("[♣♦♥♠]|red|black", output.split("> 6f 61")[1])


def test_the_order_of_an_undrawn_stock_has_no_say(sit):
    won, lost = (
        f"KS/-/-/-/-/-/- {stock} - 8CKDKHQS 5 0 no-return" for stock in ("KCQCJCTC9C", "KCQCJC9CTC")
    )
    assert [solve(each).verdict for each in (won, lost)] == ["winnable", "unwinnable"]
    assert sit("12", won)[1].split("> 12")[1] == sit("12", lost)[1].split("> 12")[1]


def random_lines(start, chance):
    """What a careless player types, and the cards that it brings into sight."""
    game, lines, seen = Game(start), [], set()
    for _ in range(chance.randrange(40)):
        if chance.random() < 0.15 or not game.position.legal_moves:
            lines.append(chance.choice(["stats", "describe", "table", "finish", "12 d 21 12 12"]))
            continue
        moves = game.position.legal_moves
        game.play("d" if "d" in moves and chance.random() < 0.6 else chance.choice(moves))
        seen |= {*game.last_effect.cards, game.last_effect.turned_up}
        lines.append(str(game.moves[-1]))
    return lines, seen


@settings(
    max_examples=12,
    deadline=None,
    derandomize=True,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(
    st.integers(0, 10**6),
    st.sampled_from(RULES),
    st.sampled_from(["en", "es"]),
    st.sampled_from(["quit", "new random #5\nstats\nresume", "resign\nstats"]),
)
def test_cards_that_never_turn_up_change_nothing_that_is_printed(
    sit, monkeypatch, home, number, rules, lang, ending
):
    start, chance = deal(number, rules=rules), random.Random(number)
    lines, seen = random_lines(start, chance)
    hidden = [card for pile in (*start.face_down, start.stock) for card in pile if card not in seen]
    exchange = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    twin = Position(re.sub("[2-9ATJQK][CDHS]", lambda m: exchange.get(m[0], m[0]), str(start)))
    scoring = "standard" if rules.redeals is None or number % 3 == 0 else "vegas"

    def transcript(position):
        monkeypatch.setenv("KLONDIKE_HOME", tempfile.mkdtemp(dir=home))
        output = sit("\n".join([*lines, ending]), Game(position, scoring=scoring), lang=lang)[1]
        return output + sit("stats\nresume", start, lang=lang)[1]

    monkeypatch.setattr("klondike.repl.kept_game.monotonic", lambda: 0)
    assert transcript(start) == transcript(twin)
