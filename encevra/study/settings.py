"""From a study file and options to a `Study`. Paths become absolute, so that a run resumes from anywhere."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from encevra.agents.conditions import CONDITIONS
from encevra.agents.probe import AgentArm, Probe, load_agents, load_probes
from encevra.backbones.profile import profile_for
from encevra.errors import InputError
from encevra.files import read_text, read_yaml, user_path, validate
from encevra.study.study import Contrast, Study
from encevra.study.suites.loading import PUBLIC, shipped

DEFAULT_BASELINE = "B2"
_PROFILE_FILES = (".yaml", ".yml", ".json")
_GROUPED_IN_A_LIST = re.compile(r"^tokens:\s*\[[^\]]*?\b(\d{1,3},\d{3})\b", re.MULTILINE | re.IGNORECASE)
_GROUPED = re.compile(r"\d{1,3}(,\d{3})+")
_SINGULAR = {
    "model": "models",
    "condition": "conditions",
    "ledger": "ledgers",
    "probe": "probes",
    "agent": "agents",
    "case": "cases",
}
_SHIPPED = Path(__file__).with_name("studies")


def load_study(path: str | Path) -> Study:
    """A file, or a shipped study's name."""
    if not Path(path).is_file() and str(path) in (each.stem for each in _SHIPPED.glob("*.yaml")):
        path = _SHIPPED / f"{path}.yaml"
    text, given, folder = read_text(path), read_yaml(path), Path(path).parent
    if not isinstance(given, dict):
        raise InputError(f"{path}: a study is keys with values, such as `suite: pilot` and `repeats: 2`")
    data: dict[str, Any] = {}
    for key, value in given.items():
        name = str(key).lower().replace("-", "_")
        if (name := _SINGULAR.get(name, name)) in data:
            raise InputError(f"{path}: {name} is given twice")
        if name in ("tokens", "max_tokens") and _GROUPED.fullmatch(str(value)):
            data[name] = str(value).replace(",", "")
        elif value is not None:
            data[name] = value
    if grouped := _GROUPED_IN_A_LIST.search(text):
        raise InputError(
            f"{path}: in a list, {grouped[1]} would be two numbers; leave the comma out, or put a space after it"
        )
    if "models" in data:
        models = data["models"] if isinstance(data["models"], list) else [data["models"]]
        data["models"] = [_model(model, folder) for model in models]
    if "respondent" in data:
        data["respondent"] = _model(data["respondent"], folder)
    return _placed(validate(Study, {"name": Path(path).stem} | data, path), folder)


def override(study: Study, options: Mapping[str, Any], models: Sequence[Any], api_base: str | None) -> Study:
    """Options that are None are not given."""
    given = {name: value for name, value in options.items() if value is not None}
    given["models"] = [profile_for(_model(model, Path()), api_base) for model in models or study.models]
    if "respondent" in given:
        given["respondent"] = profile_for(_model(given["respondent"], Path()))
    return _placed(validate(Study, dict(study) | given, "the options"), Path())


def with_probes(
    study: Study, probes: Sequence[str | Path | Probe], baseline: str | None, alone: bool
) -> tuple[Study, Contrast]:
    """Add an arm of the baseline's probes and then these. If `alone`, it and the baseline are the only conditions."""
    baseline = _spelled(baseline or DEFAULT_BASELINE, study)
    names = [name for item in probes for name in ([item.name] if isinstance(item, Probe) else load_probes(item))]
    arm = "+".join([baseline, *names])
    files = [_path(item, Path()) for item in probes if not isinstance(item, Probe)]
    inherited = () if alone and baseline in CONDITIONS else study.probes
    conditions = tuple(dict.fromkeys([*(() if alone else study.conditions), baseline, arm]))
    changes: dict[str, Any] = {
        "probes": tuple(dict.fromkeys([*inherited, *files])),
        "conditions": conditions,
        "compositions": study.compositions | {arm: (*study.parts(baseline), *names)},
    }
    contrast = Contrast(treatment=arm, baseline=baseline, primary=True)
    if alone:
        changes["contrasts"] = (contrast,)
    return validate(Study, dict(study) | changes, "the options"), contrast


def with_agents(
    study: Study, agents: Sequence[str | Path | AgentArm], baseline: str | None, alone: bool
) -> tuple[Study, Contrast | None]:
    """Add an arm for each agent, unless the conditions name one. If `alone`, only the baseline stands beside them."""
    names = [name for item in agents for name in ([item.name] if isinstance(item, AgentArm) else load_agents(item))]
    files = [_path(item, Path()) for item in agents if not isinstance(item, AgentArm)]
    changes: dict[str, Any] = {"agents": tuple(dict.fromkeys([*study.agents, *files]))}
    baseline = _spelled(baseline, study) if baseline else DEFAULT_BASELINE if alone else None
    kept = () if alone else study.conditions
    named = any(name in study.parts(condition) for name in names for condition in kept)
    changes["conditions"] = tuple(dict.fromkeys([*kept, *([baseline] if baseline else ()), *(() if named else names)]))
    contrast = Contrast(treatment=names[0], baseline=baseline, primary=True) if baseline and not named else None
    if contrast and alone:
        changes["contrasts"] = [contrast.model_copy(update={"treatment": name}) for name in names]
    return validate(Study, dict(study) | changes, "the options"), contrast


def _placed(study: Study, folder: Path) -> Study:
    def placed(paths: dict[str, str]) -> dict[str, str]:
        return {name: _path(path, folder) for name, path in paths.items()}

    changes = {
        "suite": _suite(study.suite, folder),
        "probes": [_path(path, folder) for path in study.probes],
        "agents": [_path(path, folder) for path in study.agents],
        "prompts": placed(study.prompts),
        "prompt_variants": {name: placed(paths) for name, paths in study.prompt_variants.items()},
        "conditions": [_spelled(name, study) for name in study.conditions],
    }
    return validate(Study, dict(study) | changes, "the study")


def _spelled(condition: str, study: Study) -> str:
    """`b2` is B2, unless the study has a `b2` of its own."""
    if condition in study.compositions:
        return condition
    parts = (part.strip() for part in condition.split("+"))
    return "+".join(part.upper() if part.upper() in CONDITIONS else part for part in parts)


def _path(path: str | Path, folder: Path) -> str:
    return str((folder / user_path(path)).resolve())


def _suite(name: str, folder: Path) -> str:
    if name.strip().lower() in shipped() and not (folder / name).is_file():
        return name.strip().lower()
    loader, _, rest = name.partition(":")
    if loader in PUBLIC and rest:
        return f"{loader}:{_path(rest, folder)}"
    # A name that is neither shipped nor a file is left as typed, for the message that lists the suites.
    is_file = Path(name).suffix or Path(_path(name, folder)).exists()
    return _path(name, folder) if is_file and name not in shipped() else name


def _model(model: Any, folder: Path) -> Any:
    """A model's file, or its profile's, is found from `folder`."""
    if isinstance(model, dict) and isinstance(name := model.get("model"), str) and name.lower().endswith(".gguf"):
        return model | {"model": _model(name, folder)}
    if not isinstance(model, str | Path):
        return model
    path = _path(model, folder)
    if path.lower().endswith(_PROFILE_FILES):
        return profile_for(path)
    return path if str(model).lower().endswith(".gguf") and Path(path).is_file() else str(model)
