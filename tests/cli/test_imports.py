import subprocess
import sys

PROGRAM = """
import sys
from encevra.cli import COMMANDS, build
for command in COMMANDS:
    build(command)
import encevra.agents.run, encevra.api.verify
print(*{"litellm", "openai", "instructor", "pydantic_ai", "tiktoken", "matplotlib", "z3"} & sys.modules.keys())
"""


def test_no_command_imports_a_slow_library_before_it_needs_one():
    assert subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True, check=True).stdout == "\n"
