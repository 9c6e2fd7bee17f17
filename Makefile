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
	test -e runs/laptops/model.keras || $(BIN)/tfdialog train pipelines/laptops.csv --out runs/laptops
	$(BIN)/tfdialog export runs/laptops --out saved_models/laptops
	@if [ -t 0 ]; then $(BIN)/tfdialog chat saved_models/laptops; \
	else $(BIN)/tfdialog chat --echo saved_models/laptops < pipelines/demo.txt; fi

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
