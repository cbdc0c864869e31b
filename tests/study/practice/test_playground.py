import math

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats

from app.study.practice.playground import DTYPE_NAMES, Health, Knob, PlaygroundSetup, read, trouble
from drills.core.errors import Refused


def test_readings_agree_with_scipy():
    setup = PlaygroundSetup(temperature=2, shift=3, true_class=2)
    z = [score / 2 + 3 for score in setup.scores]
    reading, p = read(setup), special.softmax(z)
    for side in (reading.stable, reading.naive):
        assert side.probabilities == pytest.approx(p)
        assert side.loss == pytest.approx(-math.log(p[2]))
    assert reading.sigmoids == pytest.approx(special.expit(z))
    assert (reading.entropy, reading.most_entropy) == pytest.approx((stats.entropy(p), math.log(4)))
    assert trouble(setup, reading) is None


@pytest.mark.parametrize(
    ("dtype", "shift", "naive", "stable", "words"),
    [
        ("float64", 710, Health.NAN, Health.OK, "overflows float64"),
        ("float64", 707.5, Health.ZEROS, Health.OK, "sum overflows"),
        ("float64", -745, Health.IMPRECISE, Health.OK, "few digits"),
        ("float64", -750, Health.NAN, Health.OK, "0 / 0"),
        ("float32", 100, Health.NAN, Health.OK, "overflows float32"),
        ("float16", 10, Health.NAN, Health.OK, "overflows float16"),
        ("bfloat16", 700, Health.NAN, Health.ROUNDED, "rounded z"),
        ("float16", 1e5, Health.NAN, Health.NAN, "does not fit"),
    ],
)
def test_each_failure_is_named(dtype, shift, naive, stable, words):
    setup = PlaygroundSetup(dtype=dtype, shift=shift)
    reading = read(setup)
    assert (reading.naive.health, reading.stable.health) == (naive, stable)
    assert words in trouble(setup, reading)


@given(
    st.lists(st.floats(-1e3, 1e3), min_size=4, max_size=4),
    st.floats(0.05, 100),
    st.floats(-1e3, 1e3),
    st.sampled_from(DTYPE_NAMES),
)
def test_stable_holds_whenever_z_fits(scores, temperature, shift, dtype):
    reading = read(
        PlaygroundSetup(scores=tuple(scores), temperature=temperature, shift=shift, dtype=dtype)
    )
    assert sum(reading.stable.probabilities) == pytest.approx(1, abs=0.02)
    assert 0 <= reading.entropy <= reading.most_entropy + 1e-12
    assert math.isfinite(reading.stable.loss)


@pytest.mark.parametrize("text", ["-0.5", " −.5 ", "-0,5", "-5E-1"])
def test_numbers_read_as_meant(text):
    assert PlaygroundSetup().typed(1, text).scores[1] == -0.5


@pytest.mark.parametrize("text", ["", "nan", "inf", "1,000", "1 2", "two", "1e7", "0"])
def test_bad_temperatures_are_refused(text):
    with pytest.raises(Refused):
        PlaygroundSetup().typed(Knob.TEMPERATURE, text)


def test_the_true_class_survives_a_removal():
    setup = PlaygroundSetup(true_class=2).without_class(0)
    assert setup.labels[setup.true_class] == "bird"
    with pytest.raises(Refused, match="two classes"):
        setup.without_class(0).without_class(0)
