from drills.author import Array, Drill

# reference.py gives the expected results. Random inputs of several shapes, and long ones, are
# added to these. docs/writing-drills.md shows how to take dicts, text, classes and randomness.
DRILL = Drill(
    parameters={"x": Array("N? C", "values")},
    cases={
        "one row": [[1, 2, 3], [5, 5]],
        "a batch": [[[1, 2, 3], [0, 0, 6]]],
    },
)
