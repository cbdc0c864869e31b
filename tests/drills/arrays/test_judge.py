import textwrap
import tomllib
from pathlib import Path

import pytest

from drills.core import bench
from drills.core.errors import Refused
from drills.core.judge import grade, try_input
from drills.core.runner import Runner
from tests.content import folder_of
from tests.drills.content.test_every_drill import FOLDERS

CASES = Path(__file__).parents[2] / "benchmarks" / "cases" / "tuning"
SOFTMAX = folder_of("softmax")
ROW = "axis=-1, keepdims=True"


def written(function, parameters, body):
    return f"import numpy as np\ndef {function}({parameters}):\n{textwrap.indent(body, '    ')}\n"


def softmax(shift=f"x.max({ROW})", result="p"):
    return written(
        "softmax", "x", f"e = np.exp(x - {shift})\np = e / e.sum({ROW})\nreturn {result}"
    )


def graded(function, parameters, body):
    return grade(folder_of(function), written(function, parameters, body), 0)


def codes(verdict):
    return [finding.code for finding in verdict.findings]


@pytest.mark.parametrize(
    ("shift", "code"),
    [
        ("0", "no-shift"),
        ("x.max()", "global-max"),
        (f"x.min({ROW})", "wrong-shift"),
        (f"x.mean({ROW})", "wrong-shift"),
        (f"x.max({ROW}, initial=0)", "wrong-shift"),
    ],
)
def test_each_bad_shift_is_explained_on_a_small_input(shift, code):
    verdict = grade(SOFTMAX, softmax(shift), 0)
    assert codes(verdict) == [code]
    assert verdict.example.replay.count(",") <= 3
    assert "NumPy warned" in verdict.notes[0]


@pytest.mark.parametrize("zero", ["0", "0.0", "-0.0", "np.float32(0)", "np.array(0.0)", "[0]"])
def test_a_zero_loss_passes_in_any_form(zero):
    loss = "-np.log(np.maximum((p * y).sum(1), 1e-12)).mean()"
    assert graded("cross_entropy", "p, y", f"return {loss} or {zero}").passed


def test_softmax_by_log_sum_exp_passes():
    assert graded("softmax", "x", f"return np.exp(x - np.logaddexp.reduce(x, {ROW}))").passed


@pytest.mark.parametrize(
    ("result", "words"),
    [
        ("0.5", "a single number"),
        ("None", "None"),
        ("p[..., None]", "1), and should return an array of shape"),
        ("str(p)", "a str"),
        ("(v for v in p)", "a generator"),
        ("[[1], [1, 2]]", "a list"),
        ("p + 0j", "ndarray"),
    ],
)
def test_a_wrong_shape_or_type_is_named(result, words):
    verdict = grade(SOFTMAX, softmax(result=result), 0)
    assert verdict.status == "fail"
    assert words in verdict.summary


def test_a_vector_returned_as_one_row_passes_with_a_note():
    verdict = grade(SOFTMAX, softmax(result="np.atleast_2d(p)"), 0)
    assert verdict.passed
    assert "(1, C)" in verdict.notes[0]


def test_only_the_differing_cells_are_marked():
    example = grade(SOFTMAX, softmax("x.max()"), 0).example
    assert [example.got[start:end] for start, end in example.marks] == ["nan", "nan"]


def test_a_tiny_error_is_shown_with_enough_digits():
    example = grade(SOFTMAX, softmax(result="p * (1 - 5e-6)"), 0).example
    assert example.expected != example.got


def test_a_changed_argument_is_shown_before_and_after():
    verdict = grade(SOFTMAX, softmax(result="x.fill(0) or p"), 0)
    assert codes(verdict) == ["mutates-input"]
    assert [name for name, _ in verdict.example.arguments] == ["x", "x afterwards"]


def test_the_formula_comes_before_the_guard_and_the_example_shows_it():
    verdict = graded("cross_entropy", "p, y", "return -(y * np.log(p)).sum()")
    assert codes(verdict) == ["sum-not-mean", "no-log-guard"]
    assert float(verdict.example.got) == pytest.approx(2 * float(verdict.example.expected), 1e-3)


def test_an_unknown_fault_gets_no_name():
    verdict = graded("softmax", "x", "return np.cos(x)")
    assert (verdict.status, verdict.findings) == ("fail", ())


def test_an_exception_quotes_the_learners_own_line():
    raised = graded("softmax", "x", "top = max(x)\nreturn oops").example.raised
    assert (raised.line, raised.code) == (4, "return oops")


def test_the_learners_error_settings_do_not_reach_the_grader():
    assert grade(SOFTMAX, softmax() + "np.seterr(divide='raise', invalid='raise')", 0).passed


def test_replays_are_tried_and_unreadable_ones_skipped():
    source = softmax(result="p * (x.flat[0] != 77)")
    assert grade(SOFTMAX, source, 0, ["x=[", "x=[1]"]).passed
    assert not grade(SOFTMAX, source, 0, ["x=[", "x=[77, 1]"]).passed


def test_with_no_time_to_spare_every_input_still_runs(monkeypatch):
    monkeypatch.setattr(bench, "DIAGNOSIS_S", 0)
    assert grade(SOFTMAX, softmax(), 0).passed
    assert grade(SOFTMAX, softmax("0"), 0).example.got


def test_own_input_is_shown_beside_the_reference():
    verdict = try_input(SOFTMAX, softmax(), "[0 0]")
    assert verdict.passed
    assert verdict.example.expected == verdict.example.got == "[0.5, 0.5]"
    assert not try_input(SOFTMAX, softmax("0"), "np.array([100, 100], np.float32)").passed


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("softmax", "[1]", r"\(C,\) or \(N, C\) with C ≥ 2"),
        ("top_k", "[1], 1", r"\(V,\) with V ≥ 2"),
        ("next_token_loss", "[[0, 2]], [[0]]", r"\(N, T, V\)"),
        ("attention", "[[1]], [[1]], [[1]], [[True]]", "keys ≥ 2"),
        ("one_hot", "[-1], 3", "from 0 up"),
        ("softmax", "[]", "something in it"),
        ("softmax", "[[1, 2], [3]]", "equal length"),
        ("softmax", "[[[1, 2]]]", "must have shape"),
        ("softmax", "[1, nan]", "finite"),
        ("softmax", "[1, 1e5]", "within"),
        ("softmax", "['a', 'b']", "numbers"),
        ("softmax", "array([1, 2], dtype=float16)", "dtype"),
        ("softmax_temperature", "[1, 2], 0", "temperature must lie between"),
        ("entropy", "[0.5, 0.6]", "sum to 1"),
        ("logit", "[0]", "away from 0"),
        ("cross_entropy", "[[0.5, 0.5]], [[1, 0, 0]]", "to match"),
        ("cross_entropy_logits", "[[1, 2]], [2]", "from 0 to 1"),
        ("cross_entropy_logits", "[[1, 2]], [0.5]", "whole numbers"),
    ],
)
def test_own_input_outside_the_contract_is_refused(name, text, cause):
    folder = folder_of(name)
    with pytest.raises(Refused, match=cause):
        try_input(folder, (folder / "reference.py").read_text(encoding="utf-8"), text)


def test_a_real_child_returns_the_same_verdict():
    arguments = {"folder": SOFTMAX, "source": softmax("0"), "seed": 3}
    with Runner(["drills.core.judge"]) as runner:
        assert runner.run("drills.core.judge:grade", **arguments) == grade(**arguments)


@pytest.mark.slow
def test_labelled_solutions_get_their_verdicts_and_nearly_all_their_names():
    named = []
    for folder in FOLDERS.values():
        path = CASES / f"{folder.name.replace('_', '-')}.toml"
        cases = tomllib.loads(path.read_text(encoding="utf-8"))["case"] if path.exists() else []
        for seed, case in enumerate(cases):
            verdict = grade(folder, case["source"], seed)
            assert verdict.status == case["verdict"], (folder.name, case["name"])
            if not verdict.passed:
                named.append(bool(set(codes(verdict)[:1]) & set(case["mistakes"])))
    assert sum(named) >= 0.97 * len(named) > 0
