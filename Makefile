PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PACKAGES = commands rules server typeclasses web world

.PHONY: run stop test lint bench

run: $(VENV)/installed
	$(BIN)/scion start

stop: $(VENV)/installed
	$(BIN)/scion stop

test: $(VENV)/installed
	$(BIN)/pytest $(PYTEST_ARGS)

bench: $(VENV)/installed
	$(BIN)/python -m tests.benchmarks $(PARTS)

lint: $(VENV)/installed | .lint/scion
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=.lint $(BIN)/lint-imports

$(VENV)/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[dev]'
	touch $@

$(BIN)/pip:
	$(PYTHON) -m venv $(VENV)

# Static tools cannot follow the install that maps each folder into `scion`, so lay it out for them.
.lint/scion:
	mkdir -p $@
	touch $@/__init__.py
	ln -s $(addprefix ../../,$(PACKAGES)) $@
