from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from buckstop.harness.dates import find_moments

FRIDAY = datetime(2026, 12, 25, 20, 0)


def read(text, now=FRIDAY):
    return [" ".join([str(each.day), *(f"{t:%H:%M}" for t in each.times)]) for each in find_moments(text, now)]


@pytest.mark.parametrize(
    ("text", "moment"),
    [
        ("明早8点", "2026-12-26 08:00"),
        ("明天早上八点半", "2026-12-26 08:30"),
        ("后天下午3点15分", "2026-12-27 15:15"),
        ("今晚九点一刻", "2026-12-25 21:15"),
        ("明天中午", "2026-12-26 12:00"),
        ("明天中午一点", "2026-12-26 13:00"),
        ("下周一上午10点", "2026-12-28 10:00"),
        ("1月2日14:30", "2027-01-02 14:30"),
        ("半小时后", "2026-12-25 20:30"),
        ("三天后", "2026-12-28"),
        ("tomorrow at 8 am", "2026-12-26 08:00"),
        ("8:30pm tomorrow", "2026-12-26 20:30"),
        ("tomorrow morning at 8", "2026-12-26 08:00"),
        ("tomorrow at 8 in the evening", "2026-12-26 20:00"),
        ("tomorrow at 8", "2026-12-26 08:00 20:00"),
        ("the day after tomorrow at 12 a.m.", "2026-12-27 00:00"),
        ("next Friday at 3 PM", "2027-01-01 15:00"),
        ("Saturday, December 26, 2026 at 08:00", "2026-12-26 08:00"),
        ("2nd of Jan", "2027-01-02"),
        ("2026-12-26T08:00:00", "2026-12-26 08:00"),
        ("in five hours", "2026-12-26 01:00"),
        ("in half an hour", "2026-12-25 20:30"),
    ],
)
def test_moments(text, moment):
    assert read(text) == [moment]


@pytest.mark.parametrize(
    "text", ["I am fine", "冷一点", "30 February", "at 12 °C", "a ratio of 99:1", "in an hour and a half"]
)
def test_what_is_no_moment(text):
    assert read(text) == []


@given(st.datetimes(datetime(2000, 1, 1), datetime(2098, 1, 1)), st.integers(1, 12))
def test_tomorrow_follows_the_clock(now, hour):
    expected = f"{now.date() + timedelta(1)} {hour % 12 + 12}:00"
    assert read(f"tomorrow at {hour} pm", now) == read(f"明天下午{hour}点", now) == [expected]
