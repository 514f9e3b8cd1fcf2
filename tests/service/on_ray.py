"""Ray Data spreads a job over the workers of one local node. `nox -s ray` runs this."""

import os
import shutil

import pytest

import paddle2ov

# isort: split
import numpy as np

from model_files import biased


@pytest.fixture
def ray(tmp_path, monkeypatch):
    """Ray on loopback alone, asking no other host for anything."""
    monkeypatch.setenv("RAY_USAGE_STATS_ENABLED", "0")
    monkeypatch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")  # which means loopback, anywhere
    # Without a cluster's config it asks the clouds' metadata services, even with statistics off.
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    import ray

    ray.init("local", num_cpus=2, include_dashboard=False, object_store_memory=200 * 2**20)
    yield ray
    ray.shutdown()


def test_workers_that_lack_the_files_answer_rightly(ray, tmp_path):
    runner = paddle2ov.load(biased().save(tmp_path / "model"), threads=1)
    shutil.rmtree(tmp_path / "model")

    class Predict:
        def __init__(self, runner):
            self.runner = runner

        def __call__(self, batch):
            [y] = self.runner(batch["data"])
            return {**batch, "y": y, "worker": np.full(len(y), os.getpid())}

    x = np.random.default_rng(0).integers(-9, 9, (400, 3)) / 4
    rows = (
        ray.data.from_numpy(np.split(x, 8))
        .map_batches(
            Predict,
            fn_constructor_args=[runner],
            batch_size=25,
            compute=ray.data.ActorPoolStrategy(size=2),
        )
        .take_all()
    )
    given, got = (np.array([row[name] for row in rows]) for name in ("data", "y"))
    assert sorted(given.tolist()) == sorted(x.tolist())
    np.testing.assert_array_equal(got, np.maximum(given + np.arange(1, 4), 0))
    assert os.getpid() not in {row["worker"] for row in rows}
