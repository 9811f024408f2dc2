import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def run_lab():
    """Runs the `lab` program, whose results the package must match, and returns what it prints."""
    program = os.environ.get("LAB", Path(__file__).parents[3] / "target/debug/lab")

    def run(*arguments):
        command = [program, *map(str, arguments)]
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout

    return run
