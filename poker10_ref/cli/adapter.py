"""``poker10 adapter``."""

import argparse
import sys

from poker10_ref.conformance.adapter import serve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It has none."""


def run(arguments: argparse.Namespace) -> int:
    serve(sys.stdin.buffer, sys.stdout.buffer)
    return 0
