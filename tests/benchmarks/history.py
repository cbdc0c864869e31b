"""A made-up learner who studies every day: the rows that the app would have written."""

import random
from collections import defaultdict
from datetime import datetime, time, timedelta

from app.study.catalog import vocabulary
from app.study.plan.daily_practice import PRACTICE
from app.study.plan.days import Step
from app.study.plan.plans import DEFAULT_PLAN, Plan
from app.study.plan.step_kinds import StepKind
from app.study.review import schedule
from db.encoding import searchable, to_json
from tests.benchmarks import specimens

TEN_YEARS = 3650
# Rows in ten years. A shorter history gets its share.
ATTEMPTS, ENTRIES, RUNS, REVIEWS = 100_000, 10_000, 5_000, 50_000
PROBLEMS_ELSEWHERE = 3_000
APPROACHES = ("sort, then one sweep", "prefix sums in a dict", "two pointers", "정렬 후 병합")
NOTES = (
    "",
    "Forgot the last interval.",
    "Check a[i] against [l, r).",
    "확률이 0이면 로그가 터진다.",
)
CLAIMS = ("O(n)", "O(n log n)", "O(n^2)")


class Learner:
    """`rows` holds, for each table, the columns that differ from their defaults."""

    def __init__(self, study):
        self.rows = defaultdict(list)
        self._random = random.Random(0)
        self._plan = list(Plan(study, DEFAULT_PLAN).days())
        self._exercises = specimens.graded_exercises()
        self._answers = specimens.marked_answers(study)
        run = specimens.overflow_run(study)
        self._run = {name: v if isinstance(v, str) else to_json(v) for name, v in run.items()}
        self._reasons = list(vocabulary("problem").values())
        self._met = []
        # For each exercise, its open mistakes: the day each was last made, and who named it.
        self._open = defaultdict(dict)
        self._reviews = 0

    def live(self, days, last):
        for number in range(1, days + 1):
            self._day = last - timedelta(days=days - number)
            self._clock = datetime.combine(self._day, time(9)).astimezone()
            self._study_day(number)

    def _study_day(self, number):
        def short_of(in_ten_years, so_far):
            return max(0, in_ten_years * number // TEN_YEARS - so_far)

        def attempts_left():
            return short_of(ATTEMPTS, len(self.rows["attempt"]))

        self._tried_today, self._solves = set(), []
        for step in self._steps(number):
            self._take(step, attempts_left())
        while attempts_left() and self._met:
            self._solve(self._random.choice(self._met), attempts_left())
        for _ in range(short_of(ENTRIES, len(self.rows["journal_entry"]))):
            self._write_entry()
        for _ in range(short_of(RUNS, len(self.rows["run"]))):
            conclusion = self._random.choice(NOTES)
            search = searchable("overflow", self._run["title"], conclusion)
            self._add_version("run", **self._run, conclusion=conclusion, search=search)
        self._review(short_of(REVIEWS, self._reviews))

    def _steps(self, number):
        if number <= len(self._plan):
            day = self._plan[number - 1]
            for earlier in self.rows["bookmark"]:
                earlier["current"] = False
            self._add_version("bookmark", key=day.plan, plan_day=day.id, file=day.file)
            return day.steps
        scope = f"{PRACTICE}/{self._day}"
        asked = tuple(self._random.sample(list(self._answers), 5))
        drawn = self._random.sample(list(self._exercises), 4)
        solves = (
            Step(StepKind(self._exercises[name].exercise.kind), name, scope) for name in drawn
        )
        return Step(StepKind.QUESTIONS, "weak-spots", scope, asked), *solves

    def _take(self, step, most_attempts):
        for kind in step.questions:
            self._answer(kind, step.key)
        if step.kind.is_exercise:
            self._solve(step.id, most_attempts)
        self._spend(step.key, step.kind, self._random.randint(4, 24))
        self._add_version("step_mark", key=step.key, state="done", kind=step.kind)

    def _spend(self, step, kind, minutes):
        for _ in range(minutes):  # the app writes time down once a minute
            self._add("stint", step=step, kind=kind, seconds=60.0)

    def _answer(self, kind, step):
        columns, slip = self._answers[kind][-1 if self._random.random() < 0.2 else 0]
        answer = self._add("answer", **columns, step=step)
        if slip:
            self._make(kind, slip, "question", answer["id"])
        else:
            self._clear(kind, "question", answer["id"])

    def _solve(self, name, most_attempts):
        specimen = self._exercises[name]
        skill = 0.35 + 0.4 * len(self.rows["attempt"]) / ATTEMPTS
        failures = 0 if self._random.random() < skill else self._random.randint(2, 9)
        for _ in range(min(failures, most_attempts - 1) if specimen.wrong else 0):
            wrong = self._random.choice(specimen.wrong)
            self._make(name, wrong.finding, "grader", self._attempt(name, wrong))
        attempt = self._attempt(name, specimen.right)
        if specimen.measured:
            self._add("measured", attempt=attempt, **specimen.measured)
            self._solves.append((name, attempt, specimen.measured["growth"]))
        self._clear(name, "solve", attempt)
        if not self._open[name]:
            self._rate(name, "", "solve", schedule.GOOD, cause=attempt)
        if name not in self._met:
            self._met.append(name)

    def _attempt(self, name, solution):
        row = self._add(
            "attempt",
            exercise=name,
            status=solution.status,
            mistake=solution.finding.code if solution.finding else "",
            first_try=name not in self._tried_today,
            from_blank=name in self._met,
            seed=specimens.SEED,
            source=solution.source,
            verdict=solution.verdict,
        )
        self._tried_today.add(name)
        return row["id"]

    def _write_entry(self):
        pick = self._random.choice
        entry = {"approach": pick(APPROACHES), "complexity": pick(CLAIMS), "note": pick(NOTES)}
        reason = None
        if self._solves and self._random.random() < 0.6:
            name, attempt, growth = self._solves.pop()
            entry["complexity"] = pick((growth, growth, growth, entry["complexity"]))
        else:
            name, attempt = f"Contest problem {self._random.randrange(PROBLEMS_ELSEWHERE)}", ""
            reason = pick(self._reasons) if self._random.random() < 0.6 else None
        entry |= {"exercise": name, "reason": reason.code if reason else ""}
        search = searchable(*entry.values())
        row = self._add_version("journal_entry", **entry, attempt=attempt, search=search)
        if reason:
            self._make(name, reason, "journal", row["key"])

    def _review(self, count):
        """Short reviews of mistakes from earlier days. Only a problem solved elsewhere clears."""
        due = [
            (name, code, origin)
            for name, mistakes in self._open.items()
            for code, (day, origin) in mistakes.items()
            if day < self._day and origin != "question"
        ]
        for name, code, origin in self._random.sample(due, min(count, len(due))):
            rating = self._random.choice((schedule.AGAIN, schedule.GOOD, schedule.GOOD))
            form = "mend" if origin == "grader" else "self"
            clears = form == "self" and rating > schedule.AGAIN
            self._rate(name, code, form, rating, clears=clears, minutes=1)
            self._spend("review", "review", 1)

    def _make(self, name, finding, origin, cause):
        about = {"exercise": name, "mistake": finding.code, "text": finding.title}
        self._add("card_event", **about, kind="made", form=origin, cause=cause)
        self._open[name][finding.code] = self._day, origin

    def _clear(self, name, form, cause):
        for code, (day, _) in list(self._open[name].items()):
            if day < self._day:
                self._rate(name, code, form, schedule.GOOD, clears=True, cause=cause)

    def _rate(self, name, code, form, rating, **more):
        about = {"exercise": name, "mistake": code, "form": form, "rating": rating}
        self._add("card_event", **about, kind="review", **more)
        self._reviews += 1
        if more.get("clears"):
            del self._open[name][code]

    def _add(self, table, /, **columns):
        self._clock += timedelta(seconds=20)
        row = columns | {
            "id": f"{self._random.getrandbits(128):032x}",
            "stamp": int(self._clock.timestamp() * 1e6),
            "at": self._clock.isoformat(timespec="seconds"),
            "day": self._day.isoformat(),
        }
        self.rows[table].append(row)
        return row

    def _add_version(self, table, /, **columns):
        row = self._add(table, **columns)
        row.update(key=row.get("key", row["id"]), created=row["stamp"])
        return row
