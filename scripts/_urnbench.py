"""What the measuring scripts share: running urnbench as a user does, and reading its CSV."""

import csv
import io
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAUNCHER = str(ROOT / "scripts" / "urnbench")
WORKLOADS = ["urn-with", "urn-without", "two-urns", "deck", "jokers"]

Row = dict[str, str]


def output_of(command: list[str]) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
    return done


def run(model: str, *flags: str) -> tuple[list[Row], str]:
    """The rows of `urnbench run`, and the kernel that ran."""
    done = output_of([LAUNCHER, "run", model, "--format", "csv", "--verbose", *flags])
    kernel = re.search(r"kernel (.*?) \(", done.stderr)
    return list(csv.DictReader(io.StringIO(done.stdout))), kernel[1] if kernel else "unknown"


def timed_run(model: str, seconds: float, *flags: str, threads: int = 1) -> tuple[Row, str]:
    """A run of that many seconds. They include the JIT's warm-up, as a user's do."""
    rows, kernel = run(model, "--time", f"{round(seconds * 1000)}ms", "--threads", str(threads), "--seed", "1", *flags)
    return rows[0], kernel


def trials_per_second(row: Row) -> float:
    return int(row["trials"]) / float(row["seconds"])
