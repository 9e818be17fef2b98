"""The whole product on a very small real model. It shows that the parts fit, and says nothing about quality."""

import json

import pytest

MODEL = "embedded:HuggingFaceTB/SmolLM2-135M-Instruct"


@pytest.mark.real_model
def test_compare_runs_the_four_conditions_and_resumes_for_nothing(cli, tmp_path):
    command = ("compare", "--model", MODEL, "--limit", 1, "--out", tmp_path, "--json")
    status, out, error = cli(*command)
    assert status == 0, error
    bill = json.loads(out)["bill"]
    episodes = [json.loads(line) for line in cli("export", tmp_path)[1].splitlines()]
    assert sorted(each["condition"] for each in episodes) == ["B0", "B1", "B2", "B3"]
    for each in episodes:
        # So small a model may well run out of tokens or fail to fill a form.
        assert each["stop_reason"] in ("completed", "token_budget", "invalid_output")
        assert 0 < each["charged_tokens"] <= each["token_ceiling"]
    assert 0 < bill["tokens"] < sum(each["charged_tokens"] for each in episodes)
    assert (tmp_path / "report.html").is_file()
    assert json.loads(cli(*command)[1])["bill"] == bill
