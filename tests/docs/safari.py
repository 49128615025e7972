"""What Safari 15.4 lacks on a phone, by MDN's data."""

import json
import re
from functools import cache

from tests.docs.conftest import NODE_MODULES

# It takes out of a page each interface and each member that is given as a path.
REMOVE = """for (const [name, member] of %s) {
  const owner = globalThis[name];
  if (member === undefined) delete globalThis[name];
  else if (name === "Window") delete globalThis[member];
  else if (member.endsWith("_static")) delete owner?.[member.slice(0, -7)];
  else if (owner) delete (member in (owner.prototype ?? {}) ? owner.prototype : owner)[member];
}"""


@cache
def data():
    return json.loads((NODE_MODULES / "@mdn/browser-compat-data/data.json").read_bytes())


def supported(feature):
    said = feature["__compat"]["support"]["safari_ios"]
    return any(
        one["version_added"]
        and not {"prefix", "alternative_name", "flags"} & set(one)
        and [*map(int, re.findall(r"\d+", one["version_added"]) or [99])] <= [15, 4]
        for one in (said if isinstance(said, list) else [said])
    )


def features(tree, path=()):
    """Each feature in a part of the data, with its path."""
    for name, part in tree.items():
        if name != "__compat":
            if "__compat" in part:
                yield (*path, name), part
            yield from features(part, (*path, name))


def missing_apis():
    """Paths such as ``("AbortSignal", "timeout_static")``, each member before its interface."""
    found = features(data()["api"] | data()["javascript"]["builtins"])
    paths = [path for path, feature in found if len(path) <= 2 and not supported(feature)]
    return sorted(paths, key=len, reverse=True)


def missing_css(sheet):
    """The at-rules, selectors, properties, functions and units of a style sheet that it lacks."""
    css, sheet = data()["css"], re.sub(r'(?s)/\*.*?\*/|"[^"]*"|url\(.*?\)|#\w+', "", sheet)
    functions = {}
    for path, feature in features(css["types"]):
        functions[path[-1]] = functions.get(path[-1], False) or supported(feature)
    missing = {name for name in re.findall(r"([\w-]+)\(", sheet) if not functions.get(name, True)}
    for kind, pattern in [
        ("at-rules", r"@([\w-]+)"),
        ("selectors", r":([\w-]+)(?=[^{};]*\{)"),
        ("properties", r"[{;]\s*([\w-]+)\s*:"),
    ]:
        used = set(re.findall(pattern, sheet)) & set(css[kind])
        missing |= {name for name in used if not supported(css[kind][name])}
    # The data has no entry for each unit, so these are the ones that have been checked.
    units = set(re.findall(r"(?<![\w-])-?[\d.]+([a-z]+)\b(?![^{};]*\{)", sheet))
    missing |= units - set("px em rem ch ex vw vh mm cm pt deg fr s ms".split())
    return missing | set(re.findall(r"&|@media[^{]*[<>]", sheet))  # Nesting, and ranges.
