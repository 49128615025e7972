"""Validators for the schemas of the specification. Each schema stands alone."""

import json
from functools import cache

from jsonschema import Draft202012Validator

from poker10_ref import _specification as specification

SCHEMAS = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted((specification.FOLDER / "schemas").glob("*.json"))
}


@cache
def validator(name):
    return Draft202012Validator(SCHEMAS[name])
