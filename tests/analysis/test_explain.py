import json
import pickle
import re
from pathlib import Path

import pytest

import klondike
from analysis import futures
from klondike import Rules, Verdict, deal, explain, solve
from klondike._native import reason_for_loss
from klondike.analysis import wording
from klondike.arguments import Limits
from klondike.cards import DECK
from klondike.messages import card_face, catalogue
from known import HARD_LOSS

LOSSES = (Path(__file__).parent.parent / "data" / "losses.txt").read_text("utf-8").splitlines()[1:]


def random_deal(number, **rules):
    return deal(number, kind="random", rules=Rules(**rules))


def reason_for(position):
    found = reason_for_loss(position, Limits())
    return found and wording.Reason(position, *found)


def named_in(text):
    return {card for card in DECK if card_face(card) in text}


@pytest.fixture(scope="module")
def explanations():
    deals = (random_deal(number, draw=3) for number in (5091, 5137, 5016, 5048, 5143, 66))
    return [*map(explain, LOSSES), *map(explain, deals)]


def test_every_kind_of_step_is_true_of_every_line_of_play():
    kinds = set()
    for position in map(klondike.Position, LOSSES):
        if reason := reason_for(position):
            futures.check(position, reason, most=5000)
            kinds.update(claim.kind for claim in reason.claims)
            kinds.update(f"is_{place.kind}" for claim in reason.claims for place in claim.places)
    assert kinds == futures.KINDS


def test_the_losses_call_for_every_message(monkeypatch):
    said, word = set(), klondike.messages.word

    def noting(key, *rest, **details):
        said.add(key)
        return word(key, *rest, **details)

    monkeypatch.setattr(klondike.messages, "word", noting)
    for line in LOSSES:
        explain(line)
    singular = {key.removesuffix("_plural") for key in catalogue("en") if key.startswith("loss_")}
    assert singular <= {key.removesuffix("_plural") for key in said}


@pytest.mark.parametrize("lang", ["en", "es"])
def test_every_card_that_is_named_is_used_by_a_step(explanations, lang):
    for explanation in explanations:
        steps = explanation.steps(lang)
        used = {card for step in steps for card in step.cards}
        assert used == named_in(explanation.describe(lang)) == set(explanation.roles)
        assert sorted(used) == sorted(explanation.cards + explanation.needed)
        assert len(explanation.cards) <= 8
        assert bool(explanation.cards) == bool(steps)
        if len(steps) > 2:
            assert all(named_in(step.text) == set(step.cards) for step in steps)
        for text in (explanation.summary(lang), *(step.text for step in steps)):
            assert re.fullmatch(r"[A-Z].*[^.]\.", text)


def test_the_roles_are_true():
    roles = set()
    for position in map(klondike.Position, LOSSES):
        everywhere = futures.futures(position, (), most=5000)
        for card, role in explain(position).roles.items():
            roles.add(role)
            assert role != "stuck" or all(card in future.unmoved for future in everywhere)
            assert role != "skipped" or not any(card in future.on_top for future in everywhere)
    assert roles == {"stuck", "contested", "rival", "skipped", "needed"}


def test_a_card_that_has_to_move_first_is_a_rival_and_no_blocker():
    explanation = explain(random_deal(5091, draw=3))
    assert (explanation.roles["3D"], explanation.roles["3H"]) == ("rival", "stuck")
    assert "3D" not in explanation.cards


def test_cases_are_numbered_through_and_indented():
    lead, *lines = str(explain(random_deal(5137, draw=3))).splitlines()
    assert lead.startswith("Whether you try to move the 10")
    assert [int(line.partition(".")[0]) for line in lines] == list(range(1, len(lines) + 1))
    cases = [index for index, line in enumerate(lines) if " a win " in line.lower()]
    assert len(cases) == 2
    assert lines[0].endswith("has not moved yet.")
    assert all(lines[end].endswith("no win has this order.") for end in (cases[1] - 1, -1))
    assert all(lines[index][0].isdigit() and lines[index + 1][:2] == "  " for index in cases)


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


@pytest.mark.parametrize(("draw", "share"), [(3, 0.7), (1, 0.6)])
def test_most_lost_deals_have_a_short_reason_and_no_other_deal_has_any(draw, share):
    lost = []
    for position in (random_deal(number, draw=draw) for number in range(1, 801)):
        verdict = solve(position, max_states=20_000).verdict
        if verdict == Verdict.UNWINNABLE:
            lost.append(explain(position))
        elif verdict == Verdict.WINNABLE:
            assert explain(position) is None
    assert len(lost) > 50
    assert all(card_face(card) in str(each) for each in lost for card in each.cards)
    assert sum(bool(explanation.cards) for explanation in lost) >= share * len(lost)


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
    assert (copy.steps("es"), copy.roles) == (explanation.steps("es"), explanation.roles)
    assert b"klondike.analysis" not in pickle.dumps(explanation)
    data = json.loads(json.dumps(explanation.to_dict()))
    assert (data["cards"], data["summary"]) == (["TD"], "The 10♦ can never move.")
    assert data["steps"][0]["cards"] == ["TD", "9D"]


def test_bad_arguments_are_named():
    with pytest.raises(klondike.InvalidPosition):
        explain("nonsense")
    with pytest.raises(ValueError, match="timeout"):
        explain(random_deal(110), timeout=-1)
    with pytest.raises(ValueError, match="max_memory"):
        explain(random_deal(110), max_memory=1)
    with pytest.raises(ValueError, match="lang"):
        explain(random_deal(110)).describe("fr")


def test_a_game_stands_for_its_position():
    assert explain(klondike.Game(random_deal(110))) == explain(random_deal(110))
