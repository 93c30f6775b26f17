import numpy as np

from host import models
from host.models.adapters import AdaptedModel
from host.models.runtime import open_graph, release_memory

IDS = np.array([[101, 2417, 6207, 102]])


def test_one_users_adapters_leave_the_model_as_published_for_another():
    path = models.require("minilm") / "model_quantized.onnx"
    text = {"input_ids": IDS, "attention_mask": np.ones_like(IDS), "token_type_ids": 0 * IDS}
    [published] = open_graph(path, threads=1).run(None, text)
    layer, dice = "encoder.layer.5.output.dense", np.random.default_rng(0)
    shapes = {f"{layer}.down": (1536, 2), f"{layer}.up": (2, 384)}
    adapted = AdaptedModel(path, {name: dice.random(size, "f") for name, size in shapes.items()})
    changed = adapted.states(IDS, 0 * IDS)
    release_memory()
    assert np.allclose(AdaptedModel(path, {}).states(IDS, 0 * IDS), published, atol=1e-4)
    assert not np.allclose(changed, published, atol=0.1)
    assert np.array_equal(adapted.states(IDS, 0 * IDS), changed)
