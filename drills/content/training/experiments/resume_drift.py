"""Stop, and go on

Three weights are fitted in 40 steps, each on a new random batch, with a cosine schedule that ends
at 0. The run is stopped after the step `stop`, and resumed with the right weights and step number.
A cell shows the largest gap between its final weights and those of a run that never stopped.

- **reseeded** restores m and v too, and makes its generator afresh from the same seed.
- **no-moments** restores the generator, and starts m and v from 0.
- **complete** restores everything, through a checkpoint.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from drills import earlier as drill
from drills.experiments.author import Array, Conclusion, Experiment, Sweep

type Params = dict[str, Array]
type State = tuple[Params, Params, Params, np.random.Generator]

STEPS = 40
TRUE_WEIGHTS = np.array([1.0, -2.0, 0.5])


def fresh() -> State:
    return {"w": np.zeros(3)}, {"w": np.zeros(3)}, {"w": np.zeros(3)}, np.random.default_rng(0)


def train(state: State, first: int, last: int) -> State:
    params, m, v, rng = state

    def loss_and_grads(params: Params) -> tuple[float, Params]:
        x = rng.normal(size=(4, 3))
        miss = x @ (params["w"] - TRUE_WEIGHTS) + rng.normal(size=4)
        return float(np.mean(miss**2)) / 2, {"w": miss @ x / len(x)}

    params, m, v, _ = drill.train_loop(
        loss_and_grads, params, m, v, first, last, 0.2, 4, STEPS, 0, 1
    )
    return params, m, v, rng


def gap(stop: int, restore: Callable[[State], State]) -> float:
    resumed = train(restore(train(fresh(), 1, stop)), stop + 1, STEPS)
    return float(np.abs(resumed[0]["w"] - train(fresh(), 1, STEPS)[0]["w"]).max())


def reseeded(stop: int) -> float:
    return gap(stop, lambda state: (*state[:3], fresh()[3]))


def no_moments(stop: int) -> float:
    return gap(stop, lambda state: (state[0], *fresh()[1:3], state[3]))


def complete(checkpoint: Callable[[], Any], stop: int) -> float:
    def restore(state: State) -> State:
        params, m, v, _, rng = checkpoint().load(checkpoint().save(*state[:3], stop, state[3]))
        return params, m, v, rng

    return gap(stop, restore)


def judge(result: float) -> tuple[float, str]:
    return result, "identical" if result == 0 else "close" if result < 0.01 else "apart"


def conclude() -> Conclusion:
    batches, moments = reseeded(STEPS // 2), no_moments(STEPS // 2)
    return {"reseeded_gap": batches, "no_moments_gap": moments}, (
        f"Stopped half way, the run ends {batches:.2g} away without its generator, and "
        f"{moments:.2g} away without m and v. The same seed replays the first batches, not the "
        "next ones. Only near the end does it stop mattering, as the learning rate falls to 0."
    )


EXPERIMENT = Experiment(
    sweep=Sweep(
        "stop",
        "The last step taken",
        "0, 1, 10, 20, 30, 38, 39",
        low=0,
        high=STEPS,
        whole=True,
        most=41,
    ),
    variants={
        "reseeded": reseeded,
        "no-moments": no_moments,
        "complete": lambda stop: complete(drill.Checkpoint, stop),
    },
    judge=judge,
    question="With the generator made again from its seed, where does the run end?",
    statuses={
        "identical": "The very same weights",
        "close": "Within 0.01",
        "apart": "Further away",
    },
    conclude=conclude,
    labels={"reseeded_gap": "gap when reseeded", "no_moments_gap": "gap with no m and v"},
    drill="checkpoint",
    yours=lambda function, stop: complete(function, stop),
    as_is=True,
)
