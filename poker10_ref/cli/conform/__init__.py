"""``poker10 conform``: its flags. The rest is loaded only when the command is run."""

import argparse
import gc
import math

from poker10_ref.cli.options import at_least


def seconds(text: str) -> float:
    """The type of a time limit."""
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError("must be a positive number of seconds")
    return float(text)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("command", nargs="*", metavar="-- COMMAND", help="the adapter (default: the reference's)")
    add("--json", metavar="FILE", help="write a JSON report")
    add("--junit", metavar="FILE", help="write a JUnit report")
    add("--trace", metavar="FILE", help="write every request and reply, as they were sent")
    add("--timeout", type=seconds, metavar="S", help="for each reply (default: 5)")
    add(
        "--startup-timeout",
        type=seconds,
        metavar="S",
        help="for the reply to hello (default: 10 more than twice --timeout)",
    )
    add("--list", action="store_true", help="list the selected cases and their rules; run nothing")
    add(
        "--case",
        action="append",
        default=[],
        metavar="ID",
        help="only this case, those under this path, or those that fit this pattern; repeatable",
    )
    add("--rule", action="append", default=[], metavar="ID", help="only this rule; repeatable")
    add(
        "--known-failures", metavar="FILE", help="cases that must fail: an ID a line, as for --case"
    )
    add(
        "--write-known-failures",
        metavar="FILE",
        help="run every case to the end, and write or renew a list for --known-failures",
    )
    add("--require", choices=["conformant"], help="exit with status 1 if the verdict is partial")
    add("--vectors", metavar="PATH", help="run this vector file, or folder of them, instead")
    add("--fuzz", type=at_least(1), metavar="GAMES", help="then play random games")
    add("--seed", type=int, metavar="N", help="the seed of --fuzz (default: 0)")


def run(arguments: argparse.Namespace) -> int:
    from poker10_ref.cli.conform.command import conform

    gc.set_threshold(100_000)  # The cases are millions of objects, and none is garbage.
    return conform(arguments)
