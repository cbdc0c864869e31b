"""Everything that the examples of a family have in common."""

import re
from collections.abc import Iterator
from itertools import pairwise, permutations
from typing import Any

from drills.making.family import Family
from drills.making.forms import CALL, Form, gather
from drills.making.rules import TESTS, Rule, is_number
from drills.making.source import TINY, Clues

SETTING = re.compile(r"^(?:axis|axes|dim|dims|eps\w*|tol\w*|seed|ord|\w*_?(?:index|id|token))$")
SIZE = re.compile(
    r"^(?:[nm]|size|length|rows|cols|[nd]_\w+|num_?\w+|\w+_(?:size|dim|len|features))$"
)
PART_OF_A_LENGTH = re.compile(r"^(?:k|top_?k|n|m|w|window\w*|size|count|width)$")
POSITION = re.compile(
    r"^(?:i|j|u|v|idx|index|pos\w*|start\w*|end|source|src|dst|node|row|col|lo|hi|left|right|y"
    r"|y_true|\w*labels?|\w*targets?|\w*ids|\w*idx|\w*indices|tokens|actions?|class\w*)$"
)
NEW_ID = re.compile(r"^(?:idx|(?:new|next|merged)_?(?:id|idx|index|token\w*))$")
PEG = re.compile(r"start|end|source|src|dst|dest|target|aux|from|to|via|spare|helper")
LOW_AND_HIGH = re.compile(r"lo|hi|min|max|start|end|left|right|^[abknr]$|warm|total|step")
REPEATABLE = ("distinct field", "unequal", "no more", "entry")
FEWEST_FOR_ORDER = 3


def name_at(place: str) -> str:
    """The parameter, or the key, that a place lies in."""
    words = re.findall(r"\w+", re.sub(r"\[(?:\w|key)\]| \(\w+\)", "", place))
    return str(words[-1])


def shared_rules(family: Family, clues: Clues) -> list[Rule]:
    """In the order in which a draw is mended."""
    found = [gather(family.forms, [example]) for example in family.examples]
    candidates = [rule for form in family.every.values() for rule in _own(family, form, clues)]
    candidates += _relations(family, clues)
    kept = [rule for rule in candidates if family.seen[rule.place] and all(map(rule.holds, found))]
    kept += _ties(family, found)
    order = list(TESTS)
    return sorted(_without_weaker(kept), key=lambda rule: order.index(rule.name))


def _without_weaker(rules: list[Rule]) -> Iterator[Rule]:
    implied = {
        "among": ("at least", "at most", "above", "under", "even", "letters", "spaced", "filled"),
        "above": ("at least",),
        "under": ("at most",),
        "index": ("at least", "within"),
        "counts": ("within", "index", "divides"),
        "one-hot": ("shares", "sorted", "descending", "distinct", "some"),
        "sorted": ("descending", "rotated"),
        "less": ("no more", "unequal"),
        "rising": ("two ends",),
    }
    weaker = {(rule.place, name) for rule in rules for name in implied.get(rule.name, ())}
    for rule in rules:
        if (rule.place, rule.name) not in weaker:
            weaker |= {(rule.place, rule.name)} if rule.name not in REPEATABLE else set()
            yield rule


def _own(family: Family, form: Form, clues: Clues) -> Iterator[Rule]:
    place, seen = form.place, family.seen[form.place]
    if not seen:
        return
    if form.is_number:
        yield from _number_rules(family, form, clues)
    elif form.sort == "str":
        yield from _text_rules(family, form, clues)
    elif form.sort in ("many", "table", "nodes"):
        yield Rule(place, "filled")
    if form.sort == "table":  # an entry that the code singles out, such as "<unk>"
        named = [key for key in seen[0] if isinstance(key, str) and key in clues.constants]
        if len(named) < len(seen[0]) / 2 and form.parts[1].is_number:
            yield from (Rule(place, "entry", (key, seen[0][key])) for key in named)
    if form.sort == "many":
        yield from _list_rules(family, form, clues)
    if form.sort == "fields" and form.box != CALL and not form.names and len(seen) > 1:
        if all(part.is_number for part in form.parts[:2]) and not clues.has(
            r"weight|\bwt?\b|price"
        ):
            yield Rule(place, "rising")
        if form.parts[0].sort == form.parts[1].sort and clues.has("edge|graph|node|prereq"):
            yield Rule(place, "two ends")


def _number_rules(family: Family, form: Form, clues: Clues) -> Iterator[Rule]:
    place, seen, name = form.place, family.seen[form.place], name_at(form.place)
    is_lone = "[" not in place
    values = tuple(sorted(set(seen)))
    is_guard = form.sort == "float" and 0 < max(seen) < TINY and "lr" not in name
    is_binary = len(seen) > 2 and not is_lone and set(values) in ({0, 1}, {-1, 1})
    is_mask = "mask" in name and len(values) <= 2
    if (is_lone and (SETTING.match(name) or is_guard)) or is_binary or is_mask:
        yield Rule(place, "among", values)
    labels = next((one for one in clues.listed_numbers if set(seen) <= set(one)), None)
    if is_lone and form.sort == "int" and PEG.match(name) and (labels or clues.has(r"\b6 - ")):
        yield Rule(place, "among", labels or (1, 2, 3))
    if form.sort == "float":
        # Code that guards its logarithm expects the ends themselves.
        is_open = is_lone or not clues.has(rf"(?:clip|clamp|maximum)\({name}\b|\b{name} (?:>|!=) 0")
        is_open &= is_lone or not clues.has(rf"log\w*\({name} \+ |{name}\.cl(?:ip|amp)\(")
        yield from [Rule(place, "above", 0)] * is_open + [Rule(place, "at least", 0)]
        if min(seen) >= 0:
            yield from [Rule(place, "under", 1)] * is_open + [Rule(place, "at most", 1)]
        yield from [Rule(place, "at most", 0)] if min(seen) < 0 and len(seen) > 1 else []
        return
    # A loop that stops at 0 does not say what 0 itself should give.
    is_tested = is_lone and clues.has(rf"\b(?:if|assert) .*\b{name} [<>=!]|\bif .*[<>=] {name}\b")
    is_tested &= not clues.has(rf"while {name} (?:>|!=) 0") or clues.has(rf"if {name} [<=]=? [01]")
    handled = [c for c in clues.compared_with(name) if c in (0, 1, 2) and is_tested]
    if (name == "base" or (name == "b" and clues.has(r"def \w*base"))) and min(seen) >= 2:
        yield from (Rule(place, "at least", 2), Rule(place, "at most", max(*seen, 16)))
    is_base_case = (0 in handled or clues.has(rf"not {name}\b")) and is_lone
    is_guarded = handled and clues.has(rf"\b{name} <=? [12]\b")
    is_count = is_lone and len(family.forms) == 1 and clues.has(rf"range\((?:\w+, )?{name}\b")
    if not (is_base_case or is_guarded or (is_count and not clues.has(r"np\.|torch|\["))):
        yield Rule(place, "at least", 1)
    if not (is_lone and clues.has(rf"abs\({name}\)|[=(] ?-{name}\b")):
        yield Rule(place, "at least", 0)
    if is_lone and clues.has(r"np\.|torch|sin\(") and clues.has(rf"{name} //? 2|::2\]|{name}, 2\)"):
        yield Rule(place, "even")


def _text_rules(family: Family, form: Form, clues: Clues) -> Iterator[Rule]:
    place, seen = form.place, family.seen[form.place]
    values = tuple(dict.fromkeys(seen))
    named = [c for c in clues.compared_with(name_at(place)) if isinstance(c, str)]
    is_lone, texts = "[" not in place, [c for c in clues.constants if isinstance(c, str)]
    if is_lone and (set(named) & set(seen) or re.match("mode|reduction|method|kind|sep", place)):
        yield Rule(place, "among", tuple(dict.fromkeys((*values, *named))))
    elif is_lone and len(family.forms) > 1 and all(len(text) == 1 for text in seen):
        yield Rule(place, "length", 1)
    elif not is_lone and (
        re.search(r"\[\d\]$", place) or not all(text.isalpha() and text[1:] for text in seen)
    ):
        more = _more_labels(values)
        if set(values) & set(texts):  # the code names these, and so perhaps others of their sort
            alike = (t for t in texts if len(t) == 1 and _sorts(t) <= _sorts("".join(values)))
            more = tuple(text for text in dict.fromkeys(alike) if text not in (*values, " "))
        yield Rule(place, "among", values + more)
    alphabet = set("".join(seen))
    for text in texts:  # the vowels, or the other kinds of bracket
        if len(text) <= 12 and not text.isspace() and _sorts(text) <= _sorts(alphabet):
            alphabet |= set(text) if len(text) == 1 or alphabet & set(text) else set()
    if clues.has(r"\.(?:lower|upper|casefold)\(") and not clues.has(r"ord\("):
        alphabet |= {letter.swapcase() for letter in sorted(alphabet)[-3:] if letter.isascii()}
    if clues.has(r"\.is(?:alnum|alpha)\b"):
        alphabet |= set(" ,1")
    yield Rule(place, "letters", "".join(sorted(alphabet)))
    yield Rule(place, "filled")
    if " " in alphabet:
        yield Rule(place, "spaced")
    if set("IVX") <= set(texts) or (alphabet & set("+*/") and alphabet & set("0123456789")):
        pairs = sorted({a + b for text in seen for a, b in pairwise(text)})
        yield Rule(place, "pairs", tuple(pairs))


def _more_labels(values: tuple[str, ...]) -> tuple[str, ...]:
    """Letters that only stand for themselves may as well be others."""
    is_letters = len(values) > 2 and all(len(v) == 1 and v.islower() for v in values)
    return tuple(letter for letter in "abcdef" if is_letters and letter not in values)


def _sorts(characters: Any) -> set[tuple[bool, ...]]:
    return {(c.islower(), c.isupper(), c.isdigit()) for c in characters}


def _list_rules(family: Family, form: Form, clues: Clues) -> Iterator[Rule]:
    place, seen, item = form.place, family.seen[form.place], form.parts[0]
    longest = max(map(len, seen))
    if any(part.box == CALL for part in item.parts):
        if not clues.has(r"def (?:push|put|add|insert|append|enqueue)"):
            yield Rule(place, "starts", seen[0][0][0])
        return
    if form.is_axis or clues.has(r"\[(?:1|-2)\]|len\(\w+\) - 1\)?$|\bvar|std|second"):
        yield Rule(place, "several", 2)
    if form.is_axis and not item.parts and clues.has(r"// 2|::2\]|, 2\)"):
        yield Rule(place, "even length")
    if item.is_number:
        yield from [Rule(place, "one-hot")] * (len(seen) > 1 or "hot" in clues.code + place)
        yield from [Rule(place, "shares")] * (item.sort == "float" and longest > 1)
        if item.sort == "int" and "perm" in clues.code.lower():
            yield from (Rule(place, "permutation", 0), Rule(place, "permutation", 1))
    if item.sort == "bool" or (item.is_number and "mask" in place):
        yield Rule(place, "some")
    if form.depth == 2 and longest > 1 and form.leaf.sort != "str":
        matrices = ("symmetric", "lower", "upper", "hollow")
        yield from (Rule(place, name) for name in matrices if longest > 2 or name == "symmetric")
    tokens = [token for one in seen for token in one if isinstance(token, str)]
    if item.sort in ("str", "either") and {"+", "-", "*", "/"} & set(tokens):
        yield from [Rule(place, "balanced"), Rule(place, "alternating")] * any(
            map(is_number, seen[0])
        )
    if form.box == "set" or (longest > 1 and not (form.is_axis and item.parts)):
        yield Rule(place, "distinct")
    if item.sort == "fields" and not item.names and longest > 1:
        numbers = (n for n, part in enumerate(item.parts) if part.sort in ("int", "float", "str"))
        yield from (Rule(place, "distinct field", n) for n in numbers)
    is_ordered = longest >= FEWEST_FOR_ORDER or (longest > 1 and clues.has("(?i)sorted_|merge"))
    if is_ordered and form.box != "set" and not (form.is_axis and item.parts):
        yield from (Rule(place, "sorted"), Rule(place, "descending"))
        yield from [Rule(place, "rotated")] * clues.has("(?i)rotated|pivot.*mid|mid.*pivot")


def _relations(family: Family, clues: Clues) -> Iterator[Rule]:
    every = [form for form in family.every.values() if family.seen[form.place]]
    lone = [form for form in every if "[" not in form.place and "key of" not in form.place]
    rows = [f for f in every if f.sort in ("many", "str", "table") and (f.is_axis or f in lone)]
    rows += [f for f in every if f.sort == "many" and f.place.endswith("[i]") and f not in rows]
    for form in every:
        place, name = form.place, name_at(form.place)
        if SETTING.match(name) and not NEW_ID.match(name):
            continue
        is_whole = form.sort == "int"
        others = [row for row in rows if not place.startswith(row.place + "[") or form.depth]
        if is_whole and form in lone:
            varies = len(set(family.seen[place])) > 1
            for row in reversed(others):
                if "head" in name or "group" in name:
                    yield Rule(place, "divides", row.place)
                elif varies or SIZE.match(name):
                    yield Rule(place, "counts", row.place)
            if NEW_ID.match(name):
                yield from (Rule(place, "beyond", row.place) for row in others if row.depth == 1)
            if PART_OF_A_LENGTH.match(name) and min(family.seen[place]) >= 0:
                fitting = [r for r in others if r.is_axis and not r.parts[0].parts] or others
                yield from (Rule(place, "within", row.place) for row in fitting)
        is_label = is_whole and POSITION.match(name) and not (form in lone and "target" in name)
        if is_label and not _is_binary_beside_vectors(family, form):
            wide = [r for r in others if r.is_axis and not r.parts[0].parts and r.leaf is not form]
            tables = [r for r in others if re.search("emb|table|^[EW]", r.place)]
            for row in tables or [r for r in wide if r.depth == 1 and "[" in r.place] or others:
                if row.leaf is not form and (form in lone or "[" in row.place or tables):
                    yield Rule(place, "index", row.place)
        for other in lone:
            if is_whole and other.sort == "int" and form not in lone and SIZE.match(other.place):
                if name not in ("nums", "arr", "lst", "values") and not clues.has(r"\[:\w+\]"):
                    yield Rule(place, "less", other.place)
            elif is_whole and form not in lone and _counts_labels(family, form, other, clues):
                yield Rule(place, "less", other.place)
            elif other.sort == "table" and form.sort == other.parts[0].sort:
                is_key = place.startswith("key of") or place == other.parts[1].place
                yield from [Rule(place, "member", other.place)] * (not is_key)
    for one, other in permutations(lone, 2):
        if one.sort == other.sort == "table" and lone.index(other) < lone.index(one):
            yield Rule(one.place, "same keys", other.place)
        elif one.is_axis and other.is_axis and one.depth == other.depth == 1:
            if len(family.seen[one.place][0]) < len(family.seen[other.place][0]):
                yield Rule(one.place, "no longer", other.place)
        elif one.is_number and other.is_number:
            is_peg = PEG.match(one.place) and PEG.match(other.place) and clues.has("(?i)hanoi|6 - ")
            if is_peg:
                yield Rule(one.place, "unequal", other.place)
            elif LOW_AND_HIGH.search(one.place) and LOW_AND_HIGH.search(other.place):
                is_free = {one.place, other.place} == {"a", "b"} and not clues.has(r"range\(a")
                yield from [Rule(one.place, "no more", other.place)] * (not is_free)
        elif (
            other.depth == 1 and one.sort == other.leaf.sort and clues.has(r"\.index\(|\.remove\(")
        ):
            yield Rule(one.place, "member", other.place)


def _counts_labels(family: Family, form: Form, other: Form, clues: Clues) -> bool:
    """Whether the code makes a slot for each number below `other`, and these fill the last."""
    if other.sort != "int" or max(family.seen[form.place]) + 1 != max(family.seen[other.place]):
        return False
    return clues.has(rf"(?:range\(|eye\(|zeros\(.*|\] \* |minlength=){other.place}\b")


def _is_binary_beside_vectors(family: Family, form: Form) -> bool:
    return set(family.seen[form.place]) == {0, 1} and all(f.depth < 2 for f in family.forms)


def _ties(family: Family, found: list[Any]) -> Iterator[Rule]:
    """Places whose lengths agree in every example are tied to the first of them."""
    groups: dict[tuple[int, ...], list[str]] = {}
    for place, form in family.every.items():
        is_text = form.sort == "str" and ("[" not in place or len(family.seen[place]) > 3)
        is_script = any(part.box == CALL for item in form.parts[:1] for part in item.parts)
        if (form.sort != "many" and not is_text) or is_script or form.box == "set":
            continue
        lengths = [{len(value) for value in each[place]} for each in found]
        if all(len(one) <= 1 for one in lengths) and any(lengths):
            groups.setdefault(tuple(min(one, default=-1) for one in lengths), []).append(place)
    for sizes, places in groups.items():
        yield from (Rule(place, "same length", places[0]) for place in places)
        if len(known := set(sizes) - {-1}) == 1:
            yield from (Rule(place, "length", min(known)) for place in places)
