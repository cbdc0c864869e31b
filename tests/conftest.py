import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    monkeypatch.setenv("DAILYGRAD_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("DAILYGRAD_NOW", raising=False)
    return tmp_path / "home"
