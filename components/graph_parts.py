"""Cuts from a graph just what a run needs, since TensorFlow's set-up time grows with its size."""

from collections.abc import Container, Iterable
from typing import Any

import tensorflow as tf


def node_name(tensor: str) -> str:
    return tensor.lstrip("^").partition(":")[0]


class GraphParts:
    def __init__(self, graph_def: Any):
        self._versions = graph_def.versions
        self._nodes = {node.name: node for node in graph_def.node}
        self._functions = {own.signature.name: own for own in graph_def.library.function}

    def needed(self, tensors: Iterable[str], present: Container[str]) -> Any:
        """A `GraphDef` of the nodes that these depend on, less those `present`, with their functions."""
        nodes, wanted = {}, list(tensors)
        while wanted:
            if (name := node_name(wanted.pop())) not in present and name not in nodes:
                nodes[name] = self._nodes[name]
                wanted += nodes[name].input
        functions, callers = {}, list(nodes.values())
        while callers:
            node = callers.pop()
            for name in node.op, *(f.name for own in node.attr.values() for f in (own.func, *own.list.func)):
                if name in self._functions and name not in functions:
                    functions[name] = self._functions[name]
                    _share_constants(functions[name])
                    callers += functions[name].node_def
        return tf.compat.v1.GraphDef(
            node=nodes.values(), library={"function": functions.values()}, versions=self._versions
        )


def _share_constants(function: Any) -> None:
    """Nearly half of a traced function's nodes are copies of a few small numbers."""
    named = set(function.ret.values())
    named.update(
        f"{name[1:]}:output:0" for node in function.node_def for name in node.input if name[0] == "^"
    )
    firsts: dict[bytes, str] = {}
    copies = {}
    for place in reversed(range(len(function.node_def))):
        node = function.node_def[place]
        name = f"{node.name}:output:0"
        if node.op != "Const" or node.input or name in named:
            continue
        if (first := firsts.setdefault(node.attr["value"].SerializeToString(), name)) != name:
            copies[name] = first
            del function.node_def[place]
    for node in function.node_def:
        node.input[:] = [copies.get(name, name) for name in node.input]
