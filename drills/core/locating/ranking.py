"""Weighing repairs and evidence into the three likeliest lines."""

from drills.core.edits.code import Code
from drills.core.edits.edit import Edit
from drills.core.locating.idle import oddness
from drills.core.locating.search import Findings
from drills.core.locating.signs import Signs
from drills.core.locating.suspects import Grounds, Repair, Sureness, Suspect

MOST_SUSPECTS = 3
REPAIR_SCORE = 12
HELP_SCORE = 3
LEAST_SCORE = 0.3
# A repair's rival is this near it, or else it stands alone.
CLEAR_LEAD = 1.0
LIKELY_SCORE = 3.0


def ranked(code: Code, evidence: Signs, found: Findings) -> tuple[Suspect, ...]:
    scored: dict[int, tuple[float, Grounds, Edit | None]] = {}
    for line in sorted({*evidence.lines, *found.helps}):
        weight, helped = evidence.weight(line), HELP_SCORE * found.helps.get(line, 0) ** 2
        if weight + helped >= LEAST_SCORE:
            grounds = Grounds.HELPED if helped > max(weight, 0) else evidence.grounds(line)
            scored[line] = weight + helped, grounds, None
    for line, edit in found.repairs.items():
        score = REPAIR_SCORE - edit.rarity - oddness(code, edit) + evidence.weight(line)
        grounds = Grounds.REPAIRED if edit.difference()[0] else Grounds.GAP
        other, beside = edit.other_line, score - CLEAR_LEAD - 0.5
        if other and other not in found.repairs and beside > scored.get(other, (0,))[0]:
            scored[other] = beside, grounds, edit
        scored[line] = score, grounds, edit
    by_statement: dict[int, int] = {}
    for line in sorted(scored, key=lambda line: -scored[line][0]):
        by_statement.setdefault(code.first_lines.get(line, line), line)
    lines = list(by_statement.values())[:MOST_SUSPECTS]
    suspects = []
    for line in lines:
        score, grounds, repair = scored[line]
        lead = score - max((scored[other][0] for other in lines if other != line), default=0)
        suspects.append(Suspect(line, _sureness(score, lead, repair), grounds, _repair(repair)))
    return tuple(suspects)


def _sureness(score: float, lead: float, repair: Edit | None) -> Sureness:
    if repair and lead >= CLEAR_LEAD:
        return Sureness.VERY_LIKELY
    return Sureness.LIKELY if lead >= 0 and score >= LIKELY_SCORE else Sureness.POSSIBLY


def _repair(edit: Edit | None) -> Repair | None:
    if edit is None:
        return None
    removed, added = edit.difference()
    return Repair(tuple(removed), tuple(added))
