from app.study.plan.days import Day
from app.study.practice.scratch import run_script, scratch_file
from app.study.practice.snippets import snippets_in

LESSON = """\
# Sums

```pycon
>>> x = np.array([1, 2])
>>> x
array([1, 2])
>>> missing
Traceback (most recent call last):
```

```python
loss = <a sketch>
```

```text
not code
```

## Doubling

```
%matplotlib inline
def double(v):
    return 2 * v
double(x)
x[5]
print("a\\rb", end="")
```
"""


def printed(study, source, **options):
    lines = []
    run_script(study, source, lines.append, **options)
    return [(one.line, one.text) for one in lines]


def test_a_snippet_runs_after_those_before_it_and_shows_only_its_own_output(study):
    snippets = snippets_in(LESSON)
    assert [one.heading for one in snippets] == ["Sums", "Sums", "Doubling"]
    file = scratch_file(study, Day("mine", "sums", 1, "", ()), snippets)
    first, error, last = printed(study, file.text, as_session=True)
    assert file.text.splitlines()[first[0] - 1] == "double(x)"
    assert (first[1], error[1][:10], last[1]) == ("array([2, 4])", "IndexError", "b")


def test_changes_to_a_scratch_file_are_kept(study):
    day, snippets = Day("mine", "sums", 1, "", ()), snippets_in(LESSON)
    scratch_file(study, day, snippets).save("mine = 1\n")
    assert scratch_file(study, day, snippets).text == "mine = 1\n"


def test_a_script_runs_as_main_and_stops_at_its_first_error(study):
    source = "def f():\n    1 / 0\nif __name__ == '__main__':\n    print('hi')\nf()\nprint('no')"
    assert printed(study, source) == [(3, "hi"), (2, "ZeroDivisionError: division by zero")]
    assert printed(study, "x = (")[0][1].startswith("SyntaxError")
    assert "exit status 3" in printed(study, "import os\nos._exit(3)")[0][1]


def test_a_flood_keeps_its_start_and_its_end(study):
    texts = [text for _, text in printed(study, "for n in range(100_000): print(n)")]
    assert (texts[0], texts[500], texts[-1]) == ("0", "… 99,450 more lines", "99999")


def test_a_problem_run_as_a_script_has_the_names_that_grading_gives_it(study):
    source = "print(Counter('aa')['a'], ListNode(3).val)"
    assert printed(study, source, is_problem=True) == [(1, "2 3")]
