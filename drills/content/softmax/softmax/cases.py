from drills.author import Array, Drawn, Drill
from drills.grading.score_rows import PAST_128, SCORE_ROWS
from drills.numerics.stable import softmax

DRILL = Drill(
    parameters={"x": Array("N? C")},
    result="probabilities",
    expected=softmax,
    cases=SCORE_ROWS,
    long_cases=[Drawn(N=PAST_128, C=2)],
)
