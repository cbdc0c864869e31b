"""Every exercise, experiment and kind of question, by topic, with what has been solved."""

from collections import defaultdict
from dataclasses import dataclass, replace

from app.study.catalog import CatalogItem
from app.study.context import Study
from app.study.plan import steps
from app.study.plan.days import Step
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from app.study.text import slug
from db.queries.attempts import ever_solved

NO_TOPIC = "other"
ORDER = (
    StepKind.QUESTIONS,
    StepKind.DRILL,
    StepKind.EXPERIMENT,
    StepKind.PROBLEM,
    StepKind.MILESTONE,
)


@dataclass(frozen=True)
class TopicEntry:
    item: CatalogItem
    # An exercise that was passed, a question answered rightly, or an experiment that was run.
    solved: bool


def by_topic(study: Study) -> dict[str, list[TopicEntry]]:
    """Topics and their items come in the order that the built-in plan meets them."""
    items = {(item.kind, item.id): item for item in study.catalog.items()}
    taught: dict[tuple[StepKind, str], CatalogItem] = {}
    for day in Plan(study, DEFAULT_PLAN).built_in_days():
        keys = [(StepKind.QUESTIONS, name) for step in day.steps for name in step.questions]
        keys += [(step.kind, step.id) for step in day.steps]
        met = [items[key] for key in keys if key in items]
        # An experiment has no topics of its own, so it takes the first of its day's drills.
        topics = next((item.topics[:1] for item in met if item.kind is StepKind.DRILL), ())
        taught |= {(i.kind, i.id): replace(i, topics=i.topics or topics) for i in met}
    done = ever_solved(study.db, [name for _, name in items])
    runs_of = {one.notebook_id: one.id for one in study.catalog.milestones().values()}
    done |= {
        ("milestone", runs_of[name])
        for _, name in ever_solved(study.db, [*runs_of])
        if name in runs_of
    }
    found = defaultdict(list)
    for item in (taught | {key: items[key] for key in items if key not in taught}).values():
        group = "exercise" if item.kind.is_exercise else item.noun
        for topic in item.topics or (NO_TOPIC,):
            found[topic].append(TopicEntry(item, (group, item.id) in done))
    # Topics of numerics first, then those of problems.
    ordered = sorted(
        found, key=lambda t: (t == NO_TOPIC, found[t][0].item.kind is StepKind.PROBLEM)
    )
    return {t: sorted(found[t], key=lambda one: ORDER.index(one.item.kind)) for t in ordered}


def matching(every: dict[str, list[TopicEntry]], query: str) -> dict[str, list[TopicEntry]]:
    """Keep the items that hold each word of the query, once each."""
    words = slug(query).split("-")
    if words == [""]:
        return every
    seen: set[CatalogItem] = set()
    found = {}
    for topic in sorted(every, key=lambda topic: not all(word in slug(topic) for word in words)):
        entries = [
            one for one in every[topic] if one.item not in seen and _holds(one, topic, words)
        ]
        seen.update(one.item for one in entries)
        if entries:
            found[topic] = entries
    return found


def step_for(study: Study, item: CatalogItem) -> Step:
    if item.kind is StepKind.QUESTIONS:
        return Step(StepKind.QUESTIONS, item.id, "", (item.id,))
    return steps.find_step(study, item.kind, item.id)


def _holds(one: TopicEntry, topic: str, words: list[str]) -> bool:
    text = slug(f"{topic} {one.item.noun}s {one.item.id} {one.item.title}")
    state = "solved" if one.solved else "unsolved"
    return all(word in text or word == state for word in words)
