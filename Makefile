# Each target sets up .venv by itself. docs/contributing.md says what each one does.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --no-compile --constraint requirements/constraints.txt
PYTEST := $(BIN)/pytest -q -n auto --dist worksteal
# Without npm, the JavaScript is not linted, and the tests that need its tools skip.
NODE_BIN := tests/javascript/node_modules/.bin
DOCS_BIN := docs/node_modules/.bin
NODE_TOOLS := $(if $(shell command -v npm),$(NODE_BIN) $(DOCS_BIN))
REQUIREMENTS := $(wildcard requirements/*.txt)
# Modules are compiled on first use, not on installing, so Python must be free to cache them.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: test lint unit quick verify slow pythons lowest long mutants bench docs rulebook vectors javascript pins
.NOTPARALLEL:

test: lint unit quick

lint: .venv/test $(firstword $(NODE_TOOLS))
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
ifneq ($(NODE_TOOLS),)
	$(NODE_BIN)/eslint --config tests/javascript/eslint.config.mjs --max-warnings 0 .
	$(NODE_BIN)/tsc --project ports/javascript --noEmit
endif

unit: .venv/test
	$(BIN)/coverage run -m pytest -q -m unit tests/test_*.py poker10_ref
	$(BIN)/coverage report

quick: .venv/test
	$(PYTEST) -m "not (unit or slow or proof)"

verify: slow pythons lowest

slow: .venv/test .venv/pyodide .venv/lowest-node $(NODE_TOOLS)
	$(PYTEST) -m "slow or proof" --durations=10

pythons: .venv/test
	$(BIN)/python -m tools.versions pythons

lowest: .venv/test $(NODE_BIN)
	$(BIN)/python -m tools.versions lowest

long: .venv/test
	POKER10_PROFILE=long $(PYTEST) tests/properties tests/exhaustive/test_ranking.py

mutants: .venv/measure
	$(BIN)/python -m tools.mutants

bench: .venv/measure .venv/boardgame
	$(BIN)/python -m tests.benchmarks
	$(BIN)/python -m tests.benchmarks.simulation

docs: .venv/docs $(NODE_BIN)
	$(BIN)/python -m tools.site build/site

rulebook: .venv/test $(DOCS_BIN)
	$(BIN)/python -m tools.rulebook.booklet

vectors:
	$(PYTHON) -m tools.vectors

javascript: .venv/docs $(NODE_BIN) $(DOCS_BIN)
	$(PYTHON) -m tools.javascript
	rm -rf ports/javascript/types
	$(NODE_BIN)/tsc --project ports/javascript
	$(BIN)/python -m tools.rulebook.typescript

pins:
	mkdir -p build
	echo '# Every development tool, pinned. `make pins` writes this file.' > build/constraints.txt
	uv pip compile --universal --python-version 3.11 --no-header --no-annotate \
		requirements/measure.txt >> build/constraints.txt
	mv build/constraints.txt requirements/constraints.txt

$(BIN)/pip:
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	$(PYTHON) -m venv .venv

.venv/test .venv/measure: $(REQUIREMENTS) | $(BIN)/pip
	$(INSTALL) --requirement requirements/$(@F).txt
	touch $@

.venv/docs: pyproject.toml requirements/constraints.txt | $(BIN)/pip
	$(INSTALL) $$($(PYTHON) -c 'import sys, tomllib; print(*tomllib.load(sys.stdin.buffer)["project"]["optional-dependencies"]["docs"])' <$<)
	touch $@

%/node_modules/.bin: %/package-lock.json
	npm ci --prefix $* --no-audit --no-fund
	touch $@

# The lowest Node that the package allows. Without micromamba, the tests on it skip.
.venv/lowest-node: | $(BIN)/pip
	if command -v micromamba >/dev/null; then \
		micromamba create --quiet --yes --prefix "$(CURDIR)/$@" --channel conda-forge nodejs=20.1.0; fi

# The npm package's peer in the benchmark.
.venv/boardgame: | $(BIN)/pip
	npm install --silent --no-save --no-package-lock --ignore-scripts --prefix $@ boardgame.io@0.50.2

# Without npm, the one test that needs Pyodide skips.
.venv/pyodide: | $(BIN)/pip
	if command -v npm >/dev/null; then \
		npm install --silent --no-save --no-package-lock --prefix .venv pyodide@0.29.5 && touch $@; fi
