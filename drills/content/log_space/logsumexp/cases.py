from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, SCORE_ROWS
from drills.numerics.stable import logsumexp

DRILL = Drill(
    parameters={"x": Array("N? C")},
    result="logs",
    expected=logsumexp,
    cases=SCORE_ROWS,
    long_cases=[Drawn(N=PAST_128, C=2)],
)
