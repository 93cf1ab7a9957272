"""A TensorFlow session over a SavedModel's graph, which takes in each part when it is first needed.

An export holds the network once for each scheme and precision, and most programs call one of those.
"""

import os
import threading
from collections.abc import Iterable, Mapping
from typing import Any

import tensorflow as tf

from components.processor import MAX_LANES, cores, threads_per_op

ON_CALLER = tf.compat.v1.RunOptions(inter_op_thread_pool=-1)

# Without it, the first session's number of threads would hold for the whole process.
os.environ.setdefault("TF_OVERRIDE_GLOBAL_THREADPOOL", "1")


class GrowingSession:
    """Runs that overlap each keep to their caller's thread. One that starts alone spreads over the cores."""

    def __init__(self, graph_def: Any, often: Iterable[str]):
        """Only the calls that give the tensors named in `often` repay being optimised."""
        self._versions = graph_def.versions
        self._nodes = {node.name: node for node in graph_def.node}  # those not yet taken in
        self._functions = {own.signature.name: own for own in graph_def.library.function}
        self._lock = threading.Lock()
        self._running = 0
        config = tf.compat.v1.ConfigProto(allow_soft_placement=True)
        config.graph_options.rewrite_options.disable_meta_optimizer = True
        repaying = set(map(_node_name, often))
        for node in graph_def.node:
            if node.op.endswith("PartitionedCall") and node.name not in repaying:
                node.attr["config_proto"].s = config.SerializeToString()
        config.use_per_session_threads, config.inter_op_parallelism_threads = True, min(cores(), MAX_LANES)
        config.intra_op_parallelism_threads = threads_per_op()
        self._session = tf.compat.v1.Session(graph=tf.Graph(), config=config)

    def run(self, fetches: list[str], feeds: Mapping[str, Any]) -> list[Any]:
        with self._lock:
            self._take_in([*fetches, *feeds])
            options = ON_CALLER if self._running else None
            self._running += 1
        try:
            return self._session.run(fetches, feeds, options)
        finally:
            with self._lock:
                self._running -= 1

    def _take_in(self, wanted: list[str]) -> None:
        nodes, functions, graph = [], [], self._session.graph
        while wanted:
            if node := self._nodes.pop(_node_name(wanted.pop()), None):
                nodes.append(node)
                wanted += node.input
        if not nodes:
            return
        callers = list(nodes)
        while callers:
            node = callers.pop()
            for name in node.op, *(f.name for own in node.attr.values() for f in (own.func, *own.list.func)):
                if name in self._functions and name not in functions:
                    functions.append(name)
                    callers += self._functions[name].node_def
        new = {node.name for node in nodes}
        known = {name for node in nodes for name in node.input if _node_name(name) not in new}
        library = {"function": [self._functions[name] for name in functions]}
        with graph.as_default():
            tf.import_graph_def(
                tf.compat.v1.GraphDef(node=nodes, library=library, versions=self._versions),
                {name: graph.as_graph_element(name if ":" in name else f"{name}:0") for name in known},
                name="",
            )


def _node_name(tensor: str) -> str:
    return tensor.lstrip("^").partition(":")[0]
