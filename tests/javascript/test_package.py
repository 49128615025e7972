"""The npm package as its users get it: packed, installed in an empty folder, compiled and run."""

import contextlib
import functools
import http.server
import itertools
import json
import os
import re
import shutil
import string
import subprocess
import threading
import urllib.error
import urllib.request
from pathlib import Path

import pytest

from tests.benchmarks import package
from tests.docs.conftest import browser  # noqa: F401
from tests.helpers import ROOT, posix_only, program
from tools.javascript import PACKAGE

pytestmark = [pytest.mark.slow, posix_only]
HERE = Path(__file__).parent
MODULES = HERE / "node_modules"
LOWEST_NODE = ROOT / ".venv" / "lowest-node" / "bin" / "node"
GUIDE = (ROOT / "docs" / "typescript.md").read_text("utf-8")
README = (PACKAGE / "README.md").read_text("utf-8")
MANIFEST = json.loads((PACKAGE / "package.json").read_text("utf-8"))
STRICT = re.search(r"npx tsc (.*) \*\.mts", GUIDE)[1].split()
ESLINT = "--config", HERE / "eslint.config.mjs", "--max-warnings=0"
ENDED = "the pot is empty"


def tool(name):
    program("node")
    return program(MODULES / ".bin" / name)


def run(*words, cwd, **options):
    done = subprocess.run(words, cwd=cwd, capture_output=True, encoding="utf-8", **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def frontend(tmp_path_factory):
    """A folder with the package installed, and the documents' examples compiled."""
    clone, folder, bare = map(tmp_path_factory.mktemp, ("clone", "frontend", "path"))
    shutil.copytree(PACKAGE, clone, dirs_exist_ok=True)
    for name in ("node", "npm"):
        (bare / name).symlink_to(program(name))
    no_python = os.environ | {"PATH": str(bare)}
    tarball = run("npm", "pack", "--silent", clone, cwd=folder, env=no_python).strip()
    assert f"npm install ./{tarball}" in GUIDE and f"npm install ./{tarball}" in README
    run("npm", "install", "--offline", "--prefix", ".", f"./{tarball}", cwd=folder, env=no_python)
    assert [path.name for path in folder.glob("node_modules/[!.]*")] == ["poker10"]
    assert not list(folder.rglob("adapter.mjs"))
    for name in "@jest", "@types", "@vue", "jest":
        (folder / "node_modules" / name).symlink_to(MODULES / name)
    (folder / "tsconfig.json").write_text("{}")
    examples = re.findall(r"(?ms)^```ts\n(.*?)^```$", GUIDE + README)
    names = [re.match(r"// (\w+\.mts)\n", example)[1] for example in examples]
    for name, example in zip(names, examples, strict=True):
        (folder / name).write_text(example, "utf-8")
    run(tool("tsc"), *STRICT, *names, cwd=folder)
    return folder


def test_the_declarations_are_fresh(tmp_path):
    def files(folder):
        return {path.relative_to(folder): path.read_text() for path in folder.rglob("*.mts")}

    run(tool("tsc"), "--outDir", tmp_path, cwd=PACKAGE)
    assert files(tmp_path) == files(PACKAGE / "types"), "run `make javascript`"


def test_eslint_passes_the_examples(frontend):
    known = "--global=process,localStorage"
    run(tool("eslint"), *ESLINT, known, *frontend.glob("*.mjs"), cwd=frontend)


def test_eslint_refuses_what_safari_lacks_even_in_the_oldest_scripts():
    lacking = ["/(?<!a)b/", "(class { static {} })", "a.toSorted()", "new CompressionStream(a)"]
    source = ";\n".join([*lacking, "a.findLast(a).map(structuredClone)"])
    done = subprocess.run(
        [tool("eslint"), *ESLINT, "--format=json", "--stdin", "--stdin-filename=web/dom.mjs"],
        input=source.encode(),
        capture_output=True,
        cwd=ROOT,
    )
    assert {found["line"] for found in json.loads(done.stdout)[0]["messages"]} == {1, 2, 3, 4}


def typescript(schema, definitions):
    """The type that a schema of the specification describes."""
    inner = functools.partial(typescript, definitions=definitions)
    match schema:
        case {"$ref": name}:
            return inner(definitions[name.rpartition("/")[2]])
        case {"const": value}:
            return json.dumps(value)
        case {"enum": values}:
            return " | ".join(map(json.dumps, values))
        case {"pattern": pattern}:
            pairs = map("".join, itertools.product(string.printable, repeat=2))
            return inner({"enum": [pair for pair in pairs if re.match(pattern, pair)]})
        case {"oneOf": kinds} | {"anyOf": kinds}:
            return " | ".join(map(inner, kinds))
        case {"items": item, "minItems": size, "maxItems": most} if size == most:
            return f"[{', '.join([inner(item)] * size)}]"
        case {"items": item}:
            return f"({inner(item)})[]"
        case {"properties": keys}:
            marks = {key: "" if key in schema.get("required", ()) else "?" for key in keys}
            return f"{{ {'; '.join(f'{key}{marks[key]}: {inner(keys[key])}' for key in keys)} }}"
    kinds = [schema["type"]] if isinstance(schema["type"], str) else schema["type"]
    return " | ".join({"integer": "number", "null": "null"}[kind] for kind in kinds)


def test_the_types_are_the_schemas_and_mistakes_do_not_compile(frontend):
    lines = [
        'import type { Action, PartialSettings, View } from "poker10";',
        "type Plain<T> = T extends object ? { -readonly [K in keyof T]: Plain<T[K]> } : T;",
        "type Full<T> = T extends object ? { -readonly [K in keyof T]-?: Full<T[K]> } : T;",
        "type Same<A, B> = [A, B] extends [B, A] ? true : false;",
    ]
    # A writer spells out all of a view's settings. Only `Full` tells optional keys from no keys.
    for name, file, forms in [
        ("Action", "action", ("Plain", "Full")),
        ("PartialSettings", "settings", ("Plain", "Full")),
        ("View", "view", ("Full",)),
    ]:
        schema = json.loads((ROOT / "spec" / "schemas" / f"{file}.json").read_text("utf-8"))
        lines.append(f"type The{name} = {typescript(schema, schema['$defs'])};")
        lines += [f"true satisfies Same<{form}<{name}>, {form}<The{name}>>;" for form in forms]
    lines.append("true satisfies Same<Plain<View>, Full<View>>;")
    (frontend / "schemas.mts").write_text("\n".join(lines))
    shutil.copy(HERE / "mistakes.mts", frontend)
    options = "--strict --noEmit --module preserve --moduleResolution bundler --lib es2022".split()
    run(tool("tsc"), "--ignoreConfig", *options, "schemas.mts", "mistakes.mts", cwd=frontend)


@pytest.fixture(params=["installed", "lowest"])
def node(request):
    if request.param == "installed":
        return program("node")
    if not LOWEST_NODE.exists():
        pytest.skip("`make slow` installs the lowest Node, where there is micromamba")
    lowest = MANIFEST["engines"]["node"].removeprefix(">=")
    assert run(LOWEST_NODE, "--version", cwd=HERE) == f"v{lowest}.0\n"
    assert f"Node {lowest} or later" in GUIDE and f"Node {lowest} or later" in README
    return LOWEST_NODE


def test_it_passes_its_own_tests(frontend, node):
    (suite := frontend / "suite").mkdir(exist_ok=True)
    for path in [HERE / "helpers.mjs", *HERE.glob("*.test.mjs"), frontend / "store.mjs"]:
        shutil.copy(path, suite)
    assert re.search(r"pass [1-9]", run(node, "--test", *suite.glob("*.test.mjs"), cwd=suite))


def test_the_examples_play_whole_games(frontend, node):
    assert ENDED in run(node, "play.mjs", cwd=frontend)
    assert "la partie" in run(node, "readme.mjs", cwd=frontend).splitlines()[-1]
    assert run(node, "moves.mjs", cwd=frontend).startswith("wrong_phase Ce n")
    assert run(node, "save.mjs", cwd=frontend) == "declare\ndeclare\n"
    common = 'import("poker10").then(({ Game }) => console.log(new Game().phase))'
    assert run(node, "--input-type=commonjs", "--eval", common, cwd=frontend) == "deal\n"


def test_the_guides_setting_for_jest_runs_its_test(frontend):
    (folder := frontend / "jest").mkdir()
    (folder / "node_modules").symlink_to(frontend / "node_modules")
    for name, language in ("package.json", "json"), ("game.test.js", "js"):
        (folder / name).write_text(re.search(rf"(?s)```{language}\n(.*?)```", GUIDE)[1])
    report = run(program("npm"), "test", "--silent", "--", "--json", "--no-cache", cwd=folder)
    assert json.loads(report)["numPassedTests"] == 1


def test_the_benchmark_serves_moves_and_weighs_the_same_tarball(frontend):
    (rates,) = package.served_moves_a_second([PACKAGE], rounds=1, seconds=0.01).values()
    assert rates[0] > 0
    assert package.packed_size() == next(frontend.glob("*.tgz")).stat().st_size


def ask(address, body=None):
    """The reply's status and JSON. A request with a body is a POST."""
    try:
        reply = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address, body)
    except urllib.error.HTTPError as error:
        reply = error
    with reply:
        return reply.status, json.load(reply)


@contextlib.contextmanager
def started(*words, cwd):
    words = [program("node"), *words]
    with subprocess.Popen(words, cwd=cwd, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield process
        finally:
            process.kill()


def test_the_guides_server_refuses_bad_requests_undoes_safely_and_serves_a_whole_game(frontend):
    def refusal(address, body=None):
        status, error = ask(address, body)
        return status == 409 and error["code"]

    low = b'{"type": "declare", "seat": 0, "mode": "low"}'
    with started("server.mjs", cwd=frontend) as server:
        north, east, host = (server.stdout.readline().strip() for _ in range(3))
        for body in b"{", b"null":
            assert refusal(f"{north}?step=1", body) == "malformed"
        assert refusal(f"{north}?step=1", b'{"type": "stop"}') == "wrong_seat"
        assert (refusal(f"{east}?step=1", low), refusal(north, low)) == ("wrong_seat", "stale_move")
        assert refusal(f"{north}?step=x") == "malformed"
        assert (ask(north[:-1])[0], ask(north, b" " * 1001)[0]) == (404, 413)

        # East chooses a card for low. That is undone, and the game is back at step 2, for high.
        assert ask(f"{north}?step=1", low)[0] == 200
        chosen = json.dumps(ask(east)[1]["views"][-1]["legal"][0]).encode()
        assert ask(host, b"")[0] == 200
        assert ask(f"{north}?undos=1&step=1", low.replace(b"low", b"high"))[0] == 200
        assert refusal(f"{east}?undos=0&step=2", chosen) == "stale_move"
        missed = ask(f"{east}?undos=0&step=2")[1]
        assert missed["undos"] == 1
        assert [view["duel"]["mode"] for view in missed["views"]] == [None, "high"]

        with started("client.mjs", east, cwd=frontend) as other:
            told = run(program("node"), "client.mjs", north, cwd=frontend, timeout=300)
            ending = other.communicate(timeout=60)[0].splitlines()[-1]
    assert told.splitlines()[-1] == ending and "wins the game" in ending


def test_it_plays_in_a_browser_with_and_without_a_bundler(frontend, browser):  # noqa: F811
    (frontend / "modules.html").write_text(re.search(r"(?s)```html\n(.*?)```", GUIDE)[1])
    (frontend / "bundled.html").write_text('<meta charset="utf-8"><script src="all.js"></script>')
    run(tool("esbuild"), "play.mjs", "--bundle", "--minify", "--outfile=all.js", cwd=frontend)
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=frontend)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        with contextlib.closing(browser.new_page()) as page:
            for name in "modules", "bundled":
                with page.expect_console_message(
                    lambda one: one.type == "log", timeout=120_000
                ) as said:
                    page.goto(f"http://127.0.0.1:{server.server_port}/{name}.html")
                assert ENDED in said.value.text
        server.shutdown()
