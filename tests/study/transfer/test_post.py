import re
from dataclasses import replace

from app.study.mistakes import journal
from app.study.notebook import day_notes, experiments, importing, runs
from app.study.transfer.exporting import export
from db.models import Measured


def post(study, tmp_path):
    export(study, tmp_path / "my day.md")
    return (tmp_path / "my day.md").read_text("utf-8")


def test_runs_of_a_script_share_one_plot_and_one_rounded_table(study, tmp_path):
    log = "\n".join(f"step {n} loss {1 / n} $\\x$ 1" for n in range(1, 301))
    (found,) = importing.read_text(log, "train.py")
    runs.save_new(study, [replace(found.recording, settings={"lr": lr}) for lr in "12"])
    text = post(study, tmp_path)
    (link,) = re.findall(r"!\[.*\]\(my%20day-plots/(.*)\)", text)
    assert (tmp_path / "my day-plots" / link).read_bytes().startswith(b"\x89PNG")
    assert (text.count("| lr | loss"), text.count("| 0.003333 |")) == (1, 2)
    assert len(text.splitlines()) < 20


def test_an_experiment_run_again_is_one_table_that_keeps_its_edges(study, tmp_path):
    brief = experiments.describe(study, "overflow")
    for settings in ({"values": "690..720"}, {"values": "709.5"}, {"shift": "min"}):
        runs.save(study, experiments.run(study, "overflow", settings, brief))
    text = post(study, tmp_path)
    assert text.count("| v | naive |") == 1
    assert all(part in text for part in ("| 709.5 | zeros", "12 of 32 rows", "**With shift min.**"))


def test_a_refuted_claim_is_not_told_as_fact(study, tmp_path):
    with study.writing() as store:
        store.add(Measured(attempt="a", growth="O(n^2)", measurement={}))
    journal.save(study, journal.Entry("running-sum", complexity="O(n)", attempt="a"))
    assert "**Time:** Measured as O(n²). I had said O(n), but" in post(study, tmp_path)


def test_a_note_from_two_windows_is_a_post_by_itself(study, tmp_path):
    day_notes.save(study, study.today, "", "Shift by the *max*.")
    day_notes.save(study, study.today, "", "Sums overflow first.")
    wanted = "## What I learned\n\nShift by the \\*max\\*.\n\nSums overflow first.\n"
    assert post(study, tmp_path).endswith(wanted)
