PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
LOWEST := $(VENV)/lowest
RELEASE := $(VENV)/release
PAGE := printplay/studio/static
PYTEST := -m pytest -n auto --dist loadgroup --no-loadscope-reorder

.PHONY: demo test test-lowest test-release lint lint-page bench bots seeds previews pot app bytecode

demo: $(VENV)/.product
	$(BIN)/printplay build choppah --seed 7 -o output

test: $(VENV)/.dev bytecode
	$(BIN)/python $(PYTEST)

# Made afresh each time, since an installer keeps any version that is within the bounds.
test-lowest: bytecode
	$(BIN)/python -m venv --clear $(LOWEST)
	$(LOWEST)/bin/python -m pip install --quiet --disable-pip-version-check uv
	$(LOWEST)/bin/uv pip install --python $(LOWEST)/bin/python --compile-bytecode \
		--resolution lowest-direct -r pyproject.toml --extra dev -e .
	$(LOWEST)/bin/python $(PYTEST)

test-release: $(VENV)/.dev $(RELEASE)/bin/printplay bytecode
	RELEASE_PYTHON="$(CURDIR)/$(RELEASE)/bin/python" $(BIN)/python -m pytest tests/release/check_release.py

# Release 1.0, from this repository's history.
$(RELEASE)/bin/printplay: | $(BIN)/python
	$(BIN)/python -m venv --clear $(RELEASE)
	git archive --output $(RELEASE)/source.tar --prefix printplay/ 19af899
	$(RELEASE)/bin/python -m pip install --quiet --disable-pip-version-check $(RELEASE)/source.tar

lint: $(VENV)/.dev lint-page
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lint-page: node_modules/.installed
	npx eslint $(PAGE)/js
	npx tsc --checkJs
	npx prettier --check $(PAGE)/js $(PAGE)/css

bench: $(VENV)/.product bytecode
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[bench]"
	missed=; for name in speed studio engines orders ranking cards ink classes classroom growth \
		layout_speed languages; do $(BIN)/python benchmarks/$$name.py || missed="$$missed $$name"; \
	done; test -z "$$missed" || { echo "Missed a target:$$missed"; exit 1; }

bots: $(VENV)/.product
	$(BIN)/python benchmarks/bots.py

seeds: $(VENV)/.dev
	$(BIN)/python benchmarks/seeds.py
	$(BIN)/python benchmarks/layouts.py
	$(BIN)/python benchmarks/walks.py

previews: $(VENV)/.dev
	$(BIN)/python tools/make_covers.py
	$(BIN)/python docs/make_previews.py
	$(BIN)/python docs/studio_pictures.py

pot: $(VENV)/.dev
	$(BIN)/python tools/make_pot.py

app:
	$(PYTHON) tools/app/make_app.py

# As pip does when it installs. With PYTHONDONTWRITEBYTECODE set, every process would compile anew.
bytecode: | $(BIN)/python
	$(BIN)/python -m compileall -q printplay

$(BIN)/python:
	$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11) and \
	'printplay needs Python 3.11 or newer. Name one: make PYTHON=python3.12')"
	$(PYTHON) -m venv $(VENV)

$(VENV)/.product: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e .
	touch $@

$(VENV)/.dev: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -e ".[dev]"
	touch $@ $(VENV)/.product

node_modules/.installed: package.json
	npm install --no-package-lock --no-audit --no-fund --loglevel=error
	touch $@
