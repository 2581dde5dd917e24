"""Logging that leaves out secrets and what learners wrote."""

import logging
import traceback
from collections.abc import Iterable
from typing import Any

REPEAT_AFTER_SECONDS = 10


def trace_without_message(error: BaseException) -> str:
    """Where it was raised, and its type. Its message could quote a learner."""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__


class _Redacting(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s")
        self._secrets = list(secrets)

    def format(self, record: logging.LogRecord) -> str:
        line = super().format(record)
        for secret in self._secrets:
            line = line.replace(secret, "[secret]")
        return line

    def formatException(self, ei: Any) -> str:  # noqa: N802
        return trace_without_message(ei[1]) if ei[1] else ""


class _NotTooOften(logging.Filter):
    """An outage would otherwise write the same line for every chat."""

    def __init__(self) -> None:
        super().__init__()
        self._written: set[str] = set()
        self._since = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if record.created - self._since > REPEAT_AFTER_SECONDS:
            self._written, self._since = set(), record.created
        line = record.getMessage()
        is_new = line not in self._written
        self._written.add(line)
        return is_new


def configure_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting([token, token.rpartition(":")[2] or token]))
    handler.addFilter(_NotTooOften())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.captureWarnings(True)
    # The library logs the token and whole messages, and raises every error that it logs.
    logging.getLogger("telegram").setLevel(logging.CRITICAL)
