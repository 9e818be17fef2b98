import pytest
from hypothesis import HealthCheck, settings

from encevra.cli import main

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def cli(capsys):
    """Run a command in this process; returns its exit status, standard output and standard error."""

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main([str(word) for word in arguments])
        return (stop.value.code, *capsys.readouterr())

    return run
