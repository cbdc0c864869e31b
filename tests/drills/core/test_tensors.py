"""Drills written in PyTorch, graded in real child processes."""

import sys
import threading

import pytest

from drills.core import pytorch
from drills.core.runner import Cancelled, Runner
from drills.core.verdict import Halt
from tests.content import folder_of

pytestmark = [
    pytest.mark.torch,
    pytest.mark.slow,
    pytest.mark.skipif(not pytorch.is_installed(), reason="needs the torch extra"),
]
TOP = "import torch\nimport torch.nn.functional as F\n"
SHIFTED = "e = torch.exp(x - x.amax(dim=-1, keepdim=True))\n "
SPLIT = "def split_heads(x, heads):\n return x.unflatten(-1, (heads, -1)).transpose(1, 2)"
HEADS = """
from drills.earlier import batched_attention, rope, split_heads
def multi_head_attention(x, params, heads, mask, positions=None, source=None):
 assert mask.dtype == torch.bool and (positions is None or positions.dtype == torch.long)
 source = x if source is None else source
 Q, K, V = (split_heads(a @ params["W" + w], heads) for a, w in zip((x, source, source), "qkv"))
 if positions is not None:
  Q, K = rope(Q, positions), rope(K, positions)
 blended, weights = batched_attention(Q, K, V, mask)
 merged = blended.transpose(1, 2).contiguous().view(x.size())
 return merged @ params["Wo"], dict(x=x, Q=Q, K=K, V=V, weights=weights, merged=merged)
"""
RIGHT = {
    "softmax": f"def softmax(x):\n {SHIFTED}return e / e.sum(dim=-1, keepdim=True)",
    "log-softmax": "def log_softmax(x):\n return F.log_softmax(x, dim=-1)",
    "dropout": "def dropout(x, p, rng, training=True):\n"
    " return x * (torch.rand_like(x) >= p).float() / (1 - p) if training else x",
    "mlp-backward": """
def mlp_backward(X, targets, params):
 params = {name: p.clone().requires_grad_() for name, p in params.items()}
 for n in range(1, len(params) // 2 + 1):
  X = (X.relu() if n > 1 else X) @ params[f"W{n}"] + params[f"b{n}"]
 loss = F.cross_entropy(X, targets)
 loss.backward()
 return loss, {name: p.grad for name, p in params.items()}
""",
    "multi-head-attention": HEADS,
}
IN_PLACE = """
from drills.author import Arrays, Drill
DRILL = Drill(parameters={"params": Arrays(), "grads": Arrays()}, in_place=("params",))
"""
STATEFUL = """
from drills.author import Arrays, Drill
def run(Stepper, params, grads):
    stepper = Stepper(params)
    for _ in range(2):
        stepper.step(lambda name: grads[name].copy())
        yield params, stepper.params
DRILL = Drill(parameters={"params": Arrays(), "grads": Arrays()}, script=run, in_place=("params",))
"""
STEPPER = """
class step:
 def __init__(self, params):
  self.params = params
 def step(self, grad_of):
  for name in self.params:
   self.params[name] = self.params[name] - grad_of(name){}
"""


@pytest.fixture(scope="module")
def runner():
    with Runner() as shared:
        yield shared


@pytest.fixture
def grade(runner):
    def run(drill, source, top=TOP, **more):
        folder = folder_of(drill) if isinstance(drill, str) else drill
        task = "drills.core.judge:grade"
        try:
            return runner.run(
                task, patient=True, folder=folder, source=top + source, seed=1, **more
            )
        except Halt as halt:
            return halt.verdict

    return run


def own_drill(folder, cases, reference):
    manifest = 'kind = "drill"\ntitle = "Step"\nfunction = "step"\nparameters = ["params", "grads"]'
    for name, text in {"exercise.toml": manifest, "cases.py": cases}.items():
        (folder / name).write_text(text)
    (folder / "reference.py").write_text(reference)
    (folder / "solutions.toml").write_text("")
    return folder


@pytest.mark.parametrize("drill", RIGHT)
def test_right_solutions_pass(grade, drill):
    verdict = grade(drill, RIGHT[drill])
    assert verdict.passed, verdict


@pytest.mark.parametrize(
    "body",
    [
        "e = {0}.exp(x)\n return e / {0}.sum(e, -1, keepdims=True)",
        "e = {0}.exp(x - x.max())\n return e / e.sum()",
        "e = {0}.exp(x - {0}.amax(x, -1, keepdims=True))\n return e / e.sum(-1)",
        "e = {0}.exp(x - {0}.amax(x, 1, keepdims=True))\n return e / e.sum(1, keepdims=True)",
        "x -= {0}.amax(x, -1, keepdims=True)\n return {0}.exp(x) / {0}.exp(x).sum(-1)[..., None]",
    ],
)
def test_a_mistake_gets_the_name_that_it_gets_in_numpy(grade, body):
    source = f"def softmax(x):\n {body}"
    theirs, ours = (
        grade("softmax", source.format("torch")),
        grade("softmax", source.format("np"), ""),
    )
    assert theirs.findings[0].code == ours.findings[0].code
    assert theirs.example.arguments == ours.example.arguments
    assert not {"np", "NumPy", "axis", "keepdims"} & set(theirs.findings[0].advice.split())


@pytest.mark.parametrize(
    ("body", "note"),
    [
        ("return x - x.max(dim=-1, keepdim=True)", "Take .values"),
        ("return x.astype(float)", "x.to(dtype)"),
        ("return torch.maximum(x, 0)", "x.clamp(min=0)"),
        ("return torch.from_numpy(x)", "handed tensors"),
        ("return torch.ones(2**28)", "1 GiB"),
        ("return [torch.empty(2**24) for _ in range(20)]", "1 GiB"),
    ],
)
def test_crashes_are_explained(grade, body, note):
    verdict = grade("softmax", f"def softmax(x):\n {body}")
    assert verdict.example.raised.line == 4
    assert note in " ".join(verdict.notes), verdict.example.raised


def test_earlier_drills_may_be_in_either_library(grade):
    earlier = {"split-heads": TOP + SPLIT}
    in_numpy = (folder_of("multi-head-attention") / "reference.py").read_text()
    assert grade("multi-head-attention", HEADS, earlier=earlier).passed
    assert grade("multi-head-attention", in_numpy, "", earlier=earlier).passed
    wrong = {"split-heads": TOP + SPLIT.replace("1, 2)", "1, 2).flip(1)")}
    assert grade("multi-head-attention", HEADS, earlier=wrong).blamed == "split-heads"


@pytest.mark.parametrize(
    ("update", "passes"),
    [
        ("p.sub_(grads[name])", True),
        ("p.data = p.data - grads[name]", True),
        ("params[name] = p - grads[name]", True),
        ("p = p - grads[name]", False),
    ],
)
def test_updates_in_place_are_seen(grade, tmp_path, update, passes):
    loop = "def step(params, grads):\n for name, p in params.items():\n  "
    folder = own_drill(tmp_path, IN_PLACE, loop + "p -= grads[name]")
    assert grade(folder, loop + update).passed is passes


def test_a_class_keeps_its_state_and_may_call_back(grade, tmp_path):
    folder = own_drill(tmp_path, STATEFUL, STEPPER.format(""))
    assert grade(folder, STEPPER.format(".clone()")).passed
    assert not grade(folder, STEPPER.format(".neg()")).passed


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere each spare makes the import")
def test_later_runs_share_the_import_and_nothing_else(grade):
    source = "assert not hasattr(F, 'mark')\nF.mark = 1\n"
    source += "def softmax(x):\n raise KeyError(id(torch))"
    first, second = (grade("softmax", source).example.raised.message for _ in range(2))
    assert first == second
    assert "exit status 3" in grade("softmax", "import os\nos._exit(3)").summary


def test_a_hang_can_be_cancelled(grade, runner):
    assert grade("softmax", RIGHT["softmax"]).passed
    threading.Timer(0.5, runner.cancel).start()
    with pytest.raises(Cancelled):
        grade("softmax", "def softmax(x):\n while True: x = x + 1")
    assert grade("softmax", RIGHT["softmax"]).passed
