"""Runs a Python solution on one board, in Pyodide or in any Python from 3.8.

The caller keeps the time, and stops the code with KeyboardInterrupt. protocol.js has the replies.
"""

import ast
import builtins
import functools
import io
import sys

import hooks

FILE = "solution.py"
MOST_PRINTED = 2000
# Four frames for each cell of the largest board. Past it, endless recursion would only take longer to tell.
MOST_FRAMES = 40_000
USUAL_FRAMES = 1000
SCRIPT_LINES = (ast.Expr, ast.Assert, ast.Assign, ast.If, ast.For, ast.While, ast.With)

set_recursion_limit = sys.setrecursionlimit


class Output(io.StringIO):
    def write(self, text):
        if self.tell() <= MOST_PRINTED:
            super().write(text)

    def print(self, *values, **options):
        if self.tell() <= MOST_PRINTED:
            builtins.print(*values, **options)


class Adapter(ast.NodeTransformer):
    """Makes the code behave here as it does on the judge, and lets it be stopped."""

    def __init__(self, module):
        imports = [node for node in module.body if isinstance(node, ast.ImportFrom)]
        self.postpones_annotations = any(name.name == "annotations" for node in imports for name in node.names)

    def visit_Module(self, node):
        for place, statement in enumerate(node.body):
            # Such a line is usually a test of their own, and may need what only their computer has.
            if isinstance(statement, SCRIPT_LINES) and not isinstance(getattr(statement, "value", None), ast.Constant):
                guarded = hooks.parse_at(statement, "try: pass\nexcept Exception as _error_: _pass_over_(_error_, LINE)")
                guarded.body = [statement]
                node.body[place] = guarded
        return self.generic_visit(node)

    def visit_FunctionDef(self, node):
        """From 3.14, Python no longer evaluates annotations at a `def`, so a missing import goes unseen."""
        self.generic_visit(node)
        arguments = [it for it in ast.walk(node.args) if isinstance(it, ast.arg)]
        annotations = [it for it in [*(argument.annotation for argument in arguments), node.returns] if it]
        if self.postpones_annotations or getattr(node, "type_params", None) or not annotations:
            return node
        evaluation = hooks.parse_at(node, "_annotations_ = ()")
        evaluation.value.elts = annotations
        return [evaluation, node]

    def visit_ExceptHandler(self, node):
        """A bare `except:` would catch the signal that ends an endless loop."""
        self.generic_visit(node)
        if node.type is None or getattr(node.type, "id", None) == "BaseException":
            node.type = hooks.parse_at(node, "Exception").value
        return node


@functools.lru_cache(maxsize=2)
def build(source, is_hooked):
    module = ast.parse(source, FILE)
    if is_hooked:
        module = hooks.add_hooks(module)
    return compile(ast.fix_missing_locations(Adapter(module).visit(module)), FILE, "exec")


def take_apart(error):
    """Gives the learner's last line. Freeing a long traceback whole would overflow the browser's stack."""
    line, links, link = None, [], error.__traceback__
    while link:
        if link.tb_frame.f_code.co_filename == FILE:
            line = link.tb_lineno
        links.append(link)
        link.tb_next, link = None, link.tb_next
    return line


def describe(error):
    return f"{type(error).__name__}: {error}"


def call(code, names, rows, recorder):
    try:
        exec(code, names)
        if not callable(names.get("solution")):
            return {"kind": "no-solution"}
        # Their own test calls are not part of the search.
        recorder.events.clear()
        value = names["solution"](list(rows))
        if isinstance(value, (int, float)) and not isinstance(value, bool) and value % 1 == 0:
            return {"answer": max(-(2**31), min(int(value), 2**63))}
        return {"answer": "wrong-type", "message": repr(value)}
    except BaseException as error:
        line = take_apart(error)
        if isinstance(error, (KeyboardInterrupt, MemoryError)):
            return {"answer": "out-of-memory" if isinstance(error, MemoryError) else "timed-out"}
        answer = "too-deep" if isinstance(error, RecursionError) else "crashed"
        return {"answer": answer, "message": describe(error), "line": line}


def run(code, rows, recorder):
    """Runs the code in a module of its own, with nothing to read and its prints kept."""
    output, extras, streams = Output(), {}, (sys.stdin, sys.stdout, sys.stderr)

    def pass_over(error, line):
        take_apart(error)
        extras.setdefault("aside", {"message": describe(error), "line": line})

    sys.modules["solution"] = type(sys)("solution")
    names = vars(sys.modules["solution"])
    names.update(print=output.print, _pass_over_=pass_over, _hook_=recorder)
    sys.stdin, sys.stdout, sys.stderr = io.StringIO(), output, output
    sys.setrecursionlimit = lambda limit: set_recursion_limit(min(limit, MOST_FRAMES))
    set_recursion_limit(USUAL_FRAMES)
    try:
        reply = call(code, names, rows, recorder)
    finally:
        names.clear()
        sys.stdin, sys.stdout, sys.stderr = streams
    return {**reply, **extras, "printed": output.getvalue()[: MOST_PRINTED + 1]}


def ask(source, rows):
    """A Reply, or a Problem."""
    try:
        code = build(source, False)
    except (SyntaxError, ValueError) as error:
        words = getattr(error, "msg", error)
        return {"kind": "syntax", "message": f"{type(error).__name__}: {words}", "line": getattr(error, "lineno", None)}
    return run(code, rows, hooks.Recorder())


def record(source, rows):
    """A HookedRun, or None if the copy with hooks does not compile."""
    try:
        code = build(source, True)
    except (SyntaxError, ValueError, RecursionError):
        return None
    recorder = hooks.Recorder()
    reply = run(code, rows, recorder)
    events = {"events": "\n".join(recorder.events)}
    return events if recorder.is_full() or "answer" not in reply else {**events, "answer": reply["answer"]}
