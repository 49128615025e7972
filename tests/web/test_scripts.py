"""Modules made into one classic script."""

import pytest

from poker10_ref.text import Words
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


def test_the_package_is_found_by_name_and_its_own_phrases_are_left_out(tmp_path):
    (tmp_path / "main.mjs").write_text(
        'export { Words } from "poker10/words";\nexport { value as worth } from "poker10";\n'
    )
    script = bundle(tmp_path / "main.mjs")
    assert Words("fr").say("refusal.wrong_seat") not in script
    (tmp_path / "all.js").write_text(script, "utf-8")
    said = call(
        {},
        """([path, catalogue]) => {
          const { Words, worth } = eval(readFileSync(path, "utf8"));
          return [new Words(catalogue).card("Qs"), worth("Qs", "high")];
        }""",
        [str(tmp_path / "all.js"), Words("fr").catalogue],
    )
    assert said == ["D♠", 12]


@pytest.mark.parametrize(
    "line",
    ['import all from "./a.mjs";', 'import { a } from "a";', "export let a;", "export default 1;"],
)
def test_what_it_does_not_understand_fails_the_build(tmp_path, line):
    (tmp_path / "main.mjs").write_text(f"{line}\n")
    with pytest.raises(ValueError, match=f"main.mjs cannot be bundled: {line[:10]}"):
        bundle(tmp_path / "main.mjs")
