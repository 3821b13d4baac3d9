# Each target does its own set-up, in .venv.
PYTHON ?= python3
BIN := .venv/bin
REQUEST := 12-24 V in, 5 V 3 A out, ripple under 50 mV, at most 8 mm high

.PHONY: demo test lint constraints

demo: .venv/product
	$(BIN)/buckstop design "$(REQUEST)" --out out/demo

test: .venv/tools
	OPENBLAS_NUM_THREADS=1 $(BIN)/pytest -n auto --dist loadfile --no-loadscope-reorder

lint: .venv/tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pins the newest versions that pyproject.toml allows.
constraints:
	$(PYTHON) -m venv --clear .venv
	$(BIN)/pip install -q -e ".[all,dev]"
	$(BIN)/pip freeze --exclude-editable > constraints.txt

# The pip that comes with Python 3.11 takes twice as long to install.
$(BIN)/pip:
	$(PYTHON) -m venv --upgrade-deps .venv

.venv/product: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e .
	@touch $@

.venv/tools: pyproject.toml constraints.txt | $(BIN)/pip
	$(BIN)/pip install -q --disable-pip-version-check -c constraints.txt -e ".[all,dev]"
	@touch $@
