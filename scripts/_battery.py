"""What the battery's scripts share. The controls are test classes, so build first: mvn -Dquick -DskipTests package"""

import csv
import io
import os

from _urnbench import ROOT, Row, output_of

CLASS_PATH = os.pathsep.join(str(ROOT / "target" / part) for part in ("urnbench.jar", "test-classes"))
DRIVER = ["java", "-Xmx200m", "-cp", CLASS_PATH, "org.urnbench.internal.battery.BatteryDriver"]


def controls() -> list[str]:
    return output_of([*DRIVER, "controls"]).stdout.split()


def check(generator: str, threads: int, first_seed: int, last_seed: int) -> list[Row]:
    """A row for each test and seed."""
    done = output_of([*DRIVER, "check", generator, str(threads), str(first_seed), str(last_seed)])
    return list(csv.DictReader(io.StringIO(done.stdout)))
