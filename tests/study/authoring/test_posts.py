"""A post gives a readable day, in whichever form it is brought."""

import json
import random
import re
from pathlib import Path

import pytest

from app.study.authoring import add_day
from app.study.authoring.posts.formulas import with_readable_formulas
from app.study.authoring.posts.latex import to_unicode
from app.study.errors import Refused
from app.study.plan import steps
from app.study.plan.plans import Plan
from app.study.plan.today import today

POSTS = Path(__file__).with_name("posts")


def added(study, path):
    draft = add_day.draft_from_file(study, path)
    return add_day.add_day(study, Plan(study, "mine"), draft, draft.steps).day


def ids(day):
    return [step.id for step in day.steps[1:] if step.kind != "lesson"]


def test_copied_text_gets_back_its_title_headings_code_and_formulas(study):
    day = added(study, POSTS / "copied.txt")
    assert day.title == "Day 3: Entropy, the price of not knowing"
    assert re.findall("^## (.*)", day.lesson, re.M) == [
        "What entropy measures",
        "Writing it",
        "Experiment: sharpening a distribution",
        "Today's problems",
        "Closing",
    ]
    assert "```python\nimport numpy as np\n" in day.lesson
    assert "0.5]))\n```\n\n```text\n0.6931471805599453\n```" in day.lesson
    assert "`H(p) = −Σᵢ pᵢ log pᵢ`" in day.lesson
    assert not re.search(r"\\frac|Archive|©", day.lesson)
    assert ids(day) == [
        "entropy",
        "Experiment: sharpening a distribution",
        "merge-intervals",
        "insert-interval",
        "Ransom Note",
    ]


def test_a_korean_post(study):
    day = added(study, POSTS / "copied_korean.txt")
    assert day.title == "[4일차] 시그모이드와 로그 오즈"
    assert "## 알고리즘 문제" in day.lesson
    assert ids(day) == ["sigmoid", "logit", "running-sum", "merge-intervals"]
    assert day.steps[-1].is_alternative


def test_a_saved_web_page(study):
    day = added(study, POSTS / "page.html")
    assert (day.title, ids(day)) == ("Log-softmax without tears", ["log-softmax"])
    assert "```python\ndef log_softmax(x):\n    x = x - x.max()\n" in day.lesson
    assert "`xᵢ − log Σⱼ e^(xⱼ)`" in day.lesson


def test_a_notebook_with_large_outputs(study, tmp_path):
    picture = {"output_type": "display_data", "metadata": {}, "data": {"image/png": "A" * 10**6}}
    printed = {"output_type": "stream", "name": "stdout", "text": "loss\n" * 5000}
    code = {"cell_type": "code", "source": "print(1)", "outputs": [picture, printed]}
    cells = [{"cell_type": "markdown", "source": ["# Top-p\n", "Keep $p_i$."]}, code]
    text = json.dumps({"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 2})
    (file := tmp_path / "day.ipynb").write_text(text)
    day = added(study, file)
    assert (day.title, ids(day)) == ("Top-p", ["top-p"])
    assert "4,989 more lines" in day.lesson
    with pytest.raises(Refused, match="cut short"):
        add_day.draft_from_text(study, text[:500])


def test_doing_one_step_of_a_choice_spares_the_other(study):
    day = added(study, POSTS / "copied.txt")
    steps.start_at(study, Plan(study, "mine"))
    steps.complete(study, day.steps[4].kind, "insert-interval")
    states = {offer.step.id: offer.state for offer in today(study).offers}
    assert (states["merge-intervals"], states["insert-interval"]) == ("unneeded", "done")
    assert states["Ransom Note"] == "open"


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"\frac{a+b}{c+d}", "(a + b) / (c + d)"),
        (r"e^{x-m}", "e^(x − m)"),
        (r"a/\frac{b}{c}", "a/(b / c)"),
        (r"\log\frac{\pi_\theta(y \mid x)}{q}", "log(π_θ(y | x) / q)"),
        (r"\frac{1}{N}\sum_{n=1}^N -x_n^2", "(1 / N) Σₙ₌₁ᴺ −xₙ²"),
        (r"\text{softmax}\left(\frac{QK^T}{\sqrt{d_k}}\right)V", "softmax(QKᵀ / √dₖ)V"),
    ],
)
def test_a_formula_keeps_its_meaning(latex, text):
    assert to_unicode(latex) == text


def test_money_and_code_are_not_formulas():
    text = "It costs $5 and $10.\n\n```sh\necho $a $b\\frac\n```\n`$x$`"
    assert with_readable_formulas(text) == text


def test_any_jumble_of_posts_is_read_or_refused(study):
    rng = random.Random(0)
    pieces = re.split(r"(?<=[\n{$])", "".join(path.read_text() for path in sorted(POSTS.iterdir())))
    pieces += ["```", "$$", "\\begin{cases}", "\\sqrt[", "python\n", "\t", "}", "^", "---\n"]
    for _ in range(150):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 40)))
        try:
            assert add_day.draft_from_text(study, text, with_steps=False).title
        except Refused as refusal:
            assert str(refusal).endswith(".")
