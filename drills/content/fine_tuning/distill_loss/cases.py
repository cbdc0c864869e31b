from drills.author import Array, Drill, Number

LOGITS = Array("N C", "values", low=-1000, high=1000)
STUDENT, TEACHER = [[1, 2, 0], [0, -1, 3]], [[3, 0, 1], [2, 1, -2]]

DRILL = Drill(
    parameters={
        "student": LOGITS,
        "teacher": LOGITS,
        "temperature": Number(0.1, 100, usual=(2, 1, 3, 0.5)),
    },
    result="logs",
    returns="loss",
    cases={
        "one row": [([[1, 0, 2]], [[0, 4, 1]], 1)],
        "a batch": [(STUDENT, TEACHER, 1)],
        "other temperatures": [(STUDENT, TEACHER, T) for T in (2, 3, 0.5, 100)],
        "a perfect copy": [([[1, 2, 4]], [[11, 12, 14]], 2)],
        "large scores": [([[999, 1000], [-999, -1000]], [[1000, 997], [0, 1]], 1)],
        "a sure teacher": [([[0, 1]], [[0, -1000]], 1)],
        "a confident miss": [([[0, -60]], [[0, 1]], 1), ([[0, -100]], [[0, 1]], 0.1)],
    },
)
