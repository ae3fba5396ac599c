PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: kit test lint

kit: $(READY)
	$(BIN)/mazepress build

test: $(READY)
	sh tools/get_browser.sh $(BIN)/playwright
	$(BIN)/pytest -n auto

lint: $(READY)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check --editable ".[dev]"
	touch $@
