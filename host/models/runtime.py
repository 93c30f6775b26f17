"""Loads a model so that it shares a small machine with the rest of the host."""

import logging
import os
import threading
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from host import models
from host.errors import HostError
from host.models.catalogue import entry
from host.models.conversion import is_outdated
from host.models.folders import NoRoomError
from host.system.memory import trim_heap

T = TypeVar("T")

_MOST_THREADS = 4
_QUICK_TO_CHECK = 100_000_000
_ONE_PRODUCT = bytes.fromhex(
    "08073a5e0a1a0a01610a0162120163220d4d61744d756c496e74656765723a001201675a130a0161120e0a0c"
    "080212080a0208040a0208405a130a0162120e0a0c080312080a0208400a02081062130a0163120e0a0c0806"
    "12080a0208040a02081042040a00100d"
)
"""The ONNX graph `c = MatMulInteger(uint8[4,64] a, int8[64,16] b)`."""
_damaged: set[tuple[str, Path | None]] = set()
_loading: defaultdict[object, threading.Lock] = defaultdict(threading.Lock)
_log = logging.getLogger(__name__)


def shared(name: str, load: Callable[[Path], T]) -> T | None:
    """The process's one `load` of a model that play can do without; None if missing or damaged."""
    folder = models.locate(name)
    with _loading[load]:
        return cast(T | None, _loaded(name, load, folder))


def is_damaged(name: str) -> bool:
    """Whether `shared` has found it so."""
    return bool(_damaged) and (name, models.locate(name)) in _damaged


@cache
def _loaded(name: str, load: Callable[[Path], object], folder: Path | None) -> object:
    if folder is None:
        if is_outdated(entry(name)):
            _log.error("The model %s is out of date: run wordhost models fetch %s", name, name)
            _damaged.add((name, None))
        return None
    try:
        # Weights that are partly lost still load, and then only give worse answers.
        if entry(name).size < _QUICK_TO_CHECK and (files := models.damaged(name)):
            raise HostError(f"The checksum of {files[0]} is wrong.")
        return load(folder)
    except NoRoomError:
        _log.warning("There is no room to convert the model %s", name)
        return None
    except Exception:  # The libraries raise plain Exception for a damaged file.
        _log.exception("The model %s did not load", name)
        _damaged.add((name, folder))
        return None


def open_graph(graph: Path | bytes, threads: int | None = None) -> Any:
    """With no number of threads, it has one for each core."""
    import onnxruntime

    options = _options(threads or min(os.cpu_count() or 1, _MOST_THREADS))
    if _products_overflow():
        options.add_session_config_entry("session.x64quantprecision", "1")  # A third slower.
    source = graph if isinstance(graph, bytes) else str(graph)
    return onnxruntime.InferenceSession(source, options, providers=["CPUExecutionProvider"])


def release_memory() -> None:
    """Gives back what loading and running have left unused. The next run takes it again."""
    if _start_runtime.cache_info().currsize:
        import onnxruntime

        # An arena shrinks only at the end of a run, and any graph that shares it will do.
        shrinking = onnxruntime.RunOptions()
        shrinking.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
        _largest_product(shrinking)
    trim_heap()


def _options(threads: int) -> Any:
    import onnxruntime

    with _loading[_start_runtime]:
        _start_runtime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4
    # Every input has its own shapes, and a plan kept for each would grow without end.
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.add_session_config_entry("session.use_env_allocators", "1")
    # Weights in the arena would keep it from shrinking.
    options.add_session_config_entry("session.use_device_allocator_for_initializers", "1")
    return options


@cache
def _start_runtime() -> None:
    """All graphs work in one arena. With one each, every graph would keep its greatest need."""
    import onnxruntime
    from onnxruntime import OrtAllocatorType, OrtMemoryInfo, OrtMemType

    onnxruntime.disable_telemetry_events()  # Older Windows builds ignore the variable.
    arena = OrtMemoryInfo("Cpu", OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, OrtMemType.DEFAULT)
    onnxruntime.create_and_register_allocator(arena, None)


@cache
def _products_overflow() -> bool:
    """Older x86 processors add signed 8-bit products in 16 bits. Find out by trying."""
    return bool((_largest_product() != 64 * 255 * 127).any())


def _largest_product(run_options: Any = None) -> Any:
    import numpy as np
    import onnxruntime

    graph = onnxruntime.InferenceSession(_ONE_PRODUCT, _options(1), ["CPUExecutionProvider"])
    largest = {"a": np.full((4, 64), 255, np.uint8), "b": np.full((64, 16), 127, np.int8)}
    return graph.run(None, largest, run_options)[0]
