import gc
import os

import pytest
from hypothesis import HealthCheck, settings

os.environ.setdefault("OMP_NUM_THREADS", "1")  # NumPy's threads would fight the other workers.
gc.set_threshold(100_000)  # A worker holds the whole kit, and would keep walking through it.

_QUIET = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **_QUIET)
settings.register_profile("long", derandomize=False, max_examples=2000, print_blob=True, **_QUIET)
settings.load_profile(os.environ.get("POKER10_PROFILE", "quick"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        near = item.path.parent == config.rootpath / "tests" or isinstance(item, pytest.DoctestItem)
        if near and not item.get_closest_marker("slow"):
            item.add_marker("unit")
