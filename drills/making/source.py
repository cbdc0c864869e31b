"""Reading the learner's file without running it: what it defines, and what a function needs."""

import ast
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from drills.core.errors import Refused
from drills.core.solution import PASTED_SPACES

Definition = ast.FunctionDef | ast.ClassDef
LEETCODE_CLASS = "Solution"
NODE_CLASSES = ("ListNode", "TreeNode", "Node")
# Names of code that shows or checks something, and is not itself the lesson.
SCAFFOLD = re.compile(
    r"^_|(?:^|_)(?:main|demo|tests?|plot|print|show|draw|display|visuali[sz]e|bench(?:mark)?"
    r"|timeit|timed|report|pretty|fmt|example|experiment|run|compare|describe)(?:_|$|\d)",
    re.I,
)
# Below this, a constant in the code is a guard against dividing by 0.
TINY = 1e-4


def letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


class File:
    def __init__(self, text: str) -> None:
        self.text = textwrap.dedent(text.translate(PASTED_SPACES))
        try:
            self.tree = ast.parse(self.text)
        except SyntaxError as error:
            raise Refused(f"Python cannot read line {error.lineno}: {error.msg}.") from None
        except ValueError, RecursionError, MemoryError:
            raise Refused("Python cannot read it.") from None
        self.statements = list(_flattened(self.tree.body))
        self.definitions: dict[str, Definition] = {}
        # The methods of `class Solution` count as functions.
        self.methods: set[str] = set()
        for node in self.statements:
            if isinstance(node, ast.ClassDef) and node.name == LEETCODE_CLASS:
                own = {m.name: m for m in node.body if isinstance(m, ast.FunctionDef)}
                self.definitions |= own
                self.methods |= own.keys()
            elif isinstance(node, Definition):
                self.definitions[node.name] = node

    def choose(self, wanted: str, exercise: str) -> str:
        """The definition that was asked for, that the exercise is named after, or that leads."""
        names = list(self.definitions)
        if not names:
            raise Refused("It defines no function or class.")
        for test in (str.__eq__, lambda a, b: letters(a) == letters(b)):
            if found := [n for n in names if test(n, wanted.rpartition(".")[2] or exercise)]:
                return found[0]
        if wanted and wanted != LEETCODE_CLASS:
            raise Refused(f"It does not define {wanted}. It defines {', '.join(names)}.")
        taught = [n for n in names if not SCAFFOLD.search(n) and n not in NODE_CLASSES] or names
        used = {word for n in taught for word in words_in(self.definitions[n]) - {n}}
        leading = [n for n in taught if n not in used] or taught
        alike = [n for n in taught if letters(n) in letters(exercise)]
        if len(chosen := alike if len(alike) == 1 and len(leading) > 1 else leading) > 1:
            raise Refused(f"It defines {', '.join(chosen)}. Name one with --function.")
        return chosen[0]

    def needed(self, name: str, extra: Iterable[str] = ()) -> list[ast.stmt]:
        """The statements that a definition rests on, without the demos."""
        waiting, kept = [LEETCODE_CLASS if name in self.methods else name, *extra], set()
        seen: set[str] = set()
        while waiting:
            if (word := waiting.pop()) in seen:
                continue
            seen.add(word)
            setting = [s for s in self.statements if word in _set_by(s)]
            if setting and isinstance(setting[-1], Definition):
                setting = setting[-1:]
            for statement in setting:
                if word == name or name not in _free_names(statement) or statement in setting[:1]:
                    kept.add(statement)
                    waiting += _free_names(statement)
        return [s for s in self.statements if s in kept or _is_setup(s, seen)]

    def written(self, statement: ast.stmt) -> str:
        first = min(n.lineno for n in (statement, *getattr(statement, "decorator_list", ())))
        if not isinstance(statement, Definition) and statement.lineno == statement.end_lineno:
            return ast.get_source_segment(self.text, statement) or ""
        lines = self.text.split("\n")[first - 1 : statement.end_lineno]
        return textwrap.dedent("\n".join(lines)) if statement.col_offset else "\n".join(lines)

    def reference(self, name: str, extra: Iterable[str] = ()) -> str:
        return _joined((s, self.written(s)) for s in self.needed(name, extra))

    def starter(self, name: str, keeps_init: bool) -> str:
        """Helpers, imports and constants stay. Tables that only the solution needs are its own."""
        target = self.definitions[name]

        def text(statement: ast.stmt) -> str:
            if statement is target and isinstance(target, ast.FunctionDef):
                return self._stub(target)
            if not (isinstance(statement, ast.ClassDef) and target in ast.walk(statement)):
                return self.written(statement)
            bases = ", ".join(map(ast.unparse, statement.bases))
            methods = [
                self.written(m) if keeps_init and m.name == "__init__" else self._stub(m)
                for m in statement.body
                if isinstance(m, ast.FunctionDef)
                and (m is target or (statement is target and not re.match("_[^_]", m.name)))
            ]
            body = textwrap.indent("\n\n".join(methods) or "pass", "    ")
            return f"class {statement.name}{f'({bases})' * bool(bases)}:\n{body}"

        return _joined((s, text(s)) for s in self.needed(name))

    def _stub(self, function: ast.FunctionDef) -> str:
        returns = f" -> {ast.unparse(function.returns)}" if function.returns else ""
        spelt = (ast.unparse(d) for d in function.decorator_list)
        lines = [f"@{d}" for d in spelt if d in ("property", "staticmethod", "classmethod")]
        lines.append(f"def {function.name}({ast.unparse(function.args)}){returns}:")
        if about := (ast.get_docstring(function) or "").split("\n")[0].replace("\\", "\\\\"):
            lines.append(f'    """{about.replace('"', "'")}"""')
        return "\n".join([*lines, "    raise NotImplementedError"])


@dataclass(frozen=True)
class Clues:
    """What the text of a reference gives away about its inputs."""

    source: str

    @cached_property
    def nodes(self) -> list[ast.AST]:
        body = ast.parse(self.source).body
        used = (s for s in body if not isinstance(s, ast.Import | ast.ImportFrom))
        return [node for statement in used for node in ast.walk(statement)]

    @cached_property
    def code(self) -> str:
        """Spelt the standard way, without comments and docstrings."""
        return re.sub(r'(?s)""".*?"""', "", ast.unparse(ast.parse(self.source)))

    def has(self, pattern: str) -> bool:
        return re.search(pattern, self.code) is not None

    @cached_property
    def constants(self) -> list[object]:
        said = {id(n.value) for n in self.nodes if isinstance(n, ast.Expr)}
        told = (n for n in self.nodes if isinstance(n, ast.Raise | ast.Assert | ast.JoinedStr))
        said |= {id(inner) for node in told for inner in ast.walk(node)}
        return [n.value for n in self.nodes if isinstance(n, ast.Constant) and id(n) not in said]

    @property
    def guards(self) -> list[float]:
        return [c for c in self.constants if isinstance(c, float) and 0 < c < TINY]

    @cached_property
    def listed_numbers(self) -> list[tuple[int, ...]]:
        """Such as {1, 2, 3}."""
        lists = re.findall(r"[{(\[](\d+(?:, \d+){2,})[})\]]", self.code)
        return [tuple(map(int, numbers.split(", "))) for numbers in lists]

    def compared_with(self, name: str) -> list[object]:
        """The constants in the comparisons that this variable is one side of."""
        tests = (n for n in self.nodes if isinstance(n, ast.Compare))
        own = (n for n in tests if name in map(ast.unparse, (n.left, *n.comparators)))
        return [c.value for test in own for c in ast.walk(test) if isinstance(c, ast.Constant)]


def words_in(node: ast.AST) -> set[str]:
    inside = list(ast.walk(node))
    attributes = (n for n in inside if isinstance(n, ast.Attribute))
    own = {n.attr for n in attributes if ast.unparse(n.value) == "self"}
    return own | {n.id for n in inside if isinstance(n, ast.Name)}


def _flattened(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    for node in body:
        if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
            yield from node.body
        else:
            yield node


def _free_names(node: ast.AST) -> set[str]:
    """The names that it reads from the file's top level."""
    if isinstance(node, ast.Name):
        return {node.id}
    names = {name for child in ast.iter_child_nodes(node) for name in _free_names(child)}
    if isinstance(node, ast.FunctionDef | ast.Lambda | ast.ListComp | ast.DictComp):
        inside = list(ast.walk(node))
        own = {n.arg for n in inside if isinstance(n, ast.arg)}
        own |= {n.id for n in inside if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
        own -= {name for n in inside if isinstance(n, ast.Global) for name in n.names}
        defaults = node.args.defaults if isinstance(node, ast.FunctionDef | ast.Lambda) else []
        return (names - own).union(*map(_free_names, defaults))
    return names


def _set_by(statement: ast.stmt) -> set[str]:
    if isinstance(statement, Definition):
        return {statement.name}
    names: set[str] = set()
    inside = list(ast.walk(statement))
    local = {n.id for c in inside if isinstance(c, ast.comprehension) for n in _names(c.target)}
    for node in inside:
        if isinstance(node, ast.alias):
            names.add(node.asname or node.name.split(".")[0])
        elif isinstance(node, ast.Name | ast.Subscript) and isinstance(node.ctx, ast.Store):
            names.add(next(_names(node), ast.Name("")).id)
    return names - local


def _names(node: ast.AST) -> Iterator[ast.Name]:
    return (n for n in ast.walk(node) if isinstance(n, ast.Name))


def _is_setup(statement: ast.stmt, used: set[str]) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return statement.names[0].name == "*"
    is_seed = isinstance(statement, ast.Expr) and re.match(r"[\w.]*seed\(", ast.unparse(statement))
    return bool(is_seed) and _free_names(statement) <= used


def _joined(parts: Iterable[tuple[ast.stmt, str]]) -> str:
    text, was_definition = "", False
    for statement, written in parts:
        is_definition = isinstance(statement, Definition)
        text += ("\n\n" if text and (is_definition or was_definition) else "") + written + "\n"
        was_definition = is_definition
    return text
