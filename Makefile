PYTHON ?= python3
VENV ?= .venv
BIN = $(VENV)/bin
PACKAGES = commands rules server typeclasses web world

# A file's tests stay in one process and in order, so that they can share a game.
PYTEST = $(BIN)/pytest --numprocesses=auto --dist=loadfile --no-loadscope-reorder

.PHONY: run stop check test lint bench fuzz

run: $(VENV)/installed
	$(BIN)/scion start

stop: $(VENV)/installed
	$(BIN)/scion stop

check: lint
	$(PYTEST) tests/rules tests/commands $(PYTEST_ARGS)

test: $(VENV)/installed
	$(PYTEST) $(PYTEST_ARGS)

bench: $(VENV)/installed
	$(BIN)/python -m tests.benchmarks $(PARTS)

fuzz: $(VENV)/installed
	SCION_READER_LINES=1000000 SCION_COMMAND_LINES=100000 SCION_SLOW_MS=70 $(PYTEST) --dist=load \
		tests/rules/core/test_any_line.py tests/commands/test_every_command.py -k 'any_line or any_input'
	SCION_WORST_STEP=1 SCION_SLOW_MS=100 $(BIN)/pytest tests/e2e/test_worst_input.py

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
