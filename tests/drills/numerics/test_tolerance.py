import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from drills.numerics.tolerance import LARGEST_GUARD, entropy_band, loss_band

guards = st.floats(1e-15, LARGEST_GUARD)
chances = st.floats(0, 1) | st.floats(0, 1e-6)


@given(guards, chances)
def test_the_bands_hold_every_small_guard(guard, chance):
    p = np.array([chance, 1 - chance])
    for guarded in (p + guard, p.clip(guard, 1 - guard), np.maximum(p, guard)):
        low, high = loss_band(LARGEST_GUARD, p[:1], 2)
        assert low - 1e-12 <= -np.log(guarded[0]) <= high + 1e-12
        low, high = entropy_band(LARGEST_GUARD, p)
        for weights in (p, guarded):
            assert low - 1e-12 <= -(weights * np.log(guarded)).sum() <= high + 1e-12


def test_the_bands_leave_out_a_large_guard():
    assert -np.log(1e-5) < loss_band(LARGEST_GUARD, np.zeros(1), 2)[0]
    assert -np.log(1 + 1e-5) < entropy_band(LARGEST_GUARD, np.array([1.0, 0]))[0]
