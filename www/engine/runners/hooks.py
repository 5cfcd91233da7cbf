"""Writes hooks into a Python solution, and records what they are told as it runs.

src/check/recording/events.rs has the format of the events.
"""

import ast
import copy
import itertools
import re

ADDS = {"append", "appendleft", "add", "put", "put_nowait", "push", "enqueue", "insert", "heappush"}
TAKES = {"pop", "popleft", "get", "get_nowait", "dequeue", "heappop"}
MOST_EVENTS = 20_000
MOST_NUMBERS = 8
# An argument with more parts than this is a grid or a path, not a cell.
MOST_ARGUMENT_PARTS = 5
MOST_DEPTH = 3


def parts_of(value):
    """The fields of a tuple, a list, a dictionary or an object."""
    if not isinstance(value, (tuple, list)):
        slots = {name: getattr(value, name, 0) for name in getattr(value, "__slots__", ())}
        value = (value if isinstance(value, dict) else getattr(value, "__dict__", slots)).values()
    return list(itertools.islice(value, MOST_NUMBERS))


def numbers_in(value, depth=0):
    """Whatever else an item holds counts as 0, so that its numbers keep their places from item to item."""
    if isinstance(value, (int, float)):
        return [int(value) if abs(value) < 2**31 else 2**31]
    if isinstance(value, str):
        return re.findall(r"-?\d+", value[:99]) or [0]
    if value is None:
        return [0]
    return [] if depth > MOST_DEPTH else [number for part in parts_of(value) for number in numbers_in(part, depth + 1)]


def may_be_cell(value):
    parts = parts_of(value)
    is_small = len(parts) <= MOST_ARGUMENT_PARTS and all(isinstance(part, int) for part in parts)
    return is_small and not isinstance(value, dict)


class Recorder:
    """The `_hook_` of the code. A hook gives back the value that it is given."""

    def __init__(self):
        self.events = []

    def is_full(self):
        return len(self.events) >= MOST_EVENTS

    def note(self, kind, line, name, item=(), *more):
        if self.is_full():
            raise KeyboardInterrupt
        self.events.append(" ".join(map(str, [kind, line, name, *numbers_in(item)[:MOST_NUMBERS], *more])))
        return item

    def each(self, kind, line, name, items):
        return (self.note(kind, line, name, item) for item in items)

    def mark(self, line, name, key, value):
        self.note("mark", line, name, key, int(value) if isinstance(value, int) else 1)
        return key

    def call(self, line, name, arguments):
        self.note("call", line, name, [it for it in arguments if may_be_cell(it)])

    def give(self, line, value):
        self.note("return", line, "-", value if isinstance(value, int) else ())
        return value


def parse_at(node, statement, **parts):
    """Parses a statement, as if it stood at `node`. LINE is that line, and each name in `parts` is that expression."""

    class Filler(ast.NodeTransformer):
        def visit_Name(self, name):
            return parts.get(name.id, name)

    tree = ast.parse(statement).body[0]
    parts["LINE"] = ast.Constant(node.lineno)
    for part in ast.walk(tree):
        ast.copy_location(part, node)
    return Filler().visit(tree)


def name_of(node):
    """Such as `queue` or `self.items`."""
    if isinstance(node, ast.Attribute):
        owner = name_of(node.value)
        return owner and f"{owner}.{node.attr}"
    return getattr(node, "id", None)


def indexed(node):
    """`grid[a][b]` as its name and its keys."""
    keys = []
    while isinstance(node, ast.Subscript):
        # Before Python 3.9, a key is wrapped in an Index.
        keys.insert(0, node.slice.value if type(node.slice).__name__ == "Index" else node.slice)
        node = node.value
    return (None if any(isinstance(key, ast.Slice) for key in keys) else name_of(node)), keys


def list_call(node):
    """`queue.append(…)` or `heappush(queue, …)` as the list's name and the method."""
    method = getattr(node.func, "attr", None) or getattr(node.func, "id", "")
    if method.startswith("heap") and node.args:
        return name_of(node.args[0]), method
    is_lookup = method == "get" and node.args
    return (None if is_lookup else name_of(getattr(node.func, "value", None))), method


def recursive_names(module):
    """The functions that call themselves, even through others."""
    callees = {}

    def visit(node, caller):
        if isinstance(node, ast.Call):
            callees.setdefault(caller, set()).add((name_of(node.func) or "").replace("self.", ""))
        for child in ast.iter_child_nodes(node):
            visit(child, node.name if isinstance(node, ast.FunctionDef) else caller)

    visit(module, None)
    for via in callees:
        for reached in callees.values():
            if via in reached:
                reached |= callees[via]
    return {name for name, reached in callees.items() if name in reached}


class Hooker(ast.NodeTransformer):
    def __init__(self, module):
        """What is done to each variable anywhere in the module decides the hooks that it gets."""
        nodes = list(ast.walk(module))
        calls = [list_call(node) for node in nodes if isinstance(node, ast.Call)]
        stores = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
        assigned = [name_of(node) for node in stores]
        self.taken = {name for name, method in calls if method in TAKES}
        self.written = {indexed(node)[0] for node in stores if isinstance(node, ast.Subscript)}
        added = {name for name, method in calls if method in ADDS or method == "extend"}
        replaced = {name for name in assigned if assigned.count(name) > 1}
        self.lists = (added | self.taken | replaced) - {None}
        tests = [node for node in nodes if isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn))]
        sets = {name for name, method in calls if method == "add"}
        self.marks = {name_of(test.comparators[0]) for test in tests} - (replaced - sets)
        self.recursive = recursive_names(module)
        self.is_in_helper = False

    def is_only_read(self, name):
        """Whether it is a queue only if its items are read in turn."""
        return name in self.lists and name not in self.taken | self.written

    def hook(self, node, call, value):
        return parse_at(node, f"_hook_.{call}", VALUE=value).value

    def hook_add(self, node, name, item):
        """To add a cell to a set, or to a lasting list, that is searched is to mark it."""
        item = self.hook(node, f"note('add', LINE, {name!r}, VALUE)", item)
        return self.hook(node, f"mark(LINE, {name!r}, VALUE, 1)", item) if name in self.marks else item

    def visit_Call(self, node):
        name, method = list_call(node)
        self.generic_visit(node)
        if name and node.args and not isinstance(node.args[-1], ast.Starred):
            if method in ADDS:
                node.args[-1] = self.hook_add(node, name, node.args[-1])
            elif method == "extend" and name_of(node.args[-1]) not in self.lists:
                node.args[-1] = self.hook(node, f"each('add', LINE, {name!r}, VALUE)", node.args[-1])
            elif method in ("remove", "discard"):
                node.args[-1] = self.hook(node, f"mark(LINE, {name!r}, VALUE, 0)", node.args[-1])
        # A heap of their own is written to, and what is popped from its list is not what the search gets.
        if name and method in TAKES and name not in self.written:
            return self.hook(node, f"note('take', LINE, {name!r}, VALUE)", node)
        return node

    def visit_For(self, node):
        self.generic_visit(node)
        if isinstance(node.iter, ast.Call) and name_of(node.iter.func) == "enumerate":
            node.iter.args[:1] = map(self.hook_reading, node.iter.args[:1])
        else:
            node.iter = self.hook_reading(node.iter)
        return node

    def hook_reading(self, items):
        name = name_of(items)
        return self.hook(items, f"each('take', LINE, {name!r}, VALUE)", items) if self.is_only_read(name) else items

    def visit_Subscript(self, node):
        name, keys = indexed(node)
        if isinstance(node.ctx, ast.Load) and len(keys) == 1 and self.is_only_read(name):
            return self.hook(node, f"note('take', LINE, {name!r}, VALUE)", node)
        return node if name else self.generic_visit(node)

    def visit_Assign(self, node):
        targets = node.targets if isinstance(node, ast.Assign) else [node.target]
        marks = [self.mark_after(it) for target in targets for it in getattr(target, "elts", [target])]
        self.generic_visit(node)
        is_unpacking = isinstance(targets[0], ast.Tuple) and isinstance(node.value, ast.Tuple)
        for target, value in zip(targets[0].elts, node.value.elts) if is_unpacking else [(targets[0], node.value)]:
            self.hook_first_contents(name_of(target), value)
        return [node, *filter(None, marks)]

    visit_AugAssign = visit_AnnAssign = visit_Assign

    def hook_first_contents(self, name, value):
        """`[start]`, `{start}`, `deque([start])` or `queue + [item]`."""
        if isinstance(value, ast.BinOp) and name_of(value.left) == name:
            value = value.right
        display = value.args[0] if isinstance(value, ast.Call) and len(value.args) == 1 else value
        if name in self.lists and isinstance(display, (ast.List, ast.Set)):
            for place, item in enumerate(display.elts):
                if not isinstance(item, ast.Starred):
                    display.elts[place] = self.hook_add(item, name, item)

    def mark_after(self, target):
        """The statement that tells of a write to `grid[a][b]`, by reading it back."""
        target = copy.deepcopy(target)
        name, keys = indexed(target)
        if not (name and keys):
            return None
        target.ctx = ast.Load()
        return parse_at(target, f"_hook_.mark(LINE, {name!r}, KEYS, VALUE)", KEYS=ast.List(keys, ast.Load()), VALUE=target)

    def visit_Break(self, node):
        return [parse_at(node, f"_hook_.note('skip', LINE, {type(node).__name__.lower()!r})"), node]

    visit_Continue = visit_Break

    def visit_Return(self, node):
        self.generic_visit(node)
        if node.value and not self.is_in_helper:
            node.value = self.hook(node, "give(LINE, VALUE)", node.value)
        return node

    def visit_FunctionDef(self, node):
        # A one-line helper that is called for every cell would drown the search in returns.
        was_in_helper, self.is_in_helper = self.is_in_helper, len(node.body) == 1
        self.generic_visit(node)
        self.is_in_helper = was_in_helper
        if node.name in self.recursive:
            arguments = ", ".join(it.arg for it in node.args.args if it.arg != "self")
            body = parse_at(node, f"try: pass\nfinally: _hook_.note('leave', LINE, {node.name!r})")
            body.body = node.body
            node.body = [parse_at(node, f"_hook_.call(LINE, {node.name!r}, [{arguments}])"), body]
        return node


def add_hooks(module):
    return Hooker(module).visit(module)
