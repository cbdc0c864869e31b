"""The words of a made exercise: its statement, its hints and its explanation."""

import ast
import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from drills.core.spec import Arguments
from drills.core.text import fence_for
from drills.making.family import Family
from drills.making.forms import CALL, DTYPES, Form
from drills.making.grading import shown
from drills.making.oracle import Oracle
from drills.making.source import Clues, Definition
from drills.making.weights import weights_of

WIDTH, LONGEST_SHOWN, MOST_SHOWN = 44, 420, 3
ONE = {"none": "None", "bool": "True or False", "int": "a whole number", "float": "a number"}
ONE |= {"str": "a string", "bytes": "bytes", "code": "a function"}
SEVERAL = {"none": "Nones", "bool": "booleans", "int": "whole numbers", "float": "numbers"}
SEVERAL |= {"str": "strings", "bytes": "bytes", "code": "functions"}


def statement(oracle: Oracle, definition: Definition, clues: Clues) -> str:
    made, name = oracle.made, oracle.name
    about = re.split(r"^\s*>>>", ast.get_docstring(definition) or "", flags=re.M)[0].strip()
    call = f"the class `{name}`" if made.is_class else f"`{name}({', '.join(made.parameters)})`"
    parts = [f"Write {call} from memory.", _escaped(about), *about_inputs(oracle)]
    parts += [" ".join(_comparing(oracle, clues))]
    parts += [
        "These rules were inferred from the examples. If an input is unfair, F8 throws it out."
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def about_inputs(oracle: Oracle, unfair: Sequence[Arguments] = ()) -> list[str]:
    """The paragraphs that change when an input is thrown out."""
    parts = [_examples(oracle, unfair)]
    for number, family in enumerate(oracle.made.families):
        heading = "**Or**" if number else "**Inputs**"
        parts += ["\n".join((heading, "", *_rules(family, oracle.in_torch)))]
    return parts


def hints(oracle: Oracle, definition: Definition) -> list[str]:
    """From what it uses to how it starts."""
    inside = list(ast.walk(definition))
    called = [n.func for n in inside if isinstance(n, ast.Call)]
    names = dict.fromkeys(
        n.attr if isinstance(n, ast.Attribute) else ast.unparse(n) for n in called
    )
    loops = sum(isinstance(n, ast.For | ast.While | ast.comprehension) for n in inside)
    shape = f"{loops} loop{'s' * (loops > 1)}" if loops else "no loop"
    found = ["Work the first example out by hand, and note each step that you take."]
    uses = f", and calls {', '.join(f'`{name}`' for name in list(names)[:6])}" * bool(names)
    found.append(f"The reference has {shape}{uses}.")
    body = definition.body[bool(ast.get_docstring(definition)) :]
    if len(body) > 1 and isinstance(definition, ast.FunctionDef):
        found.append(f"It starts with `{ast.unparse(body[0]).split('\n')[0]}`.")
    return found


def explanation(name: str, origin: str) -> str:
    return f"This is `{name}` as {_escaped(origin)} had it. Set it beside yours, line by line.\n"


def _escaped(text: str) -> str:
    return re.sub(r"([\\*_<\[#|~])", r"\\\1", text).replace("```", "")


def _examples(oracle: Oracle, unfair: Sequence[Arguments]) -> str:
    made, blocks = oracle.made, []
    drawn = [one for inputs in made.inputs.values() for one in inputs if one not in unfair]
    short = [one for one in made.examples if len(repr(one)) <= LONGEST_SHOWN and one not in unfair]
    for example in short[:MOST_SHOWN] or drawn[len(drawn) // 8 :][:1] or made.examples[:1]:
        family = made.family_of(example)
        assert family
        values = zip(made.parameters, family.forms, example, strict=True)
        given = ", ".join(f"{name}={shown(form, value)}" for name, form, value in values)
        answer = repr(_rounded(oracle.attempt(example, 5).value))
        blocks.append(
            f"{_wrapped(f'{oracle.name}({given})', '', '  ')}\n{_wrapped(answer, '# ', '# ')}"
        )
    fence = fence_for("".join(blocks))
    return f"{fence}text\n{'\n\n'.join(blocks)}\n{fence}"


def _wrapped(text: str, first: str, later: str) -> str:
    """Only between items, so that an example can be pasted as input."""
    text = text if len(text) <= 3 * LONGEST_SHOWN else f"{text[: 3 * LONGEST_SHOWN]}…"
    joined = re.sub(
        r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*\"""", lambda m: m[0].replace(" ", "\0"), text
    )
    options: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
    filled = textwrap.fill(joined, WIDTH, initial_indent=first, subsequent_indent=later, **options)
    return filled.replace("\0", " ")


def _rounded(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_rounded, value))
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    return float(f"{value:.4g}") if isinstance(value, float) else value


def _rules(family: Family, in_torch: bool) -> Iterator[str]:
    for form in family.forms:
        calls = [one for one in form.walk() if one.box == CALL]
        if calls:
            listed = (
                f"`{c.place}({', '.join(p.place.split('.')[-1] for p in c.parts)})`" for c in calls
            )
            yield f"- `calls` lists calls of {', '.join(listed)}, made in order on one instance."
        for one in [part for call in calls for part in call.parts] if calls else [form]:
            sentences = [f"`{one.place}` is {_noun(one, in_torch)}.", *_rules_in(family, one)]
            yield f"- {' '.join(sentences)}"


def _rules_in(family: Family, top: Form) -> Iterator[str]:
    for place, form in {form.place: form for form in top.walk()}.items():
        rules = [rule for rule in family.rules if rule.place == place]
        is_sized = family.rule(place, "length", "several") or form.is_axis
        rules = [r for r in rules if not (r.name == "filled" and is_sized)]
        is_own = [r for r in rules if r.name == "same length" and r.other == place]
        is_plain = form.is_axis or "[" not in place or family.rule(place, "length")
        words = [rule.words("`") for rule in rules if not (is_plain and rule in is_own)]
        if form.sort in ("many", "str") and not form.is_axis and "[" not in place:
            words += ["may be empty"] * (
                not family.rule(place, "filled", "among", "length")
                and not _is_counted(family, place)
            )
        if words:
            opening = "It" if form is top else f"Each `{place}`"
            yield f"{opening} {', '.join(words[:-1])}{' and ' * (len(words) > 1)}{words[-1]}."


def _is_counted(family: Family, place: str) -> bool:
    """Whether another rule needs it to have items."""
    needing = ("within", "index", "member")
    return any(rule.other == place and rule.name in needing for rule in family.rules)


def _noun(form: Form, in_torch: bool, several: bool = False) -> str:
    def counted(noun: str) -> str:
        return f"{noun.replace(' or', 's or')}s" if several else f"a {noun}"

    if form.box in DTYPES:
        noun = f"{form.depth}-D {'tensor' if in_torch else 'array'}"
        return f"{counted(noun)} of {SEVERAL[form.leaf.sort]}"
    if form.sort == "either":
        is_nest = any(part.sort == "many" for part in form.parts)
        return " or ".join(
            "lists of the same"
            if is_nest and part.sort == "many"
            else _noun(part, in_torch, several)
            for part in form.parts
        )
    if form.sort == "nodes":
        return f"{counted(form.box)}, written as LeetCode writes one"
    inside = [_noun(part, in_torch, form.sort != "fields") for part in form.parts]
    if form.sort == "fields":
        named = (f"`{name}`: {noun}" for name, noun in zip(form.names, inside, strict=False))
        return f"{counted(form.box)} ({', '.join(named if form.names else inside)})"
    if form.sort == "table":
        return f"{counted('dict')} from {inside[0]} to {inside[1]}"
    return (
        f"{counted(form.box)} of {inside[0]}"
        if inside
        else (SEVERAL if several else ONE)[form.sort]
    )


def _comparing(oracle: Oracle, clues: Clues) -> Iterator[str]:
    made = oracle.made
    if made.in_place:
        what = "the arguments of " * made.is_class + ", ".join(f"`{n}`" for n in made.in_place)
        yield f"Change {what} in place."
    if made.any_order:
        yield (
            "The result may be in any order" + ", and so may its parts" * made.any_inner_order + "."
        )
    if made.reversal:
        yield "Each input has just one right answer."
    if made.attributes:
        named = ", ".join(f"`{name}`" for name in made.attributes)
        yield f"After the calls, {named} must be right."
    if made.has_weights and (weights := weights_of(oracle.instance(made.examples[0], 0))):
        listed = ", ".join(
            f"`{name}` {weight.shape}" for name, weight in list(weights.items())[:12]
        )
        yield f"The grader sets your weights, by name or else by shape. Here they are {listed}."
    if made.inputs.get("large values"):
        yield "Values reach about ±1000, and the result must stay right there."
    if guards := dict.fromkeys(clues.guards):
        yield f"The reference guards with {' and '.join(f'{guard:g}' for guard in guards)}."
    if returned := re.findall(r"^ +return (-1|None)$", clues.code, re.M):
        yield f"Where there is no answer, return `{returned[0]}`."
