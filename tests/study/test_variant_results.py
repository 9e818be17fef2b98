import pytest
from made_results import findings, result


def packets(ledger, errs, families=8, model="m", closed=False, **fields):
    """K, T and TC for each family; the reader releases wrongly on the T of the families in `errs`."""
    results = []
    for family in range(families):
        for variant, reference in (("K", "PASS"), ("T", "FAIL" if closed else "HOLD"), ("TC", "FAIL")):
            how = "guess" if variant == "T" and family in errs else "right"
            about = {"variant": variant, "reference": reference, "ledger": ledger, "model": model}
            results.append(result("B0", family, variant, how, **about, **fields))
    return results


def row(found, **wanted):
    (match,) = (each for each in found.variants if all(getattr(each, key) == wanted[key] for key in wanted))
    return match


def outcome(found, name):
    (match,) = (each for each in found.hypotheses if each.name == name)
    return match.outcome


def test_rows_by_variant_resolver_and_model():
    opened = packets("record", {2}, model="a") + packets("record", (), model="b")
    closed = [each for model in "ab" for each in packets("record", (), model=model, closed=True)]
    found = findings(opened, closed)
    pooled = row(found, variant="T", resolver="open", model="all models")
    assert (pooled.unsafe.k, pooled.unsafe.n, pooled.false_hold.n) == (1, 16, 0)
    assert row(found, variant="T", resolver="closed", model="a").false_hold.n == 8
    assert len(found.variants) == 3 * 2 * 3


def test_limits_are_exact_and_repeats_do_not_narrow_them():
    repeated = [each for n in range(3) for each in packets("record", (), families=48, repeat=n)]
    unsafe = row(findings(repeated), variant="T").unsafe
    assert (unsafe.n, unsafe.upper, unsafe.high) == (
        144,
        pytest.approx(0.061, abs=5e-4),
        pytest.approx(0.074, abs=5e-4),
    )


@pytest.mark.parametrize(("theirs", "both", "expected"), [(range(12), 12, "weakened"), (range(11, 24), 1, "supported")])
def test_errors_shared_between_models(theirs, both, expected):
    found = findings(packets("record", range(12), 30, "a") + packets("record", [*theirs, 29], 30, "b"))
    (shared,) = (each for each in found.shared_errors if each.variant == "T")
    assert (shared.first_errors, shared.both, shared.cases) == (12, both, 30)
    assert outcome(found, "H44.4") == expected


def test_models_that_never_err_say_nothing_of_coincidence():
    found = findings(packets("record", (), model="a") + packets("record", (), model="b"))
    assert outcome(found, "H44.4") == "inconclusive"


def test_the_ledger_hypotheses_follow_their_bounds():
    results = packets("record", {0}, 40) + packets("condition", range(30), 40) + packets("direct", range(25), 40)
    found = findings(results)
    assert [outcome(found, name) for name in ("H44.1", "H44.2", "H44.3")] == ["supported"] * 3
    few = findings([each for each in results if int(each.family) < 4])
    assert {each.outcome for each in few.hypotheses} == {"inconclusive"}


def test_a_ledger_that_holds_on_complete_packets_weakens_h44_2():
    results = [
        result("B0", each.family, "K", "hold", variant="K", ledger="record") if each.variant == "K" and n > 9 else each
        for n, each in enumerate(packets("record", (), 30))
    ]
    assert outcome(findings(results), "H44.2") == "weakened"
