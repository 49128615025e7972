"""Making each JSON Schema stand alone, as a validator that is given one file needs.

A definition has one home, where it is edited. Another file refers to it as ``#/$defs/FILE.NAME``,
or ``#/$defs/FILE.root`` for a whole schema, and this tool puts a copy there.
"""

import json
import re
from pathlib import Path

from poker10_ref import HOUSE_RULES
from poker10_ref.conformance.adapter import Json

_REFERENCE = re.compile(r'"#/\$defs/([\w.]+)"')
_NOTE = "A definition with a dot in its name is a copy, from the file that it names."


def files() -> dict[str, bytes]:
    """Each schema, with its house rules and its copies brought up to date."""
    paths = sorted((Path(__file__).parents[2] / "spec" / "schemas").glob("*.json"))
    schemas = {path.stem: json.loads(path.read_bytes()) for path in paths}
    values = {name: {"enum": list(values)} for name, values in HOUSE_RULES.items()}
    schemas["settings"]["$defs"]["house_rules"]["properties"] = values
    claims = schemas["reply"]["$defs"]["greeting"]["properties"]["house_rules"]
    claims["properties"] = {name: {"type": "array"} for name in HOUSE_RULES}
    return {
        f"schemas/{name}.json": f"{_laid_out(_bundled(name, schemas))}\n".encode()
        for name in schemas
    }


def _bundled(name: str, schemas: dict[str, Json]) -> Json:
    schema = {
        key: value for key, value in schemas[name].items() if key not in ("$defs", "$comment")
    }
    own = {key: value for key, value in schemas[name].get("$defs", {}).items() if "." not in key}
    copies: Json = {}
    wanted = _REFERENCE.findall(json.dumps([schema, own]))
    for key in wanted:
        if "." in key and key not in copies:
            home, part = key.split(".")
            root = {
                k: v for k, v in schemas[home].items() if k not in ("$schema", "$comment", "$defs")
            }
            text = json.dumps(root if part == "root" else schemas[home]["$defs"][part])
            text = re.sub(r'"#/\$defs/(\w+)"', rf'"#/$defs/{home}.\1"', text)
            copies[key] = json.loads(text)
            wanted += _REFERENCE.findall(text)
    return (
        schema
        | ({"$comment": _NOTE} if copies else {})
        | {"$defs": own | dict(sorted(copies.items()))}
    )


def _laid_out(value: object, depth: int = 0, lead: int = 0) -> str:
    """JSON in which whatever fits on one line is on one."""
    line, indent = json.dumps(value), "  " * (depth + 1)
    if 2 * depth + lead + len(line) < 100 or not isinstance(value, dict | list):
        return line
    if isinstance(value, list):
        items = [_laid_out(item, depth + 1) for item in value]
    else:
        items = [f'"{k}": {_laid_out(v, depth + 1, len(k) + 4)}' for k, v in value.items()]
    return f"{line[0]}\n{indent}" + f",\n{indent}".join(items) + f"\n{indent[2:]}{line[-1]}"
