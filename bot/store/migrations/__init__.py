"""Alembic's scripts. A file in versions/ is named `<revision>_<what it does>.py`."""
