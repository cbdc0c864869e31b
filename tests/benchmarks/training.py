"""A pretraining step from the reference drills, against PyTorch's on the same model."""

import os
import sys
from time import process_time
lazy import subprocess
lazy from importlib.util import find_spec
lazy from statistics import median

import numpy as np
lazy import torch

from drills import earlier as drill
from drills.milestones import tasks
from drills.milestones.model import CONTEXT, HEADS, new_model
from drills.milestones.pretraining import WINDOWS, Pretraining, corpus_tokens
from drills.milestones.stage import MAX_NORM, State
from tests.benchmarks.rig import RATIO_HEADERS, print_table, ratio_row
from tests.terminal import Failed
lazy from tests.benchmarks.torch_gpt import TorchGPT

STEPS = 20
ROUNDS_A_REPEAT = 4
ONE_THREAD = {"OPENBLAS_NUM_THREADS": "1", "OMP_NUM_THREADS": "1", "MKL_NUM_THREADS": "1"}


def training(rig):
    """A pretraining step, in CPU time on one thread"""
    if not find_spec("torch"):
        raise Failed("this part needs the torch extra")
    # The number of threads is fixed when NumPy loads, so it takes a new process.
    command = [sys.executable, "-m", __name__, str(rig.repeats * ROUNDS_A_REPEAT)]
    subprocess.run(command, env=os.environ | ONE_THREAD, check=True)


def our_step():
    params, take_step = Pretraining().prepare({}, np.random.default_rng(0))
    zeros = {name: np.zeros_like(array) for name, array in params.items()}
    state = State(params, zeros, zeros, np.random.default_rng(0))
    return lambda: state.losses.append(take_step(state))


def torch_step():
    rng, tokens = np.random.default_rng(0), corpus_tokens(10_000, seed=0)
    model = TorchGPT(new_model(rng), HEADS, CONTEXT)
    optimiser = torch.optim.AdamW(model.params.values())

    def step():
        optimiser.zero_grad()
        model.loss(*drill.get_batch(tokens, WINDOWS, CONTEXT, rng)).backward()
        torch.nn.utils.clip_grad_norm_(model.params.values(), MAX_NORM)
        optimiser.step()

    return step


def seconds_a_step(step):
    started = process_time()
    for _ in range(STEPS):
        step()
    return (process_time() - started) / STEPS


if __name__ == "__main__":
    tasks.keep_freed_memory()
    steps = our_step(), torch_step()
    rounds = [[seconds_a_step(step) for step in steps] for _ in range(1 + int(sys.argv[1]))]
    ours, theirs = (median(times) for times in zip(*rounds[1:], strict=True))
    row = ratio_row("forward, backward, clip and AdamW", ours, "PyTorch, eager", theirs, 1.0)
    print_table(RATIO_HEADERS, [row])
