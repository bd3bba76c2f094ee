"""Cuts a kernel down while it still shows a fault."""
from tree import Block, Node


def _attempt(parent, children, shows_fault):
    before, parent.children = parent.children, children
    if not shows_fault():
        parent.children = before
    return parent.children is children


def _drop_statements(block, shows_fault):
    size = len(block.children)
    while size:
        for start in reversed(range(0, len(block.children), size)):
            _attempt(block, block.children[:start] + block.children[start + size:], shows_fault)
        size //= 2


def _inner(node, type):
    """The nearest parts of `node` that could take its place."""
    for child in node.children:
        if isinstance(child, Block) if type is None else child.type == type:
            yield child
        elif type is not None:
            yield from _inner(child, type)


def _replacements(parent, child):
    if child.type is not None:
        if child.children:
            yield Node(child.type, f"(({child.type})1)")
        yield from _inner(child, child.type)
    elif isinstance(parent, Block) and not isinstance(child, Block):
        yield from _inner(child, None)


def _reduce(node, shows_fault):
    if isinstance(node, Block):
        _drop_statements(node, shows_fault)
    for index in reversed(range(len(node.children))):
        while any(_attempt(node, node.children[:index] + [other] + node.children[index + 1:],
                           shows_fault) for other in _replacements(node, node.children[index])):
            pass
        _reduce(node.children[index], shows_fault)


def reduce(kernel, shows_fault):
    text = None
    while text != str(kernel):
        text = str(kernel)
        _reduce(kernel.body, shows_fault)
        for helper in kernel.helpers:
            if helper.name in str(kernel.body):
                _reduce(helper.body, shows_fault)
