from drills.author import Array, Drill
from drills.grading.score_rows import SCORE_ROWS
from drills.numerics.stable import softmax

DRILL = Drill(
    parameters={"x": Array("N? C")},
    result="probabilities",
    expected=softmax,
    cases=SCORE_ROWS,
)
