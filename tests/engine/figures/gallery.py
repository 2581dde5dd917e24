"""A figure of every kind, with the options that are hardest to lay out."""

from pathlib import Path

import yaml
from pydantic import TypeAdapter

from engine.figures.descriptions import Figure

FIGURE = TypeAdapter(Figure)
_ENTRIES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
GALLERY = {name: FIGURE.validate_python({"alt": name, **entry}) for name, entry in _ENTRIES.items()}
