"""The base of every reply form that a strong model fills."""

from typing import Any, ClassVar

from pydantic import BaseModel, ConfigDict, model_validator


class Form(BaseModel):
    # A misnamed field is asked for again, since ignoring it would lose what it says.
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)
    ignored: ClassVar[tuple[str, ...]] = ("confirmed", "audit", "audited")
    """What is not the model's to say."""

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, raw: Any) -> Any:
        """A model that is not held to the schema writes null or "" for a field that it has no use for."""
        if not isinstance(raw, dict):
            return raw
        required = {name for name, field in cls.model_fields.items() if field.is_required()}
        given = {name: value for name, value in raw.items() if name not in cls.ignored}
        return {name: value for name, value in given.items() if name in required or value not in (None, "")}
