"""The JSON Schema of a skill file, for editors."""

from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from engine.course.schema import Skill


class _AsEditorsReadYaml(GenerateJsonSchema):
    """The tutor reads `0.5` and `No` as text, but an editor sees a number and a boolean."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": ["string", "number", "boolean"]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def skill_schema() -> dict[str, Any]:
    schema = Skill.model_json_schema(schema_generator=_AsEditorsReadYaml)
    return {"$schema": GenerateJsonSchema.schema_dialect, **schema}
