"""Certificates as Python users meet them. `rust/core/tests/checker.rs` tests the checker itself."""

import pickle
from pathlib import Path

import pytest

import klondike
from batch.support import ctrl_c_soon
from klondike import InvalidCertificate, Position, Rules, deal, solve, verify
from klondike.messages import catalogue, word
from known import HARD_LOSS

POSITION = "QHJSJD9C9STS:TC/KHQSJH/JC:QD/KC/KS/KDQC/- - - 8CTDTH8S 3"
FIRST = "1fff1fff1fff1fff 17ff18ff1bff1cff 17ff18ff1bff1cff 40000000 1 1"
SECOND = "1fff1fff1fff1dff 17ff18ff1bff1eff 17ff18ff1bff1eff 40000000 1 1"
SAMPLE = f"klondike-certificate 1\n{POSITION}\n2\n{FIRST} 1\n{SECOND}\n"
PINNED = (Path(__file__).parent / "data" / "stored" / "certificate-1.txt").read_text("utf-8")
STATES = 5_000
RULES = [Rules(3), Rules(1), Rules(7), Rules(3, 1), Rules(1, 0), Rules(2, None, False)]


def refusal(text, **options):
    with pytest.raises(InvalidCertificate) as caught:
        verify(text, **options)
    return caught.value


def for_position(certificate, position):
    heading, _, rest = certificate.split("\n", 2)
    return f"{heading}\n{position}\n{rest}"


def slow_certificate(cards):
    """Its hints share out all the ways in which so many cards can have moved or not."""
    bits = [1 << 16 * suit + rank for rank in range(7) for suit in range(4)][:cards]
    stayers = [0]
    for bit in bits:
        stayers += [others | bit for others in stayers]
    deck, may_move, hints = 0x1FFF1FFF1FFF1FFF, 0x17FF18FF1BFF1EFF, range(1, len(stayers) + 1)
    lines = [f"klondike-certificate 1\n{POSITION}\n{len(stayers) + 1}"]
    lines.append(" ".join([FIRST, *(f"{hint:x}" for hint in hints)]))
    for staying in stayers:
        unmoved, moved = deck ^ stayers[-1] ^ staying, may_move & ~staying
        lines.append(f"{unmoved:x} {moved:x} {moved:x} 40000000 1 1")
    return "\n".join(lines)


def test_the_pinned_samples_of_version_1_are_accepted():
    assert verify(SAMPLE) == Position(POSITION)
    assert verify(PINNED) == deal(40, rules=Rules(3, 2, foundation_return=False))
    assert verify("\ufeff" + PINNED.replace("\n", "\r\n")) == verify(PINNED)


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_each_loss_of_a_batch_is_certified_and_nothing_else(rules):
    plain = klondike.solve_deals(60, rules=rules, max_states=STATES)
    certified = klondike.solve_deals(60, rules=rules, max_states=STATES, certify=True)
    assert certified.share.unwinnable > 0
    for before, result in zip(plain, certified, strict=True):
        assert before.certificate is None
        assert result.verdict in (before.verdict, "unknown")
        assert result.moves == before.moves
        if result.verdict == "unwinnable":
            assert verify(result.certificate) == result.position
        else:
            assert result.certificate is None
    found = klondike.survey(60, rules=rules, max_states=STATES, certify=True)
    assert (found.share, found.certified) == (certified.share, True)


def test_a_certificate_is_repeatable_and_stays_with_its_result():
    result = solve(klondike.Game(deal(2)), certify=True)
    assert result.certificate == solve(deal(2), certify=True, workers=2).certificate
    assert result.certificate == pickle.loads(pickle.dumps(result)).certificate
    assert result.certificate == result.to_dict()["certificate"]


def test_a_loss_that_the_budget_leaves_uncertified_is_unknown():
    def verdicts(position, **limits):
        results = (solve(position, **limits, certify=certify) for certify in (False, True))
        return [(result.verdict, result.certificate) for result in results]

    unproved = [("unwinnable", None), ("unknown", None)]
    lost = [
        each for each in klondike.solve_deals(200, max_states=500) if each.verdict == "unwinnable"
    ]
    assert any(verdicts(each.position, max_states=each.states + 1) == unproved for each in lost)
    assert verdicts(HARD_LOSS, timeout=0) == [("unknown", None)] * 2
    cramped = solve(HARD_LOSS, max_memory=1 << 20, max_states=100_000, certify=True)
    assert (cramped.verdict, cramped.certificate) == ("unknown", None)


EDITS = [
    (SAMPLE, "", "heading", 1),
    ("certificate 1", "certificate 2", "version", 1),
    ("/KC/", "/KS/", "position", 2),
    ("/KC/", "/K\udcff/", "position", 2),
    ("\n2\n", "\n-2\n", "count", 3),
    ("\n2\n", "\n4000000000\n", "cut", 6),
    (SECOND, f"{SECOND}\n{SAMPLE}", "surplus", 6),
    ("1eff 4", "3eff 4", "pattern", 5),
    (f"{FIRST} 1", f"{FIRST} 2", "hint", 4),
    (f"{FIRST} 1", FIRST + " 1" * (2 << 20), "too_hard", 4),
    ("1fff1fff1fff1fff", "1fff1fff17ff1fff", "start", 4),
    ("17ff18ff1bff1eff 4", "1fff1fff1fff1fff 4", "win", 5),
    (f"{FIRST} 1", FIRST, "move", 4),
    (SAMPLE, PINNED.replace("1fffff9 1fffff9 1 2 3", "1 1fffff9 1 2 3"), "draw", 4),
]


@pytest.mark.parametrize(("old", "new", "flaw", "line"), EDITS, ids=[edit[2] for edit in EDITS])
def test_an_edited_certificate_is_refused_with_its_flaw_and_line(old, new, flaw, line):
    error = refusal(SAMPLE.replace(old, new))
    for lang in ("en", "es"):
        assert error.describe(lang) == word(f"certificate_{flaw}", lang, line=line, card="TC")
    assert f"line {line + 10}" in str(refusal(SAMPLE.replace(old, new), first_line=11))
    assert isinstance(error, ValueError)
    assert isinstance(error, klondike.KlondikeError)
    assert pickle.loads(pickle.dumps(error)).describe("es") == error.describe("es")


def test_the_edits_call_for_every_refusal():
    flaws = {"too_large", *(flaw for _, _, flaw, _ in EDITS)}
    keys = {key for key in catalogue("en") if key.startswith("certificate_")}
    assert keys == {f"certificate_{flaw}" for flaw in flaws}


def test_a_cut_certificate_is_refused():
    for length in range(len(PINNED.rstrip())):
        assert str(refusal(PINNED[:length])).startswith("line ")


def test_an_oversized_text_is_refused_unread():
    assert "larger than 1 GiB" in str(refusal(SAMPLE.ljust(2**30 + 1)))


def test_a_certificate_proves_nothing_about_another_position():
    results = klondike.solve_deals(40, max_states=STATES, certify=True)
    texts = [result.certificate for result in results if result.certificate]
    won = [result.position for result in results if result.verdict == "winnable"]
    assert len(texts) > 3
    for text in texts:
        assert verify(text) not in won
        for position in won:
            refusal(for_position(text, position))


def test_a_certificate_proves_nothing_under_rules_that_win():
    lost, won = deal(7, rules=Rules(3, 0)), deal(7, rules=Rules(3))
    assert solve(won).verdict == "winnable"
    refusal(for_position(solve(lost, certify=True).certificate, won))


def test_a_crafted_certificate_is_refused_before_it_takes_long():
    assert "far more work" in str(refusal(slow_certificate(15)))


def test_ctrl_c_stops_a_check():
    text = slow_certificate(18)
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        verify(text)
    assert verify(SAMPLE) == Position(POSITION)


def test_ctrl_c_stops_a_certified_search():
    with pytest.raises(KeyboardInterrupt), ctrl_c_soon():
        solve(HARD_LOSS, certify=True)
    assert solve(POSITION, certify=True).certificate


def test_bad_arguments_are_named():
    with pytest.raises(TypeError, match="text must be a string, not NoneType"):
        verify(solve(deal(7), certify=True).certificate)
    with pytest.raises(TypeError, match="not bytes"):
        verify(SAMPLE.encode())
    with pytest.raises(ValueError, match="first_line"):
        verify(SAMPLE, first_line=0)
    with pytest.raises(TypeError, match="certify"):
        solve(POSITION, certify="yes")
