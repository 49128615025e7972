import os
import sys

import pytest


@pytest.fixture(autouse=True)
def the_bytecode_that_the_guard_reads():
    """On another Python the guard would miss instructions, and so a proof would mean nothing."""
    if sys.version_info[:2] != (3, 11):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the proofs need Python 3.11")
