from datetime import date

import pytest
from markdown_it import MarkdownIt

from app.study.errors import Refused
from app.study.mistakes import mistake_book
from app.study.transfer.exporting import export


@pytest.fixture
def written(worked, tmp_path):
    def run(name, **options):
        export(worked, tmp_path / name, force=True, **options)
        return (tmp_path / name).read_text(encoding="utf-8-sig")

    return run


def test_the_post_tells_the_latest_day_with_text_kept_as_text(written, set_now):
    set_now("2027-02-01T09:00")
    page = MarkdownIt("commonmark").enable("table").render(written("post.MD"))
    assert page.startswith("<h1>5 January 2027: Softmax") and "Ransom Note" not in page
    for part in ("Passed at try 2.", "<td>-inf</td>", "=정렬 *first*", "a[i]", "# ``` &lt;b&gt;"):
        assert part in page
    assert "<b>" not in page and "<h3>Softmax: No shift</h3>" in page


def test_a_range_has_a_section_a_day(written):
    post = written("post.md", since=date(2026, 1, 1))
    assert post.startswith("# Study notes, 4 January 2027 to 5 January 2027\n\n## 4 January 2027\n")
    assert "#### Ransom Note" in post


def test_a_run_keeps_its_odd_numbers(written):
    assert written("run.csv", run="last").split() == [
        "v,naive",
        "0,nan",
        "1,'-inf",
        "2,-0.0",
        "3,-1.5",
    ]


def test_anki_notes_are_escaped_and_keep_their_guids(worked, written):
    def notes():
        return [line.split("\t") for line in written("a.tsv").splitlines() if line[0] != "#"]

    before = notes()
    assert [len(note) for note in before] == [4] * 4 and "&lt;b&gt;" in before[0][1]
    mistake_book.annotate(
        worked, mistake_book.find(worked, mistake_book.Filter())[0], 'shift\t"first"'
    )
    assert "&quot;first&quot;" in notes()[0][2]
    assert [note[0] for note in notes()] == [note[0] for note in before]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        ("a.xlsx", {}, "End the file's name"),
        ("a.md", {}, "no work to write about"),
        ("a.json", {"since": date(2027, 1, 1)}, "exported whole"),
        ("a.md", {"since": date(2027, 1, 2), "until": date(2027, 1, 1)}, "before it starts"),
    ],
)
def test_refusals_write_nothing(study, tmp_path, name, options, cause):
    with pytest.raises(Refused, match=cause):
        export(study, tmp_path / name, **options)
    assert not (tmp_path / name).exists()


def test_a_failed_export_leaves_the_old_file_and_no_other(worked, tmp_path):
    def fail(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "a.json").write_text("old")
    with pytest.raises(OSError, match="No space"):
        export(worked, tmp_path / "a.json", force=True, progress=fail)
    assert [path.read_text() for path in tmp_path.iterdir() if path.is_file()] == ["old"]


def test_the_command_overwrites_only_when_told_to(cli, tmp_path):
    (path := tmp_path / "a.csv").write_text("old")
    refused = cli("export", path)
    assert (refused.returncode, path.read_text()) == (1, "old") and "--force" in refused.stderr
    assert cli("export", path, "--force", "--json").records[0]["contents"] == "0 journal entries"


def test_the_anki_note_type_is_named_in_each_language(worked, written):
    lines = written("a.tsv").splitlines()
    assert {f"#notetype:{name}" for name in ("Basic", "Einfach", "基本")} <= set(lines)
