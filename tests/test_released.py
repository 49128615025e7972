"""The library behaves as release 1.0.0 did. The expected values were taken from that release."""

import json

from tests import released
from tests.helpers import GOLDEN


def test_views_refusals_and_records_are_those_of_the_first_release():
    assert dict(released.behaviour()) == json.loads((GOLDEN / "behaviour-v1.json").read_bytes())
