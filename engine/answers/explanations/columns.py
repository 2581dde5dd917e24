"""Numbers for a large set of features, in less memory than a dict would take."""

from collections.abc import Hashable, Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.intp]


class Columns:
    """Only hashes are kept. They differ between processes, so columns go by first appearance."""

    def __init__(self, hashes: Numbers) -> None:
        self._hashes, first_places = np.unique(hashes, return_index=True)
        self._columns = first_places.argsort().argsort()

    def __len__(self) -> int:
        return len(self._columns)

    def find(self, hashes: Numbers) -> Numbers:
        """The columns of those that are known."""
        places = self._hashes.searchsorted(hashes)
        if not len(self):
            return places[:0]
        known: Numbers = places[self._hashes.take(places, mode="clip") == hashes]
        return self._columns[known]

    def count_unknown(self, features: Iterable[Hashable]) -> int:
        hashes = np.fromiter(map(hash, features), np.intp)
        return len(hashes) - len(self.find(hashes))


def hashed(features: Iterable[Hashable]) -> Numbers:
    """Each feature once."""
    return np.fromiter(dict.fromkeys(map(hash, features)), np.intp)


def tabulate(examples: Sequence[Iterable[Hashable]]) -> tuple[Columns, Numbers, Numbers]:
    """The columns, and the row and column of each feature of each example."""
    held = [hashed(features) for features in examples]
    hashes = np.concatenate(held)
    columns = Columns(hashes)
    rows = np.repeat(np.arange(len(held)), [len(each) for each in held])
    return columns, rows, columns.find(hashes)
