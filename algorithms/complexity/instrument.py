"""Rewriting a solution so that each loop, call, operator and subscript reports to a meter.

The rewrite only adds hooks. What an operation costs is decided as it runs, from the real objects.
"""

import ast
import symtable
from typing import Any, NamedTuple

from algorithms.complexity.operators import OPERATORS

HOOK = "__meter__"
PRINTERS = {"print", "pprint", "pprint.pprint", "sys.stdout.write", "sys.stderr.write"}
HARMLESS = {"str", "repr", "len", "sum", "min", "max", "sorted", "list", "tuple", "dict", "map"}
HARMLESS |= {"format", "join", "items", "keys", "values", "tolist", "copy"}
SYMBOLS = {symbol: index for index, symbol in enumerate(OPERATORS)}


def without_prints(source: str) -> str:
    """Printing costs nothing, and neither does building what is printed."""
    return ast.unparse(_Silencer().visit(ast.parse(source)))


class Instrumented(NamedTuple):
    source: str
    # The line that each numbered site came from.
    lines: list[int]
    # The names that the file defines outside its functions.
    names: list[str]


def instrumented(source: str) -> Instrumented:
    symbols = symtable.symtable(source, "<solution>", "exec").get_symbols()
    names = [s.get_name() for s in symbols if s.is_assigned() or s.is_declared_global()]
    tree = _Silencer().visit(ast.parse(source))
    rewriter = _Rewriter(any(isinstance(n, ast.Name) and n.id == "slice" for n in ast.walk(tree)))
    rewritten = ast.unparse(ast.fix_missing_locations(rewriter.visit(tree)))
    return Instrumented(rewritten, rewriter.lines, names)


class _Silencer(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if ast.unparse(node.func) not in PRINTERS:
            return node
        kept = ast.List([*filter(_has_effect, node.args), ast.Constant(None)], ast.Load())
        return ast.copy_location(ast.Subscript(kept, ast.Constant(-1), ast.Load()), node)


def _has_effect(node: ast.AST) -> bool:
    return any(
        isinstance(part, ast.NamedExpr | ast.Yield | ast.YieldFrom)
        or (isinstance(part, ast.Call) and ast.unparse(part.func).split(".")[-1] not in HARMLESS)
        for part in ast.walk(node)
    )


class _Rewriter(ast.NodeTransformer):
    def __init__(self, makes_slices: bool) -> None:
        self._makes_slices = makes_slices
        self.lines = [1]  # site 0 is the call of the solution itself
        self._line = 1

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.pattern | ast.arg):  # these hold syntax, not running code
            return node
        outer, self._line = self._line, getattr(node, "lineno", self._line)
        result = super().visit(node)
        self._line = outer
        return result

    def _hook(self, method: str, *arguments: ast.expr) -> ast.expr:
        site = ast.Subscript(ast.Name(HOOK), ast.Constant(len(self.lines)))
        self.lines.append(self._line)
        return ast.Call(ast.Attribute(site, method), list(arguments), [])

    def _operate(self, symbol: str, *operands: ast.expr) -> ast.expr:
        return self._hook("operate", ast.Constant(SYMBOLS[symbol]), *operands)

    def _tick_body(self, node: ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(self._hook("tick")))
        return node

    visit_For = visit_While = _tick_body

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # A starter left in the file must still be recognised as one.
        if not (isinstance(node.body[-1], ast.Raise) and all(map(_is_remark, node.body[:-1]))):
            self.generic_visit(node)
            guarded = ast.Try(node.body, finalbody=[ast.Expr(self._hook("leave"))])
            node.body = [ast.Expr(self._hook("enter")), guarded]
        return node

    def visit_Module(self, node: ast.Module) -> ast.AST:
        """Leave demo code as it is: it is not measured, and should load quickly."""
        statements, node.body = node.body, []
        for statement in statements:
            defines = any(isinstance(n, ast.FunctionDef | ast.Lambda) for n in ast.walk(statement))
            result = self.visit(statement) if defines else statement
            node.body += result if isinstance(result, list) else [result]
        return node

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        """Leave the annotation as it is: a dataclass may read its text."""
        node.value = node.value and self.visit(node.value)
        return node

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        body = ast.BoolOp(ast.And(), [self._hook("enter"), self.visit(node.body)])
        node.body = self._hook("leave", body)
        return node

    def _keep_result(self, node: ast.ListComp | ast.SetComp) -> ast.AST:
        self.generic_visit(node)
        return self._hook("made", node)

    visit_ListComp = visit_SetComp = _keep_result

    def visit_DictComp(self, node: ast.DictComp) -> ast.AST:
        self.generic_visit(node)
        if node.value is None:  # {**each for each in dicts}
            node.key = self._hook("consumed", node.key)
        return self._hook("made", node)

    def visit_keyword(self, node: ast.keyword) -> ast.AST:
        self.generic_visit(node)
        if node.arg is None:
            node.value = self._hook("consumed", node.value)
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, self._hook("tick"))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        node.func = self._hook("metered", node.func)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        return self._operate(_name(node.op), node.left, node.right)

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1 or isinstance(node.ops[0], ast.Is | ast.IsNot):
            return node
        if not isinstance(node.ops[0], ast.In | ast.NotIn):
            return self._operate(_name(node.ops[0]), node.left, node.comparators[0])
        found = self._hook("find", node.left, node.comparators[0])
        return found if isinstance(node.ops[0], ast.In) else ast.UnaryOp(ast.Not(), found)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not) or isinstance(node.operand, ast.Constant):
            return node
        return self._hook("copied", node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        moves_items = isinstance(node.slice, ast.Slice) or isinstance(node.ctx, ast.Del)
        moves_items |= self._makes_slices
        node.value = self._hook("watched" if moves_items else "indexed", node.value)
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = self._hook("unpacked", node.value)
        return node

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        return self._hook("copied", node) if None in node.keys else node

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        for part in node.values:
            if isinstance(part, ast.FormattedValue):
                part.value = self.visit(part.value)
        return self._hook("copied", node)

    def visit_Interpolation(self, node: ast.Interpolation) -> ast.AST:
        """A t-string is written back from the text of its expressions, and copies nothing."""
        node.value = self.visit(node.value)
        node.str = ast.unparse(ast.fix_missing_locations(node.value))
        return node

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.value, ast.YieldFrom):
            node.value.value = self._hook("counted", node.value.value)
        return node

    def visit_match_case(self, node: ast.match_case) -> ast.AST:
        self.generic_visit(node)
        stars = [part.name for part in ast.walk(node.pattern) if isinstance(part, ast.MatchStar)]
        node.body[:0] = self._charge_copies([name for name in stars if name])
        return node

    def visit_Assign(self, node: ast.Assign) -> list[ast.stmt]:
        match node:
            case ast.Assign([ast.Name(name)], ast.BinOp(ast.Name(left), ast.Add(), right)) if (
                name == left
            ):
                node.value = self._operate("Grow", ast.Name(name), self.visit(right))
                return [node]
        self.generic_visit(node)
        parts = [part for target in node.targets for part in ast.walk(target)]
        stars = [part.value for part in parts if isinstance(part, ast.Starred)]
        return [node, *self._charge_copies([s.id for s in stars if isinstance(s, ast.Name)])]

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        """Spell `a[i] += b` out, keeping `a` and `i` so that each is evaluated once."""
        self.generic_visit(node)
        target = node.target
        steps: list[ast.stmt] = []

        def kept(value: ast.expr) -> ast.expr:
            name = ast.Name(f"__kept_{len(self.lines)}_{len(steps)}__")
            steps.append(ast.Assign([name], value))
            return name

        if not isinstance(target, ast.Name):
            target.value = kept(target.value)
        if isinstance(target, ast.Subscript):
            target.slice = kept(ast.Subscript(self._hook("keys"), target.slice))
        result = self._operate(f"InPlace{_name(node.op)}", target, node.value)
        return [*steps, ast.Assign([target], result)]

    def _charge_copies(self, names: list[str]) -> list[ast.stmt]:
        return [ast.Expr(self._hook("copied", ast.Name(name))) for name in names]


def _is_remark(node: ast.stmt) -> bool:
    return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)


def _name(operator: ast.AST) -> str:
    return type(operator).__name__
