"""The table of results, and the machine that they came from."""

import os
import platform
import re
import sqlite3
import statistics
import tempfile
import time
from dataclasses import dataclass
from importlib.metadata import version
from pathlib import Path


@dataclass
class Row:
    """A limit applies to the ratio, unless `absolute` is set."""

    measure: str
    ours: float
    unit: str = ""
    peer: float | None = None
    peer_name: str = ""
    at_most: float | None = None
    at_least: float | None = None
    absolute: bool = False

    def cells(self):
        ratio = self.ours / self.peer if self.peer else None
        judged, unit = (self.ours, f" {self.unit}") if self.absolute else (ratio, "×")
        target = verdict = ""
        if self.at_most is not None:
            target, verdict = f"≤ {self.at_most:g}{unit}", _verdict(judged <= self.at_most)
        elif self.at_least is not None:
            target, verdict = f"≥ {self.at_least:g}{unit}", _verdict(judged >= self.at_least)
        return [
            self.measure,
            f"{_number(self.ours)} {self.unit}",
            f"{_number(self.peer)} {self.peer_name}" if self.peer else "",
            f"{ratio:.2f}×" if ratio else "",
            target,
            verdict,
        ]


def _verdict(met):
    return "met" if met else "MISSED"


def _number(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def markdown(rows):
    lines = [["Measure", "Ours", "Peer", "Ratio", "Target", "Result"], *(r.cells() for r in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def machine():
    model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9
    return (
        f"{model[1] if model else platform.machine()}, {len(os.sched_getaffinity(0))} cores, "
        f"{memory:.0f} GB, {_fsync_milliseconds():.2f} ms an fsync, "
        f"load average {os.getloadavg()[0]:.1f} at the start.\n"
        f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, "
        f"python-telegram-bot {version('python-telegram-bot')}, aiogram {version('aiogram')}."
    )


def _fsync_milliseconds():
    """Where the databases go. Next to nothing means that TMPDIR is in memory."""
    times = []
    with tempfile.TemporaryFile(buffering=0) as file:
        for _ in range(21):
            file.write(bytes(4096))
            start = time.perf_counter()
            os.fsync(file.fileno())
            times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times)
