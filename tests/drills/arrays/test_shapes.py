"""Each shape of drill beyond one formula is drawn, graded, shrunk, shown and typed."""

from textwrap import dedent

import pytest

from drills.core.bench import open_bench
from drills.core.errors import BrokenContent, Refused
from drills.core.judge import grade, try_input

COUNTER = """
    class f:
        def __init__(self, start): self.total = start
        def add(self, x):
            self.total = self.total + x
            return self.total
"""
# The Drill's arguments, a right file, an edit that makes it wrong, and what the report then holds.
SHAPES = {
    "list of dicts": (
        "{'grads': ListOf(Arrays(), length='M'), 'counts': ListOf(Number(1, 9, True), length='M')},"
        "returns='total'",
        "def f(gs, counts): return {k: sum(g[k] * n for g, n in zip(gs, counts)) for k in gs[0]}",
        ("* n", "* -n"),
        ("negated", "total["),
    ),
    "leading axes": (
        "{'d_out': Floats('... O'), 'x': Floats('... I')}, returns=('dW', 'db')",
        "def f(d, x):\n d, x = d.reshape(-1, d.shape[-1]), x.reshape(-1, x.shape[-1])\n"
        " return x.T @ d, d.sum(0)",
        ("x.T @ d", "d.T @ x"),
        ("transposed", "dW"),
    ),
    "batch size": (
        "{'x': Floats('B D')}, returns='mean'",
        "def f(x): return x.mean(0)",
        ("mean(0)", "sum(0)"),
        ("times-a-length", "mean"),
    ),
    "order of results": (
        "{'x': Floats('D')}, returns=('low', 'high')",
        "def f(x): return x - 1, x + 1",
        ("x - 1, x + 1", "x + 1, x - 1"),
        ("results-swapped", "low"),
    ),
    "float32": (
        "{'x': Floats('B H T h')}, keeps_dtype=True",
        "def f(x): return x / 2**0.5",
        ("2**0.5", "np.sqrt(2)"),
        ("wrong-dtype", "float32"),
    ),
    "tied axes": (
        "{'K': Floats('G T'), 'heads': Size('H')}, axes={'H': 'G * each', 'each': (1, 2, 3)}",
        "def f(K, heads): return K.repeat(heads // len(K), 0)",
        ("K.repeat(heads // len(K), 0)", "np.tile(K, (heads // len(K), 1))"),
        ("", "('heads', '4')"),
    ),
    "an empty cache": (
        "{'cache': Floats('S D', empty=True)}, axes={'S': (0, 0, 2)}",
        "def f(cache): return cache.sum(0)",
        ("cache.sum(0)", "sum(cache[1:], cache[0])"),
        ("", "zeros((0, 1)"),
    ),
    "ids": (
        "{'d_out': Floats('... D'), 'ids': Array('...', 'indices', into='V'), 'n': Size('V')}",
        "def f(d, ids, n):\n t = np.zeros((n, d.shape[-1]))\n np.add.at(t, ids, d)\n return t",
        ("np.add.at(t, ids, d)", "t[ids] += d"),
        ("", "[0, 0] (int64)"),
    ),
    "text and None": (
        "{'text': Text(['a', ' #', '→', '“', \"'\", '\\n'])}",
        "def f(text): return text.partition('#')[2] or None",
        ("'#'", "'→'"),
        ("", "None"),
    ),
    "bytes": (
        "{'data': Bytes()}",
        "def f(data): return data.decode(errors='replace').encode()",
        ("replace", "ignore"),
        ("", "b''"),
    ),
    "ragged lists and a tuple": (
        "{'rows': ListOf(ListOf(Number(0, 9, True), 0)), 'ends': Tuple(Number(0, 9), Flag())}",
        "def f(rows, ends): return [row + [ends[0]] for row in rows]",
        ("[row + [ends[0]] for", "[row.append(ends[0]) or row for"),
        ("mutates-input", "rows afterwards"),
    ),
    "calls": (
        "{'start': Floats('D'), 'calls': Calls({'add': {'x': Floats('D')}})}",
        COUNTER,
        ("self.total = self.total + x", "return self.total + x"),
        ("state-not-kept", "step 2"),
    ),
    "steps of a script": (
        "{'xs': ListOf(Floats('D'))}, script=lambda f, xs: (f(x, t) for t, x in enumerate(xs)),"
        "returns=('out', 'grads')",
        "def f(x, t): return x, {'W1': x * t}",
        ("x * t", "x * min(t, 1)"),
        ("extra-step", "step 3, grads['W1']"),
    ),
    "in place": (
        "{'params': Arrays(), 'rate': Number(0.1, 0.9)}, in_place=['params']",
        "def f(params, rate):\n for p in params.values(): p *= rate",
        ("p *= rate", "p = p * rate"),
        ("", "params afterwards["),
    ),
    "numeric gradient": (
        "{'d_out': Array('N', 'values'), 'x': Array('N', 'values')}, returns='dx', long=0,"
        "expected=lambda d_out, x: gradient(np.tanh, x, d_out), tolerance=Tolerance(floor=1e-7)",
        "def f(d_out, x): return d_out * (1 - np.tanh(x) ** 2)",
        ("d_out *", "2 * d_out *"),
        ("constant-factor", "dx"),
    ),
    "a function": (
        "{'model': Built(Floats('V V'), lambda table: lambda i: table[i].argmax())}",
        "def f(model): return [int(model(0)), int(model(model(0)))]",
        ("model(model(0))", "model(0)"),
        ("missing-step", "[1, 1]"),
    ),
    "any valid order": (
        "{'xs': Custom(lambda rng, size: rng.permutation(size + 1).tolist())}, "
        "compare=False, checks="
        "{'lost': lambda f, xs: None if sorted(f(xs)) == sorted(xs) else 'An item is lost.'}",
        "def f(xs): return xs[::-1]",
        ("::-1", ":0:-1"),
        ("wrong-index", "An item is lost."),
    ),
    "peak memory": (
        "{'x': Floats('T')}, long=0, checks={'big': lambda f, x: 'Too much memory.' "
        "if peak_memory(lambda: f(np.ones(300))) > 100_000 else None}",
        "def f(x): return x * x.sum()",
        ("x * x.sum()", "np.outer(x, x).sum(1)"),
        ("", "Too much memory."),
    ),
    "long inputs": (
        "{'x': Floats('B T')}",
        "def f(x): return x.sum(1)",
        ("x.sum", "x[:, :64].sum"),
        ("wrong-index", "long inputs"),
    ),
}


def write(folder, arguments, source):
    scope = {}
    cases = f"import numpy as np\nfrom drills.author import *\nDRILL = Drill({arguments})"
    exec(cases, scope)
    names = list(scope["DRILL"].parameters)
    manifest = f'kind = "drill"\ntitle = "T"\nfunction = "f"\nparameters = {names}'
    for name, text in {
        "exercise.toml": manifest,
        "cases.py": cases,
        "reference.py": source,
    }.items():
        (folder / name).write_text(text, encoding="utf-8")


@pytest.mark.parametrize("shape", SHAPES)
def test_is_graded_named_and_replayed(tmp_path, shape):
    arguments, right, edit, (code, shown) = SHAPES[shape]
    right = dedent(right)
    wrong = right.replace(*edit)
    write(tmp_path, arguments, right)
    assert grade(tmp_path, right, 0).passed
    verdict = grade(tmp_path, wrong, 0)
    assert verdict.status == "fail"
    assert [found.code for found in verdict.findings] == [code] * bool(code)
    assert shown in repr(verdict).replace("\\'", "'")
    assert not try_input(tmp_path, wrong, verdict.example.replay).passed
    assert try_input(tmp_path, right, verdict.example.replay).passed
    for nonsense in ("None", "object()", "[[1], 2]", "{'a': 1}", "np.nan", "'text'", "1 / 0"):
        if shape != "in place":
            source = f"def f(*arguments): return {nonsense}"
            bench = open_bench(tmp_path, source)
            trial = bench.first_failure(bench.solution, map(bench.target, bench.sample(0, 20)))
            assert bench.summary(trial) and bench.example(trial).replay


@pytest.mark.parametrize("shape", SHAPES)
def test_every_drawn_input_is_read_back_as_it_was_written(tmp_path, shape):
    write(tmp_path, SHAPES[shape][0], dedent(SHAPES[shape][1]))
    bench = open_bench(tmp_path, dedent(SHAPES[shape][1]))
    for arguments in bench.sample(1, 9):
        text = bench.contract.write(arguments)
        assert bench.contract.write(bench.contract.parse(text)) == text


@pytest.mark.parametrize(
    ("shape", "text", "cause"),
    [
        ("tied axes", "[[1], [2]], 3", r"H = G \* each"),
        ("list of dicts", "[{'a': [1]}, {'b': [1]}], [1, 1]", "keys and shapes"),
        ("list of dicts", "[{'a': [1]}], [1, 1]", "length"),
        ("leading axes", "[[1]], [1]", "leading axes"),
        ("calls", "[1], [['sub', [1]]]", r"each \['add', x\]"),
        ("calls", "[1], [['add', [1, 2]]]", "to match"),
        ("bytes", "'abc'", "be bytes"),
    ],
)
def test_own_input_outside_the_contract_is_refused(tmp_path, shape, text, cause):
    write(tmp_path, SHAPES[shape][0], dedent(SHAPES[shape][1]))
    with pytest.raises(Refused, match=cause):
        try_input(tmp_path, dedent(SHAPES[shape][1]), text)


def test_an_answer_that_cannot_be_compared_is_refused(tmp_path):
    source = "class Node: pass\ndef f(x): return {'head': Node()}"
    write(tmp_path, "{'x': Array('C')}", source)
    with pytest.raises(BrokenContent, match=r"a Node object at result\['head'\]"):
        grade(tmp_path, source, 0)


def test_a_dict_is_compared_to_its_last_key(tmp_path):
    source = "def f(x): return {n: n for n in range(50)}"
    write(tmp_path, "{'x': Array('C')}", source)
    assert "result[49]" in grade(tmp_path, source.replace("n: n", "n: n % 49"), 0).summary
