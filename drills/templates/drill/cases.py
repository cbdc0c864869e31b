from drills.author import Array, Drill

# reference.py gives the expected results. Random inputs of several shapes are added to these.
DRILL = Drill(
    parameters={"x": Array("N? C", "values")},
    cases={
        "one row": [[1, 2, 3], [5, 5]],
        "a batch": [[[1, 2, 3], [0, 0, 6]]],
    },
)
