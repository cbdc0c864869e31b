"""A parsed file, and the few ways of changing it from which every edit is made."""

import ast
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property
from itertools import accumulate

from drills.core.edits.edit import Change, Edit, Splice
from drills.core.edits.sorts import ANY, Sort, Sorts, sort_of, span
from drills.core.edits.templates import ATOM, binding, demand, fill
from drills.core.solution import PASTED_SPACES

type Placed = ast.expr | ast.stmt
BLOCKS = ("body", "orelse", "finalbody")
# These describe the code, and do not compute its result.
IGNORED_FIELDS = {"annotation", "returns", "decorator_list", "type_params", "format_spec", "bases"}


class Code:
    def __init__(self, source: str, sorts: Sorts | None = None) -> None:
        self.text = _cleaned(source).encode()
        self.tree = ast.parse(self.text.decode())
        self.lines = self.text.split(b"\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self._sorts = sorts or {}
        self.parents = {
            child: parent
            for parent in ast.walk(self.tree)
            for child in ast.iter_child_nodes(parent)
        }
        # Everything that takes part in computing a result, from the top of the file down.
        self.nodes = list(_working(self.tree))
        self._variables = cache(self._find_variables)
        self._functions = cache(self._find_function)

    @cached_property
    def expressions(self) -> list[ast.expr]:
        """Those that give a value that something uses."""
        return [node for node in self.nodes if isinstance(node, ast.expr) and self._is_used(node)]

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """Those inside functions."""
        found = (node for node in self.nodes if isinstance(node, ast.stmt))
        return [node for node in found if self.function_of(node)]

    @cached_property
    def first_lines(self) -> dict[int, int]:
        """For each line, where the innermost statement on it starts."""
        spans = (range(node.lineno, (node.end_lineno or 0) + 1) for node in self.statements)
        return {line: lines[0] for lines in spans for line in lines}

    @cached_property
    def library(self) -> str | None:
        """What the file calls NumPy or PyTorch, if it uses one."""
        used = {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}
        return next((name for name in ("torch", "np", "numpy") if name in used), None)

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        return self._functions(node)

    def _find_function(self, node: ast.AST) -> ast.FunctionDef | None:
        return next((up for up in self.above(node) if isinstance(up, ast.FunctionDef)), None)

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(up for up in self.above(node) if isinstance(up, ast.stmt))

    def above(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield (node := self.parents[node])

    def block_of(self, node: ast.stmt) -> list[ast.stmt]:
        blocks = (getattr(self.parents[node], name, []) for name in BLOCKS)
        return next(block for block in blocks if node in block)

    def variables(self, node: Placed, sort: Sort = ANY) -> list[str]:
        """The names, `self.x` among them, that may hold a value of that sort at this place."""
        function = node if isinstance(node, ast.FunctionDef) else self.function_of(node)
        loops = [up for up in (node, *self.above(node)) if isinstance(up, ast.For | ast.While)]
        last = (loops[-1] if loops else node).end_lineno or 0
        found = self._variables(function).items()
        return [name for name, line in found if line <= last and self.sort(name) & sort]

    def sort(self, what: ast.expr | str) -> Sort:
        if isinstance(what, str):
            return self._sorts.get(what, ANY)
        if isinstance(what, ast.Constant):
            return sort_of(what.value)
        return self._sorts.get(span(what)) or self._sorts.get(self.written(what), ANY)

    def written(self, node: Placed) -> str:
        return self.text[slice(*self.offsets(node))].decode()

    def offsets(self, node: Placed | ast.keyword) -> tuple[int, int]:
        end = self._starts[(node.end_lineno or 0) - 1] + (node.end_col_offset or 0)
        return self._starts[node.lineno - 1] + node.col_offset, end

    def whole_lines(self, node: ast.stmt) -> tuple[int, int]:
        return self._starts[node.lineno - 1], self._starts[node.end_lineno or 0]

    def indent(self, node: ast.stmt) -> str | None:
        """None for a statement that shares its line, as in `if done: break`."""
        before = self.lines[node.lineno - 1][: node.col_offset]
        after = self.lines[(node.end_lineno or 0) - 1][node.end_col_offset :].strip()
        return None if before.strip() or after[:1] == b";" else before.decode()

    def edit(
        self,
        line: int,
        change: Change,
        rarity: float,
        splices: Callable[[], Sequence[Splice]],
        other_line: int | None = None,
    ) -> Edit:
        return Edit(line, change, rarity, self.text, splices, other_line)

    def replace(
        self, node: ast.expr, change: Change, rarity: float, template: str, *parts: ast.expr
    ) -> Edit:
        """Write the template in the node's place. `_0` is the node, and `_1` on are the parts."""
        return self.edit(node.lineno, change, rarity, lambda: [self.put(node, template, *parts)])

    def rewrite(self, node: Placed | ast.keyword, change: Change, rarity: float, text: str) -> Edit:
        """Write the text in the node's place, just as it is."""
        return self.edit(node.lineno, change, rarity, lambda: [(*self.offsets(node), text)])

    def swap(self, one: ast.expr, other: ast.expr, rarity: float) -> Edit:
        def splices() -> list[Splice]:
            return [self.put(one, "_1", other), self.put(other, "_1", one)]

        return self.edit(one.lineno, Change.ORDER, rarity, splices)

    def put(self, node: ast.expr, template: str, *parts: ast.expr) -> Splice:
        text, tightness = fill(template, [self._part(each) for each in (node, *parts)])
        start, end = self.offsets(node)
        needed = demand(self.parents[node], node)
        # A node that binds too loosely for its place already stands in brackets.
        bracketed = binding(node) < needed and not isinstance(node, ast.Tuple)
        if isinstance(node, ast.GeneratorExp) or (tightness < needed and not bracketed):
            text = f"({text})"
        return start, end, text

    def _part(self, node: ast.expr) -> tuple[str, int]:
        text = self.written(node)
        return (f"({text})", ATOM) if "\n" in text else (text, binding(node))

    def _is_used(self, node: ast.expr) -> bool:
        parent = self.parents[node]
        return not (
            isinstance(getattr(node, "ctx", None), ast.Store | ast.Del)
            or isinstance(node, ast.Slice | ast.Starred | ast.FormattedValue | ast.Interpolation)
            or isinstance(parent, ast.JoinedStr | ast.TemplateStr | ast.pattern)
            or (isinstance(parent, ast.Call) and node is parent.func)
            or (isinstance(node, ast.Tuple) and any(isinstance(e, ast.Slice) for e in node.elts))
            or (isinstance(node, ast.Name) and node.id in self._modules)
        )

    @cached_property
    def _modules(self) -> set[str]:
        imports = (node for node in ast.walk(self.tree) if isinstance(node, ast.Import))
        names = {alias.asname or alias.name for node in imports for alias in node.names}
        return names | {"np", "math", "self"}

    def _find_variables(self, function: ast.FunctionDef | None) -> dict[str, int]:
        """Each name in a function's reach, with the line that first sets it."""
        if function is None:
            return {}
        found = dict.fromkeys(self._variables(self.function_of(function)), 0)
        for node in ast.walk(self.parents[function]):
            match node:
                case ast.Attribute(value=ast.Name(id="self"), ctx=ast.Store()):
                    found[f"self.{node.attr}"] = 0
                case ast.arg(arg=name) | ast.Name(id=name, ctx=ast.Store()):
                    if self.function_of(node) is function and name not in ("self", "_"):
                        found[name] = min(found.get(name, node.lineno), node.lineno)
        return found


def without_demos(source: str) -> str:
    """Blank out the top-level code that only tries the functions. Each line keeps its number."""
    code = Code(source)
    kinds = ast.FunctionDef | ast.ClassDef
    defined = {node.name for node in code.tree.body if isinstance(node, kinds)} | {"print"}
    lines = code.text.decode().split("\n")
    for node in code.tree.body:
        calls = (each.func for each in ast.walk(node) if isinstance(each, ast.Call))
        may_be = isinstance(node, ast.Expr | ast.Assert | ast.If) and code.indent(node) is not None
        if may_be and any(code.written(function) in defined for function in calls):
            for line in range(node.lineno - 1, node.end_lineno or 0):
                lines[line] = ""
    return "\n".join(lines)


def _cleaned(source: str) -> str:
    return source.translate(PASTED_SPACES).replace("\r\n", "\n").replace("\r", "\n")


def _is_print(node: ast.AST) -> bool:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Name(id="print"))):
            return True
    return False


def _working(node: ast.AST) -> Iterator[ast.AST]:
    for name, value in ast.iter_fields(node):
        if name in IGNORED_FIELDS:
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and not _is_aside(node, child):
                yield child
                yield from _working(child)


def _is_aside(parent: ast.AST, node: ast.AST) -> bool:
    if isinstance(parent, ast.Module):
        return not isinstance(node, ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign)
    docstring = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
    declares = isinstance(node, ast.Import | ast.ImportFrom | ast.Global | ast.Nonlocal)
    return docstring or declares or _is_print(node) or isinstance(node, ast.Raise)
