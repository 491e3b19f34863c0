import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zhiyin.evals import statistics
from zhiyin.evals.charts import number


def test_wilsons_interval():
    found = statistics.share(8, 10)
    assert (found.low, found.high) == pytest.approx((0.4902, 0.9433), abs=1e-4)
    assert statistics.share(0, 0) is None


@settings(max_examples=30)
@given(st.integers(0, 500), st.integers(0, 500))
def test_an_interval_holds_its_share(hits, misses):
    found = statistics.share(hits, hits + misses + (not hits + misses))
    assert 0 <= found.low <= found.value <= found.high <= 1 and found.low < found.high


def test_the_bootstrap_is_near_the_normal_interval_and_refuses_a_handful():
    found = statistics.mean([0, 1] * 50)
    assert (found.low, found.high) == pytest.approx((0.402, 0.598), abs=0.015)
    assert statistics.mean([1, 2]) == statistics.Estimate(1.5, None, None, 2)


def test_alpha():
    # Totals 2, 2, 2 give distances 4, 4 and 16: observed 16, expected 192, so 1 - 5 * 16 / 192.
    assert statistics.alpha([[1, 2], [2, 1], [3, 3], [5]]) == pytest.approx(7 / 12)
    assert statistics.alpha([[1, 1, 1], [4, 4]]) == 1
    assert statistics.alpha([[1, 5], [5, 1]]) < 0
    assert statistics.alpha([[3, 3], [3, 3]]) is None and statistics.alpha([[1], [2]]) is None


def test_rounding_never_turns_some_into_none_or_all():
    shown = [
        number(0.002, True),
        number(0.998, True),
        number(-1e-9, signed=True),
        number(0.0031),
        number(1234.5),
    ]
    assert shown == ["0.2%", "99.8%", "0.00", "0.0031", "1,234"]
