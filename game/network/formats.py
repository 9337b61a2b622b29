"""Small formats that nest, to turn plain data into one flat list of numbers and back.

Both ends know the formats, so no names are sent. This is called serialisation with a schema.
Reading checks each number, and raises ValueError if one is out of range.
"""

from collections.abc import Iterator
from typing import Any, Protocol

Numbers = list[float]
Reader = Iterator[float]


class Format(Protocol):
    """`read` takes exactly the numbers that `write` has added."""

    def write(self, value: Any, numbers: Numbers) -> None: ...

    def read(self, numbers: Reader) -> Any: ...


class Real:
    """A fixed-point number: it is sent as a count of small steps, which packs better than a float.

    A value beyond the range, such as the -inf that means "never", is sent as the end of the range.
    """

    def __init__(self, low: float, high: float, steps: int) -> None:
        """`steps` make one unit. With a power of two, scaling by it loses nothing."""
        self.low = low
        self.high = high
        self.steps = steps

    def write(self, value: float, numbers: Numbers) -> None:
        numbers.append(min(max(value, self.low), self.high) * self.steps)

    def read(self, numbers: Reader) -> float:
        value = next(numbers) / self.steps
        if not self.low <= value <= self.high:
            raise ValueError("out of range")
        return value


class Whole:
    """A count or an index."""

    def __init__(self, low: int, high: int) -> None:
        self.low = low
        self.high = high

    def write(self, value: int, numbers: Numbers) -> None:
        numbers.append(value)

    def read(self, numbers: Reader) -> int:
        value = next(numbers)
        if not self.low <= value <= self.high:
            raise ValueError("out of range")
        return int(value)


class Flag:
    """True or False."""

    def write(self, value: bool, numbers: Numbers) -> None:
        numbers.append(int(value))

    def read(self, numbers: Reader) -> bool:
        return next(numbers) != 0


class OneOf:
    """One of a few values, sent as its place among them."""

    def __init__(self, *choices: object) -> None:
        self.choices = choices
        self.index = Whole(0, len(choices) - 1)

    def write(self, value: object, numbers: Numbers) -> None:
        numbers.append(self.choices.index(value))

    def read(self, numbers: Reader) -> object:
        return self.choices[self.index.read(numbers)]


class Maybe:
    """None, or a value."""

    def __init__(self, value: Format) -> None:
        self.value = value

    def write(self, value: object, numbers: Numbers) -> None:
        numbers.append(int(value is not None))
        if value is not None:
            self.value.write(value, numbers)

    def read(self, numbers: Reader) -> object:
        return self.value.read(numbers) if next(numbers) else None


class Row:
    """A fixed number of values, each in its own format."""

    def __init__(self, *items: Format) -> None:
        self.items = items

    def write(self, values: Any, numbers: Numbers) -> None:
        for item, value in zip(self.items, values, strict=True):
            item.write(value, numbers)

    def read(self, numbers: Reader) -> list[Any]:
        return [item.read(numbers) for item in self.items]


class Many:
    """A list, which starts with its length."""

    def __init__(self, item: Format, max_length: int) -> None:
        self.item = item
        self.length = Whole(0, max_length)

    def write(self, values: Any, numbers: Numbers) -> None:
        numbers.append(len(values))
        for value in values:
            self.item.write(value, numbers)

    def read(self, numbers: Reader) -> list[Any]:
        return [self.item.read(numbers) for _index in range(self.length.read(numbers))]


class Record:
    """A dictionary with known keys."""

    def __init__(self, **fields: Format) -> None:
        self.fields = fields

    def write(self, values: dict[str, Any], numbers: Numbers) -> None:
        for name, field in self.fields.items():
            field.write(values[name], numbers)

    def read(self, numbers: Reader) -> dict[str, Any]:
        return {name: field.read(numbers) for name, field in self.fields.items()}


class Table:
    """A fixed number of records, sent column by column.

    Like values then stand side by side, where they compress better.
    """

    def __init__(self, record: Record, length: int) -> None:
        self.columns: dict[str, Format] = {
            name: Table(field, length) if isinstance(field, Record) else Row(*[field] * length)
            for name, field in record.fields.items()
        }

    def write(self, records: list[dict[str, Any]], numbers: Numbers) -> None:
        for name, column in self.columns.items():
            column.write([record[name] for record in records], numbers)

    def read(self, numbers: Reader) -> list[dict[str, Any]]:
        columns = [column.read(numbers) for column in self.columns.values()]
        return [dict(zip(self.columns, row, strict=True)) for row in zip(*columns, strict=True)]


class Runs:
    """Sorted whole numbers that mostly follow one another. This is run-length encoding."""

    def __init__(self, limit: int) -> None:
        """Every number is below the limit."""
        self.ends = Many(Whole(0, limit), limit + 1)

    def write(self, values: list[int], numbers: Numbers) -> None:
        # Where a run starts or stops, a number is in one of these sets and not in the other.
        ends = set(values) ^ {value + 1 for value in values}
        self.ends.write(sorted(ends), numbers)

    def read(self, numbers: Reader) -> list[int]:
        ends = sorted(self.ends.read(numbers))
        runs = zip(ends[::2], ends[1::2], strict=True)
        return [value for start, stop in runs for value in range(start, stop)]
