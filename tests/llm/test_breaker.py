from zhiyin.llm.breaker import Breaker


def test_it_opens_after_three_failures_rests_longer_each_time_and_resets_on_success():
    now = [0.0]
    breaker = Breaker(lambda: now[0])

    def open_after(failures, seconds=0):
        for _ in range(failures):
            breaker.failed("down")
        now[0] += seconds
        return breaker.open

    assert [open_after(2), open_after(1, 14), open_after(0, 2)] == [False, True, False]
    assert [open_after(1, 29), open_after(0, 2)] == [True, False]
    breaker.succeeded()
    assert [open_after(2), open_after(1, 14), open_after(0, 2)] == [False, True, False]
