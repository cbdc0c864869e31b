from app.study.mistakes import journal
from app.tui.app import DailyGrad
from app.tui.transfer.export import ExportForm


async def test_it_names_a_fault_and_asks_before_replacing(study, tmp_path):
    journal.save(study, journal.Entry("Ransom Note"))
    (path := tmp_path / "mine.csv").write_text("old")
    app = DailyGrad(study)
    async with app.run_test(size=(80, 24)) as pilot:
        await app.push_screen(form := ExportForm())
        await pilot.pause()
        form.query_one("#file").value = str(path)
        form.query_one("#since").value = "[/]"
        await pilot.press("ctrl+s")
        assert '"[/]" is not a date' in str(form.query_one(".complaint").content)
        form.query_one("#since").value = ""
        await pilot.press("ctrl+s", "enter")
        assert app.screen is form and path.read_text() == "old"
        await pilot.press("ctrl+s", "down", "enter")
        await app.workers.wait_for_complete()
        await pilot.pause()
        assert app.screen is not form and "Ransom Note" in path.read_text(encoding="utf-8")
