"""A TensorFlow session over a SavedModel's graph, which takes in each part when it is first needed.

An export holds the network once for each scheme and precision, and most programs call one of those.
"""

import os
import threading
from collections.abc import Iterable, Mapping
from typing import Any

import tensorflow as tf

from components.graph_parts import GraphParts, node_name
from components.processor import MAX_LANES, cores, threads_per_op

ON_CALLER = tf.compat.v1.RunOptions(inter_op_thread_pool=-1)

# Without it, the first session's number of threads would hold for the whole process.
os.environ.setdefault("TF_OVERRIDE_GLOBAL_THREADPOOL", "1")


class GrowingSession:
    """Threads may share it. A run keeps to its caller's thread, unless it is `lone` and the only one."""

    def __init__(self, graph_def: Any, often: Iterable[str]):
        """Only the calls that give the tensors named in `often` repay being optimised."""
        self._present: set[str] = set()
        self._lock = threading.Lock()
        self._running = 0
        config = tf.compat.v1.ConfigProto(allow_soft_placement=True)
        config.graph_options.rewrite_options.disable_meta_optimizer = True
        repaying = set(map(node_name, often))
        for node in graph_def.node:
            if node.op.endswith("PartitionedCall"):
                own = _fewer_passes() if node.name in repaying else config
                node.attr["config_proto"].s = own.SerializeToString()
        self._parts = GraphParts(graph_def)
        config.use_per_session_threads, config.inter_op_parallelism_threads = True, min(cores(), MAX_LANES)
        config.intra_op_parallelism_threads = threads_per_op()
        self._session = tf.compat.v1.Session(graph=tf.Graph(), config=config)

    def run(self, fetches: list[str], feeds: Mapping[str, Any], lone: bool = True) -> list[Any]:
        with self._lock:
            if (part := self._parts.needed([*fetches, *feeds], self._present)).node:
                self._take_in(part)
            options = None if lone and not self._running else ON_CALLER
            self._running += 1
        try:
            return self._session.run(fetches, feeds, options)
        finally:
            with self._lock:
                self._running -= 1

    def _take_in(self, part: Any) -> None:
        graph = self._session.graph
        known = {name for node in part.node for name in node.input if node_name(name) in self._present}
        joints = {
            name: graph.get_tensor_by_name(name if ":" in name else f"{node_name(name)}:0") for name in known
        }
        with graph.as_default():
            tf.import_graph_def(part, joints, name="")
        self._present.update(node.name for node in part.node)


def _fewer_passes() -> Any:
    """Without those that change nothing in our graphs. Both rounds stay: only the second fuses GELU."""
    config = tf.compat.v1.ConfigProto(allow_soft_placement=True)
    passes = config.graph_options.rewrite_options
    passes.memory_optimization, passes.disable_tfg_optimizer = passes.NO_MEM_OPT, True
    passes.layout_optimizer = passes.loop_optimization = passes.OFF
    passes.shape_optimization = passes.implementation_selector = passes.OFF
    return config
