"""What a process and all its descendants have used, from /proc."""

import os
import re
from pathlib import Path


def cpu_seconds(pid):
    """Children that have ended are counted too."""
    ticks = 0
    for member in _family(pid):
        fields = Path(f"/proc/{member}/stat").read_text().rpartition(")")[2].split()
        ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def machine_cpu_seconds():
    user, nice, system = Path("/proc/stat").read_text().split()[1:4]
    return (int(user) + int(nice) + int(system)) / os.sysconf("SC_CLK_TCK")


def megabytes(pid, *, peak=False):
    """Resident memory. A page that two processes share is counted twice."""
    line = re.compile(rf"{'VmHWM' if peak else 'VmRSS'}:\s+(\d+) kB")
    statuses = (Path(f"/proc/{member}/status").read_text() for member in _family(pid))
    return sum(int(size) for status in statuses for size in line.findall(status)) * 1024 / 1e6


def _family(pid):
    yield pid
    for listed in Path(f"/proc/{pid}/task").glob("*/children"):
        try:
            children = listed.read_text().split()
        except (FileNotFoundError, ProcessLookupError):
            continue  # The thread has just ended.
        for child in children:
            yield from _family(child)
