import pytest
from hypothesis import given
from hypothesis import strategies as st

from kazuate.rules.flag_sort import FlagSort


@given(st.data(), st.integers(1, 300), st.sampled_from([list, bytearray]))
def test_agrees_with_sorted_however_often_it_is_reused(data, size, kind):
    sorter = FlagSort(size)
    for _ in range(2):
        largest = size if kind is list else min(size, 255)
        numbers = kind(data.draw(st.lists(st.integers(1, largest), unique=True)))
        expected = kind(sorted(numbers))
        sorter.sort(numbers)
        assert numbers == expected


def test_64_numbers_take_8_bytes():
    sorter = FlagSort(64)
    sorter.sort(bytearray([64, 1, 9]))
    assert sorter.flags == bytearray([1, 1, 0, 0, 0, 0, 0, 128])


@pytest.mark.parametrize(
    ("size", "numbers", "message"),
    [
        (64, [3, 0], "0 is not"),
        (64, [3, 65], "65 is not"),
        (64, [3, -1], "-1 is not"),
        (4, [3, 5], "5 is not"),
        (64, [9, 3, 9], "9 is repeated"),
        (64, bytearray([3, 0]), "0 is not"),
        (4, bytearray([3, 5]), "5 is not"),
        (64, bytearray([9, 3, 9]), "9 is repeated"),
    ],
)
def test_refuses_and_loses_nothing(size, numbers, message):
    before = numbers.copy()
    with pytest.raises(ValueError, match=message):
        FlagSort(size).sort(numbers)
    assert numbers == before
