from app.study.practice import grading

CACHED = """
def coin_change(coins, amount):
    @cache
    def fewest(left):
        if left <= 0:
            return inf if left else 0
        return 1 + min(fewest(left - coin) for coin in coins)

    return -1 if fewest(amount) == inf else fewest(amount)
"""


def test_a_cached_recursion_may_go_as_deep_as_the_statement_allows(study):
    exercise = study.catalog.exercise("coin-change")
    verdict = grading.try_input(study, exercise, CACHED, "[1], 10000")
    assert (verdict.status, verdict.example.got) == ("pass", "10000")
