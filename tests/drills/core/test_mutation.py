from app.study.authoring import templates
from app.study.authoring.mutation import missing_cases
from app.study.authoring.verify import verify
from app.study.authoring.verify_targets import find_content

REFERENCE = """\
import numpy as np

def mine(x):
    if x.shape[-1] == 7 and x.ndim == 2 and len(x) == 5:
        return x
    return x - x.mean(axis=-1, keepdims=True)
"""


def test_a_missing_case_is_shown_and_adding_it_cures_it(study):
    folder = templates.new_content(study, "drill", "mine")
    (folder / "reference.py").write_text(REFERENCE)
    (folder / "solutions.toml").write_text("")
    cases = (
        "from drills.author import *\nDRILL = Drill({{'x': Array('N? C', 'values')}}, cases={})\n"
    )
    (folder / "cases.py").write_text(cases.format({"one": [[1.0, 2.0]]}))
    (result,) = verify(study, find_content(study, "mine"), mutate=True)
    assert result.faults == ()
    (gap,) = [warning for warning in result.warnings if "line 5" in warning]
    assert "- return x" in gap
    assert list(result.warnings) == missing_cases(study, study.catalog.exercise("mine"))
    (folder / "cases.py").write_text(cases.format({"rare": [[[1.0, 2, 3, 4, 5, 6, 9]] * 5]}))
    assert "line 5" not in "".join(missing_cases(study, study.catalog.exercise("mine")))
