from drills.author import Array, Drill
from drills.grading.score_rows import SCORE_ROWS
from drills.numerics.stable import logsumexp

DRILL = Drill(
    parameters={"x": Array("N? C")},
    result="logs",
    expected=logsumexp,
    cases=SCORE_ROWS,
)
