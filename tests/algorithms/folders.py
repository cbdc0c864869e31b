from pathlib import Path

import algorithms

ROOT = Path(algorithms.__file__).parent
TEMPLATE = ROOT / "templates" / "problem"
PROBLEMS = sorted(path.parent for path in ROOT.glob("exercises/*/exercise.toml"))
RUNNING_SUM = ROOT / "exercises" / "running_sum"
RANGE_SUM = ROOT / "exercises" / "range_sum"
MERGE = ROOT / "exercises" / "merge_intervals"
INSERT = ROOT / "exercises" / "insert_interval"
SUBARRAY = ROOT / "exercises" / "subarray_sum"
ROOMS = ROOT / "exercises" / "meeting_rooms"
