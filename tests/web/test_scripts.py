"""Modules made into one classic script."""

import pytest

from tests.web.node import call
from tools.rulebook.scripts import bundle


def test_each_module_runs_once_in_a_scope_of_its_own(tmp_path):
    modules = {
        "log": 'const own = "log";\nexport const log = [own];\n',
        "twice": 'import { log } from "./log.mjs";\nconst own = "twice";\nlog.push(own);\n'
        "export function twice(n) { return 2 * n; }\n",
        "main": 'import {\n  twice as double,\n} from "./twice.mjs";\n'
        f'import {{ log }} from "../{tmp_path.name}/log.mjs";\n'
        "const own = double(21);\nexport const result = [own, log];\n",
    }
    for name, source in modules.items():
        (tmp_path / f"{name}.mjs").write_text(source)
    assert call({}, f"() => {bundle(tmp_path / 'main.mjs')}") == {"result": [42, ["log", "twice"]]}


@pytest.mark.parametrize(
    "line",
    ['import all from "./a.mjs";', 'import { a } from "a";', "export let a;", "export default 1;"],
)
def test_what_it_does_not_understand_fails_the_build(tmp_path, line):
    (tmp_path / "main.mjs").write_text(f"{line}\n")
    with pytest.raises(ValueError, match=f"main.mjs cannot be bundled: {line[:10]}"):
        bundle(tmp_path / "main.mjs")
