"""The example skill of docs/writing-a-skill.md, taken from the page itself."""

import re
from pathlib import Path

DOCS = Path(__file__).parent.parent / "docs"
EXAMPLE = re.search(r"```yaml\n(.*?)```", (DOCS / "writing-a-skill.md").read_text("utf-8"), re.S)[1]


def write_example(folder, old="", new=""):
    assert old in EXAMPLE
    path = folder / "speed.yaml"
    path.write_text(EXAMPLE.replace(old, new, 1), "utf-8")
    return path
