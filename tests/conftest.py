import os

from hypothesis import HealthCheck, settings

_QUIET = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=60, **_QUIET)
settings.register_profile("long", derandomize=False, max_examples=2000, print_blob=True, **_QUIET)
settings.load_profile(os.environ.get("POKER10_PROFILE", "quick"))
