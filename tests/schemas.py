"""Validators for the schemas of the specification."""

import json
from functools import cache

from jsonschema import Draft202012Validator
from referencing import Registry, Resource

from poker10_ref import _specification as specification

SCHEMAS = {
    path.stem: json.loads(path.read_bytes())
    for path in sorted((specification.FOLDER / "schemas").glob("*.json"))
}
REGISTRY = Registry().with_resources(
    (f"{name}.json", Resource.from_contents(schema)) for name, schema in SCHEMAS.items()
)


@cache
def validator(name):
    return Draft202012Validator({"$ref": f"{name}.json"}, registry=REGISTRY)
