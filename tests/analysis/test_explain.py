import json
import pickle
from pathlib import Path

import pytest

import klondike
from analysis.futures import Futures
from klondike import Rules, Verdict, deal, explain, solve
from klondike._native import reason_for_loss
from klondike.analysis.wording import word_reason
from klondike.arguments import Limits
from klondike.messages import card_face, catalogue
from known import HARD_LOSS

LOSSES = (Path(__file__).parent.parent / "data" / "losses.txt").read_text("utf-8").splitlines()[1:]


def random_deal(number, **rules):
    return deal(number, kind="random", rules=Rules(**rules))


def test_every_kind_of_sentence_is_true_of_every_line_of_play():
    kinds = set()
    for line in LOSSES:
        position = klondike.Position(line)
        futures = Futures(position, most=5000)
        for sentence in word_reason(position, reason_for_loss(position, Limits()))[2]:
            futures.check(sentence)
        kinds |= futures.kinds
    assert kinds == {"and", *(key for key in catalogue("en") if key.startswith("loss_"))}


@pytest.mark.parametrize("lang", ["en", "es"])
def test_the_words_name_exactly_the_marked_cards(lang):
    for explanation in map(explain, LOSSES):
        text = explanation.describe(lang)
        named = {card for card in klondike.cards.DECK if card_face(card) in text}
        assert named == {*explanation.cards, *explanation.needed}
        assert len(explanation.cards) <= 8
        assert text[0].isupper()
        assert text.endswith(".")


def test_the_smallest_reason_is_given_in_both_languages():
    explanation = explain(random_deal(110))
    assert explanation.cards == ("TD",)
    assert str(explanation) == (
        "The 10♦ can never move. It cannot go home before the 9♦, which lies under it. "
        "It needs a black jack, but the J♣ and the J♠ lie under it."
    )
    assert explanation.describe("es") == (
        "El 10♦ no podrá moverse nunca. No puede subir a su base antes que el 9♦, que está debajo. "
        "Necesita una J negra, pero la J♣ y la J♠ están debajo."
    )


@pytest.mark.parametrize("draw", [3, 1])
def test_most_lost_deals_have_a_short_reason_and_no_other_deal_has_any(draw):
    lost = []
    for position in (random_deal(number, draw=draw) for number in range(1, 801)):
        verdict = solve(position, max_states=20_000).verdict
        if verdict == Verdict.UNWINNABLE:
            lost.append(explain(position))
        elif verdict == Verdict.WINNABLE:
            assert explain(position) is None
    assert len(lost) > 50
    assert all(card_face(card) in str(each) for each in lost for card in each.cards)
    assert sum(bool(explanation.cards) for explanation in lost) > len(lost) / 2


def test_a_reason_depends_on_the_rules():
    table = "JSQS:KD/8C9D8DTD9S:QH/JCJHJD:KH/8S9CTS:QD/KC:QC/TC:KS/- - - 7C7DTH7S 7"
    assert "the 10♥ cannot come back" in str(explain(f"{table} no-return"))
    assert "cannot come back" not in str(explain(table))


def test_a_loss_with_no_short_reason_says_so():
    explanation = next(each for each in map(explain, LOSSES) if not each.cards)
    assert explanation.needed == ()
    assert str(explanation).startswith("No short reason was found")


def test_nothing_is_explained_that_is_won_or_unproven():
    assert explain("-/-/-/-/-/-/- - - KCKDKHKS 1") is None
    assert explain(random_deal(7), timeout=0) is None
    assert explain(HARD_LOSS, max_states=10) is None


def test_an_explanation_is_plain_data():
    explanation = explain(random_deal(110))
    copy = pickle.loads(pickle.dumps(explanation))
    assert b"loss_" not in pickle.dumps(explanation)
    assert copy == explanation
    assert hash(copy) == hash(explanation)
    assert copy.describe("es") == explanation.describe("es")
    assert json.loads(json.dumps(explanation.to_dict()))["cards"] == ["TD"]


def test_bad_arguments_are_named():
    with pytest.raises(klondike.InvalidPosition):
        explain("nonsense")
    with pytest.raises(ValueError, match="timeout"):
        explain(random_deal(110), timeout=-1)
    with pytest.raises(ValueError, match="max_memory"):
        explain(random_deal(110), max_memory=1)
    with pytest.raises(ValueError, match="lang"):
        explain(random_deal(110)).describe("fr")
