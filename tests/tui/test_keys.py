from tests.tui.driver import sitting


async def test_letter_keys_work_with_hangul_input_on_and_text_stays_hangul():
    async with sitting() as app:
        await app.press("ㅔ", until="Days")
        await app.press("ㅁ", until="Add a day")
        await app.press("ㅔ", "ㅁ")
        assert app.app.focused.text == "ㅔㅁ"
        await app.press("ctrl+a", "x")
        assert app.app.focused.text == "x"


async def test_a_wide_today_shows_the_unit_and_the_next_milestone():
    async with sitting((140, 40)) as app:
        await app.sees("Next milestone, on day 20")
        assert "Softmax and its losses" in app.text
