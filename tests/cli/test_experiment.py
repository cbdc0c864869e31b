import pytest

from app.study.notebook import runs
from app.study.plan.today import today

NOTE = "지수가 넘침 [nan, nan] a[i] [/] [l, r)"


@pytest.mark.slow
def test_a_run_is_stored_with_its_predictions_and_finishes_the_step(cli, study):
    arguments = ["--set", "values=800,100,709", "--predict", "nan,?,ok", "--conclusion", NOTE]
    (run,) = cli("experiment", "Overflow", *arguments, "--json").records
    naive = [row["cells"]["naive"] for row in run["rows"]]
    assert [row["input"] for row in run["rows"]] == [800, 100, 709]
    assert [cell["status"] for cell in naive] == ["nan", "ok", "zeros"]
    assert naive[0]["value"] == ["nan"] * 3
    assert run["findings"]["last_ok"] == pytest.approx(708.6841)
    assert [offer.step.id for offer in today(study).offers if offer.done] == ["overflow"]
    shown = cli("notebook", "show", run["run"]).stdout
    assert all(text in shown for text in (NOTE, "✓ nan", "✗ ok", "overflow encountered"))
    assert [found["run"] for found in cli("notebook", "지수", "--json").records] == [run["run"]]


def test_a_wrong_number_of_predictions_stores_nothing(cli, study):
    done = cli("experiment", "overflow", "--predict", "ok")
    assert (done.returncode, "1 prediction for 5 rows" in done.stderr) == (1, True)
    assert runs.recordings(study) == []


def test_files_are_added_and_compared(cli, study, tmp_path):
    (tmp_path / "a.csv").write_bytes("학습률;손실\n0,1;2,5\n1;nan\n".encode("cp949"))
    (tmp_path / "b.md").write_text("|학습률|손실|\n|-|-|\n|0.1|2.25|\n|1|nan|\n", encoding="utf-8")
    added = [cli("notebook", "add", tmp_path / n, "--json").records[0] for n in ("a.csv", "b.md")]
    shown = cli("notebook", "compare", *(one["run"] for one in added), "--differences").stdout
    assert shown.splitlines()[-1].split() == ["≠", "0.1", "손실", "2.5", "2.25"]
