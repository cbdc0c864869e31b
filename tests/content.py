"""Where the built-in content is."""

from app.study.catalog import built_in_experiment_folders, built_in_topics
from drills.core.exercise import MANIFEST, content_id

EXERCISES = {
    content_id(path.parent): path.parent
    for topic in built_in_topics()
    for path in sorted(topic.glob(f"*/{MANIFEST}"))
}
EXPERIMENTS = {
    content_id(path): path
    for folder in built_in_experiment_folders()
    for path in sorted(folder.glob("*.py"))
}


def folder_of(name):
    return EXERCISES[name.replace("_", "-")]
