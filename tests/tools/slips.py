"""Every slip of one token that could be made in a program."""

import ast
from copy import copy

ORDERINGS = [ast.Lt, ast.LtE, ast.Eq, ast.NotEq, ast.GtE, ast.Gt]
ALTERNATIVES = {
    **{sign: [other for other in ORDERINGS if other is not sign] for sign in ORDERINGS},
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Div: [ast.FloorDiv],
    ast.Mod: [ast.FloorDiv],
}


def changed(node, **fields):
    node = copy(node)
    vars(node).update(fields)
    return node


def variants(node, is_condition):
    """What the node could be in its place."""
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield from (ast.Constant(node.value + step) for step in (-1, 1))
    elif isinstance(node, ast.Constant) and type(node.value) is bool:
        yield ast.Constant(not node.value)
    elif isinstance(node, ast.Compare):
        for place, sign in enumerate(node.ops):
            for other in ALTERNATIVES[type(sign)]:
                yield changed(node, ops=[*node.ops[:place], other(), *node.ops[place + 1 :]])
        if len(node.ops) == 2:  # half of a range is dropped
            yield ast.Compare(node.left, node.ops[:1], node.comparators[:1])
            yield ast.Compare(node.comparators[0], node.ops[1:], node.comparators[1:])
    elif isinstance(node, (ast.BoolOp, ast.BinOp, ast.AugAssign)):
        yield from (changed(node, op=other()) for other in ALTERNATIVES[type(node.op)])
        yield from getattr(node, "values", [])  # the other condition is dropped
    elif isinstance(node, ast.UnaryOp):
        yield node.operand
    if is_condition and not isinstance(node, ast.Constant):
        yield from (ast.Constant(True), ast.Constant(False))


def slips(source):
    """For each slip, a line as it was and as it then reads, and the whole program with it."""
    lines, nodes = source.splitlines(), list(ast.walk(ast.parse(source)))
    conditions = [node.test for node in nodes if isinstance(node, (ast.If, ast.While))]
    conditions += [test for node in nodes for test in getattr(node, "ifs", [])]
    for node in nodes:
        for new in variants(node, node in conditions):
            assert node.lineno == node.end_lineno
            *above, line = lines[: node.lineno]
            below = lines[node.lineno :]
            wrong = line[: node.col_offset] + ast.unparse(new) + line[node.end_col_offset :]
            yield line.strip(), wrong.strip(), "\n".join([*above, wrong, *below])
