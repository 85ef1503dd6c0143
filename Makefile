PYTHON ?= python3
BIN := .venv/bin
NO_PYTHON = Naval War needs Python 3.11 or later, and $(PYTHON) is missing or older. \
	Name another with PYTHON=, as in: make play PYTHON=python3.12
SETUP = @$(PYTHON) -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null \
	|| { echo "$(NO_PYTHON)" >&2; exit 1; }; $(PYTHON) -m tools.setup

.PHONY: play site test lint bench browsers clean

play: site
	$(BIN)/python -m naval_war play $(ARGS)

site:
	$(SETUP)
	$(BIN)/python -m tools.site

test:
	$(SETUP) --dev --chromium
	$(MAKE) --no-print-directory -j2 lint site
	NAVAL_WAR_SITE=build/site $(BIN)/python -m pytest -n 2 --dist worksteal $(ARGS)

lint:
	$(SETUP) --dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	PYTHONPATH=engine:web $(BIN)/lint-imports --cache-dir .import_linter_cache

bench:
	$(SETUP) --dev --chromium
	$(BIN)/python -m tools.bench $(ARGS)

browsers: site
	$(SETUP) --other-browsers
	$(BIN)/python -m tools.other_browsers $(ARGS)

clean:
	rm -rf build dist test-results
