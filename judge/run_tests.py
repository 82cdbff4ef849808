#!/usr/bin/env python3
"""Sets up what is missing, builds, and runs the GoogleTest suites.

Arguments go to ctest: `run_tests.py -R Confinement` runs the tests whose names match.
"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def main(arguments: list[str]) -> int:
    if subprocess.call([ROOT / "judge" / "setup.sh", "tests"]) != 0:
        return 3
    cores = str(len(os.sched_getaffinity(0)))
    options = ["--output-on-failure", "--no-tests=error", "--parallel", cores]
    return subprocess.call(["ctest", *options, *arguments], cwd=ROOT / "build")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
