from pathlib import Path

import algorithms
from tests.content import folder_of

ROOT = Path(algorithms.__file__).parent
TEMPLATE = ROOT / "templates" / "problem"
PROBLEMS = sorted(path.parent for path in ROOT.glob("content/*/*/exercise.toml"))
RUNNING_SUM = folder_of("running_sum")
RANGE_SUM = folder_of("range_sum")
MERGE = folder_of("merge_intervals")
INSERT = folder_of("insert_interval")
SUBARRAY = folder_of("subarray_sum")
ROOMS = folder_of("meeting_rooms")
