"""`bayes-tutor schema`"""

import json


def schema() -> None:
    """Print the JSON Schema of a skill file, for editors."""
    from engine.course.editor_schema import skill_schema

    print(json.dumps(skill_schema(), indent=1, ensure_ascii=False))
