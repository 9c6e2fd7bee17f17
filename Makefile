PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: test demo bench

test: $(VENV)/.extras
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/pytest --numprocesses 2 --dist loadfile

demo: $(VENV)/.installed
	@if [ -t 0 ]; then $(BIN)/tfdialog chat pipelines/laptops.csv; \
	else $(BIN)/tfdialog chat --echo pipelines/laptops.csv < pipelines/demo.txt; fi

bench: $(VENV)/.installed
	$(BIN)/python -m benchmarks.speed

# Each stamp is written last, so an interrupted install is done again.
$(VENV)/.installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv --clear $(VENV)
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e .
	touch $@

$(VENV)/.extras: $(VENV)/.installed
	$(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt -e '.[garden,tune,test]'
	touch $@
