from drills.author import Drill, ListOf, Number, Tuple

ID = Number(0, 10**6, whole=True, usual=(1, 2, 0))


def rule(ids, pair, new_id):
    if new_id in pair:
        return "new_id must not be in pair."


DRILL = Drill(
    parameters={
        "ids": ListOf(ID, shortest=0),
        "pair": Tuple(ID, ID),
        "new_id": Number(0, 10**6, whole=True, usual=(9, 256)),
    },
    returns="ids",
    rule=rule,
    cases={
        "one match": [([3, 1, 2, 4], (1, 2), 9)],
        "at the ends": [([1, 2, 3, 1, 2], (1, 2), 9), ([1, 2], (1, 2), 9)],
        "side by side": [([1, 2, 1, 2, 3], (1, 2), 9)],
        "half a match": [([1, 3, 2, 1], (1, 2), 9), ([1, 1, 2, 2], (1, 2), 9), ([2, 1], (1, 2), 9)],
        "a run of one id": [([7] * count, (7, 7), 9) for count in (3, 4, 5)],
        "too short": [([], (1, 2), 9), ([1], (1, 2), 9), ([1], (1, 1), 9)],
        "ids of any size": [([11, 2, 1, 22, 0, 1, 2], (1, 2), 256), ([300, 0, 5], (300, 0), 301)],
        "a long list": [([1, 2, 3] * 400, (3, 1), 256)],
    },
)
