"""Tool calls for a model that has none: each turn it writes one action, as a JSON object."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from encevra.backbones.replies import json_in
from encevra.backbones.request import compact

Tool = Mapping[str, Any]
REPLY: Tool = {
    "name": "reply",
    "description": "Finish with this text.",
    "parameters": {"type": "object", "properties": {"text": {"type": "string"}}, "required": ["text"]},
}


def union(tools: Sequence[Tool]) -> dict[str, Any]:
    actions = []
    definitions: dict[str, Any] = {}
    for tool in tools:
        # Two tools may each define a different type under one name.
        parameters = json.loads(compact(tool["parameters"]).replace('"#/$defs/', f'"#/$defs/{tool["name"]}_'))
        definitions |= {f"{tool['name']}_{name}": each for name, each in parameters.pop("$defs", {}).items()}
        properties = {"tool": {"type": "string", "enum": [tool["name"]]}, "arguments": parameters}
        actions.append(
            {"type": "object", "properties": properties, "required": list(properties), "additionalProperties": False}
        )
    return {"anyOf": actions} | ({"$defs": definitions} if definitions else {})


def listing(tools: Sequence[Tool], brief: bool) -> str:
    lines = ['Reply with one action, as {"tool":NAME,"arguments":{...}}. Tools:']
    for tool in tools:
        description, parameters = tool["description"].strip(), tool["parameters"]
        if brief:
            description = description.partition("\n")[0]
        arguments = ", ".join(parameters.get("properties", ())) if brief else compact(parameters)
        lines.append(f"{tool['name']}({arguments}) {description}".strip())
    return "\n".join(lines)


def read_action(text: str) -> tuple[str, dict[str, Any]] | None:
    try:
        action = json.loads(json_in(text))
    except ValueError:
        return None
    name, arguments = action.get("tool"), action.get("arguments", {})
    return (name, arguments) if isinstance(name, str) and isinstance(arguments, dict) else None
