import numpy as np
import onnx
import onnxruntime

from host.models import runtime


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
