from types import SimpleNamespace

import numpy as np
import onnx
import onnxruntime

from host.models import runtime
from host.models.graph_builder import GraphBuilder


def test_the_largest_8_bit_products_do_not_overflow():
    """With its weights inside the graph, as a model has them."""
    model = onnx.load_from_string(runtime._ONE_PRODUCT)
    model.graph.initializer.append(onnx.numpy_helper.from_array(np.full((64, 16), 127, "i1"), "b"))
    del model.graph.input[1]
    graph = runtime.open_graph(model.SerializeToString())
    assert (graph.run(None, {"a": np.full((4, 64), 255, "u1")})[0] == 64 * 255 * 127).all()


def test_a_processor_that_overflows_gets_the_careful_products(monkeypatch):
    saturated = [np.full((4, 16), 32 * 32767)]
    monkeypatch.setattr(onnxruntime.InferenceSession, "run", lambda *_: saturated)
    monkeypatch.setattr(runtime, "_products_overflow", runtime._products_overflow.__wrapped__)
    options = runtime.open_graph(runtime._ONE_PRODUCT).get_session_options()
    assert options.get_session_config_entry("session.x64quantprecision") == "1"


def test_a_product_names_its_zero_points_as_older_processors_need(tmp_path):
    graph = GraphBuilder(SimpleNamespace(get_tensor=lambda _: np.ones((16, 64))), heads=1)
    graph.output("y", graph.project(graph.input("x"), "layer"))
    graph.save(tmp_path / "graph.onnx")
    nodes = onnx.load(tmp_path / "graph.onnx").graph.node
    assert [len(one.input) for one in nodes if one.op_type == "DynamicQuantizeMatMul"] == [4]
    [result] = runtime.open_graph(tmp_path / "graph.onnx").run(None, {"x": np.ones((1, 64), "f")})
    assert np.allclose(result, 64)
