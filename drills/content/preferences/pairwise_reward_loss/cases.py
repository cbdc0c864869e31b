from drills.author import Array, Drill

REWARDS = Array("N", "values", low=-5000, high=5000)

DRILL = Drill(
    parameters={"chosen": REWARDS, "rejected": REWARDS},
    returns=("loss", "d_chosen", "d_rejected"),
    cases={
        "one pair": [([2], [0.5]), ([-1], [1])],
        "a tie": [([3], [3])],
        "a batch": [([1, 0, 4], [0.5, 2, 1])],
        "a large offset": [([1001, -999], [1000, -997])],
        "far ahead": [([12], [0]), ([5000], [-5000])],
        "far behind": [([0], [40]), ([-1000], [1000])],
    },
)
