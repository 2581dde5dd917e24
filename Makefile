PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint bench pins

run: .venv/.ready
	@$(BIN)/bayes-tutor run

test: .venv/.dev-ready
	$(BIN)/pytest -q -n auto

lint: .venv/.dev-ready
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.bench-ready
	$(BIN)/python -m tests.benchmarks

# Needs uv. Run it after changing the dependencies in pyproject.toml.
pins:
	uv pip compile -q pyproject.toml --all-extras --universal --python-version 3.11 \
		--no-header --no-annotate -o pins.txt

# Set-up talks on standard error, so that `make run` can be piped.
.venv/.ready: pyproject.toml pins.txt
	@echo "Setting up .venv (this takes a minute the first time)" >&2
	@$(PYTHON) -m venv .venv
	@$(BIN)/pip install -q -c pins.txt -e . >&2
	@touch $@

.venv/.%-ready: .venv/.ready
	$(BIN)/pip install -q -c pins.txt -e '.[$*]'
	@touch $@
