import pytest

from encevra.backbones.profile import Profile, profile_for
from encevra.errors import InputError


@pytest.mark.parametrize("model", [None, "embedded", "models/small.gguf"])
def test_an_embedded_model_is_read_in_steps_one_call_at_a_time(model):
    profile = profile_for(model, "http://127.0.0.1:9/v1/")
    assert (profile.reading, profile.tools, profile.logprobs, profile.concurrency) == ("steps", False, True, 1)
    assert profile.api_base == "http://127.0.0.1:9/v1"


def test_a_hosted_model_is_read_whole_with_tools():
    profile = profile_for("anthropic/claude-haiku-4-5")
    assert (profile.reading, profile.tools, profile.llama_cpp) == ("whole", True, False)
    assert Profile.model_validate_json(profile.model_dump_json()) == profile


def test_a_profile_file_overrides_the_defaults(tmp_path):
    (tmp_path / "lab.yaml").write_text("model: ollama/qwen3\nname: lab\ncontext: 4096\nprice: {input: 0.1, output: 2}")
    profile = profile_for(str(tmp_path / "lab.yaml"), "http://lab:11434")
    assert (profile.label, profile.context, profile.schemas, profile.price.input) == ("lab", 4096, "grammar", 0.1)
    assert profile.api_base == "http://lab:11434"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("api_key: sk-secret", "api_key is not a known key"),
        ("key_env: sk-secret", "name of an environment variable"),
        ("api_base: https://me:sk-secret@lab/v1", "cannot hold a password"),
        ("api_base: https://lab/v1?key=sk-secret", "cannot hold a password"),
        ("api_base: localhost:8080", "must start with http"),
        ("concurrency: 0", "concurrency"),
    ],
)
def test_a_bad_profile_names_the_cause_and_no_key(tmp_path, line, message):
    (tmp_path / "lab.yaml").write_text(f"model: openai/small\n{line}")
    with pytest.raises(InputError, match=message) as failure:
        profile_for(tmp_path / "lab.yaml")
    assert "sk-secret" not in str(failure.value)


@pytest.mark.parametrize("model", [3, print, {"model": "embedded"}])
def test_a_model_of_another_type_is_bad_input(model):
    with pytest.raises(InputError, match=f"model must be a name.*not {type(model).__name__}"):
        profile_for(model)
