import pytest

from tests.plans.lessons import LESSONS


@pytest.fixture(params=LESSONS, ids=lambda lesson: lesson.label)
def lesson(request):
    return request.param
