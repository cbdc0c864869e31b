"""The rewrite, the cost rules and the count of memory, in this process."""

import sys
import textwrap
import tomllib
from pathlib import Path

import numpy as np
import pytest

from algorithms.complexity.counting import StepCounter
from algorithms.complexity.instrument import HOOK, instrumented
from algorithms.complexity.ladder import Ladder
from algorithms.complexity.memory import Memory
from algorithms.complexity.meter import Site
from algorithms.leetcode import load
from algorithms.problem import load_problem
from algorithms.shapes import distinct
from drills.core.exercise import load_exercise
from tests.content import folder_of

LABELLED = sorted((Path(__file__).parents[2] / "benchmarks/cases/complexity").glob("*.toml"))
RUNNING_SUM = load_exercise(folder_of("running_sum"))


@pytest.fixture(autouse=True)
def recursion_limit():
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)


def metered(source, exercise=RUNNING_SUM):
    rewritten, lines, names = instrumented(source)
    memory = Memory(names, lambda: 0)
    return load(exercise, rewritten, {HOOK: [Site(line, memory) for line in lines]}).function


@pytest.mark.parametrize("path", LABELLED, ids=lambda path: path.stem)
def test_the_rewrite_keeps_every_result(path):
    exercise = load_exercise(folder_of(path.stem))
    shapes = load_problem(exercise).shapes.values()
    for case in tomllib.loads(path.read_text(encoding="utf-8"))["case"]:
        plain = load(exercise, case["source"]).function
        rewritten = metered(case["source"], exercise)
        for build in shapes:
            assert np.array_equal(rewritten(*build(12)), plain(*build(12))), case["name"]


def test_an_augmented_assignment_evaluates_its_target_once():
    source = (
        "def running_sum(order):\n xs = [[0], [0]]\n xs[order.pop()][:1] += [5]\n return order, xs"
    )
    assert metered(source)([1, 0]) == ([1], [[0, 5], [0]])


def test_a_print_keeps_its_side_effects():
    assert metered("def running_sum(xs):\n print(xs.pop(), sum(xs))\n return xs")([1, 0]) == [1]


def climbed(work, top=""):
    source = f"{top}\ndef running_sum(nums):\n{textwrap.indent(work, ' ')}\n return nums"
    ladder = Ladder("distinct values")
    StepCounter(load_problem(RUNNING_SUM), source).climb(ladder, lambda n: (distinct(n),))
    assert not ladder.stopped_by
    return ladder


@pytest.mark.parametrize(
    ("step", "growth"),
    [
        ("Counter(nums)", "O(n^2)"),
        ("typing.Counter(nums)", "O(n^2)"),
        ("Bag(nums)", "O(n^2)"),
        ("math.sumprod(nums, nums)", "O(n^2)"),
        ("json.dumps(nums)", "O(n^2)"),
        ("text.isdigit()", "O(n^2)"),
        ("re.findall('x', text)", "O(n^2)"),
        ("{**each for each in [table]}", "O(n^2)"),
        ("[*each for each in [nums]]", "O(n^2)"),
        ("nums[slice(1, None)]", "O(n^2)"),
        ("t'{sum(nums)}'", "O(n^2)"),
        ("t'{x:>5} {x!r:{3}}'", "O(n)"),
        ("random.choice(nums), int(x), divmod(x, 7), ValueError(nums), iter(nums)", "O(n)"),
        ("heappush_max(heap, x)", "O(n log n)"),
        ("kept.add(x)", "O(n log n)"),
        ("ordered[x] = 1", "O(n log n)"),
        ("kept.add(x), sum(kept)", "O(n^2)"),
        ("big += big + x", "O(n)"),
        ("big |= big << 1", "O(n^2)"),
    ],
)
def test_the_cost_of_a_step_in_a_loop(step, growth):
    top = "from sortedcontainers import SortedDict, SortedList\nclass Bag(list): pass"
    work = "heap, kept, ordered, big = [], SortedList(), SortedDict(), 1\n"
    work += f"table, text = dict.fromkeys(nums), '1' * len(nums)\nfor x in nums: {step}"
    assert climbed(work, top).time() == growth


@pytest.mark.parametrize(
    ("work", "space"),
    [
        ("sum(x * x for x in nums)", "O(1)"),
        ("nums = [x * x for x in nums]", "O(1)"),
        ("for i in range(len(nums)): nums[i] += 10**9", "O(1)"),
        ("table = [0] * 5000\nfor x in nums: table[x] += 1", "O(1)"),
        ("seen = set()\nfor x in nums: seen.add(x % 26)", "O(1)"),
        ("go = lambda n: n and go(n // 2)\ngo(len(nums))", "O(log n)"),
        ("go = lambda n: n and go(n - 1)\ngo(len(nums))", "O(n)"),
        ("sum([x * x for x in nums])", "O(n)"),
        ("nums.sort()", "O(n)"),
        ("next(combinations(nums, 2))", "O(n)"),
        ("np.array(nums).sum()", "O(n)"),
        ("stack = []\nfor x in nums: stack.append(x)\nwhile stack: stack.pop()", "O(n)"),
        ("for x in nums: remember(x)", "O(n)"),
        ("for x in nums: cached(x)", "O(n)"),
        ("rows = [nums[:] for _ in range(len(nums).bit_length())]", "O(n log n)"),
        ("go = lambda rest: rest and go(rest[1:])\ngo(nums)", "O(n^2)"),
        ("keys = {'a' * i: 0 for i in range(len(nums))}", "O(n^2)"),
    ],
)
def test_memory_beyond_the_input_and_the_result(work, space):
    top = "import numpy as np\ncached = cache(abs)\ndef remember(x, memo={}): memo[x] = 1"
    assert climbed(work, top).space().growth == space


def test_sorting_text_takes_a_log_but_writing_out_numbers_does_not():
    assert climbed("sorted(''.join(chr(97 + x % 26) for x in nums))").time() == "O(n log n)"
    assert climbed("[int(word) for word in ' '.join(map(str, nums)).split()]").time() == "O(n)"
