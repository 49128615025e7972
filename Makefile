# Each target sets up .venv by itself. docs/contributing.md says what each one does.

PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --constraint requirements/constraints.txt
REQUIREMENTS := $(wildcard requirements/*.txt)

.PHONY: test lint unit slow pythons long mutants bench docs vectors pins
.NOTPARALLEL:

test: lint unit slow pythons

lint: .venv/test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict

unit: .venv/test
	$(BIN)/coverage run -m pytest -q -m unit
	$(BIN)/coverage report --fail-under=100 --include="$$($(BIN)/python -m tools.layout)"

slow: .venv/test
	$(BIN)/pytest -q -m "not unit" -n auto --dist worksteal --durations=10

pythons: .venv/test
	$(BIN)/python -m tools.pythons

long: .venv/test
	POKER10_PROFILE=long $(BIN)/pytest -q -n auto tests/properties

mutants: .venv/measure
	$(BIN)/python -m tools.mutants

bench: .venv/measure
	$(BIN)/python -m tests.benchmarks

docs: .venv/test
	$(BIN)/python -m tools.site build/site

vectors:
	$(PYTHON) -m tools.vectors

pins:
	mkdir -p build
	echo '# Every development tool, pinned. `make pins` writes this file.' > build/constraints.txt
	uv pip compile --universal --python-version 3.11 --no-header --no-annotate \
		requirements/measure.txt >> build/constraints.txt
	mv build/constraints.txt requirements/constraints.txt

.venv/test .venv/measure: $(REQUIREMENTS)
	$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or later is needed")'
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(INSTALL) --requirement requirements/$(@F).txt
	touch $@
