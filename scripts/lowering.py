"""Three rewrites of the copy that mypyc compiles, so that typed events and questions cost a playout nothing.

- `table.tell(Hit(...))` becomes `if table.watched: table.tell(Hit(...))`. `tell` would drop the event anyway.
- `table.ask(seat, Throw(...), ...)` and its like ask `table.unread_question` instead, if there is one.
- A class under `@event` or `@question` gets a written-out constructor, since a dataclass's would run uncompiled.
  It also keeps the last instance that was freed, to make the next from.

Every line keeps its number, so a traceback fits the source.
"""

import ast

DECLARING = ("event", "question")
IMPORTS = "from bellyful.engine.table.declaring import declare; from mypy_extensions import mypyc_attr; "
ASKING = ("agrees", "ask", "ask_card", "choose", "choose_card", "choose_seat")
# A call by one of these names changes the table, so it cannot be among the arguments of what may not be made.
ACTING = ("agrees", "any_of", "ask", "choose", "draw", "move", "roll", "show", "top")


def lowered(source: str, name: str) -> str:
    lines = [*source.split("\n"), "", ""]
    guards: list[tuple[int, int, str]] = []
    module = ast.parse(source, name)
    imported = False
    for node in ast.walk(module):
        match node:
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(table), "tell"), [ast.Call()]) as telling):
                _check_only_reads(telling, name)
                guards.append((node.lineno, node.col_offset, f"if {table}.watched: "))
            case ast.Call(ast.Attribute(ast.Name(table), verb), [_, ast.Call() as asked, *_]) if (
                verb in ASKING
            ):
                _check_only_reads(asked, name)
                guards.append(
                    (
                        asked.lineno,
                        asked.col_offset,
                        f"{table}.unread_question if {table}.unread_question is not None else ",
                    )
                )
            case ast.ClassDef(decorator_list=[ast.Call(ast.Name(kind)) as decorator]) if kind in DECLARING:
                _write_out(node, decorator, lines, name)
                if not imported:
                    guards.append((_first_import(module), 0, IMPORTS))
                    imported = True
    for number, column, guard in sorted(guards, reverse=True):
        line = lines[number - 1].encode()  # a column counts bytes
        lines[number - 1] = f"{line[:column].decode()}{guard}{line[column:].decode()}"
    return "\n".join(lines)


def _first_import(module: ast.Module) -> int:
    return next(
        each.lineno
        for each in module.body
        if isinstance(each, ast.ImportFrom) and each.module != "__future__"
    )


def _check_only_reads(telling: ast.expr, name: str) -> None:
    for node in ast.walk(telling):
        called = ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""
        if isinstance(node, ast.NamedExpr) or any(f"{called}_".startswith(f"{verb}_") for verb in ACTING):
            raise SyntaxError(
                f"{name}:{telling.lineno}: act first, on a line of its own, and then tell or ask"
            )


def _write_out(node: ast.ClassDef, decorator: ast.Call, lines: list[str], name: str) -> None:
    """Into the two blank lines that follow the class."""
    end = node.end_lineno or 0
    if lines[end].strip() or lines[end + 1].strip():
        raise SyntaxError(f"{name}:{end}: leave two blank lines after {node.name}")
    fields = {ast.unparse(each.target): each for each in node.body if isinstance(each, ast.AnnAssign)}
    parameters = ", ".join(["self", *map(ast.unparse, fields.values())])
    body = "; ".join(f"self.{field} = {field}" for field in fields) or "pass"
    types = {field: ast.unparse(each.annotation) for field, each in fields.items()}
    lines[decorator.lineno - 1] = "@mypyc_attr(free_list_len=1)"
    lines[end] = f"    def __init__({parameters}) -> None: {body}"
    lines[end + 1] = f"declare({node.name}, {ast.unparse(decorator.args[0])}, {types!r}, globals())"
