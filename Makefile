PYTHON ?= python3
VENV := .venv/bin/python
CORES ?= 8

.PHONY: atlas test lint bench pins

atlas: .venv/installed
	$(VENV) -m snakemake --cores $(CORES) --logger motion-atlas
	@cat results/summary.txt
	@echo "Open the atlas: run '$(PYTHON) -m http.server -d web -b 127.0.0.1', then visit http://127.0.0.1:8000"

test: .venv/installed-dev
	$(VENV) -m pytest -n 2 --dist loadfile
	@if command -v npm >/dev/null; then npm test; else echo "Node.js is absent, so the pages' own tests were skipped."; fi

lint: .venv/installed-dev node_modules/.package-lock.json
	$(VENV) -m ruff check
	$(VENV) -m ruff format --check
	$(VENV) -m mypy
	.venv/bin/lint-imports
	$(VENV) -m snakefmt --check Snakefile workflow
	$(VENV) -m snakemake --lint
	npm run lint

bench: .venv/installed-dev
	@$(VENV) benchmarks/run.py $(ARGS)

# Apart from the other packages, because tslearn loads torch wherever it finds it, which slows every build.
.venv/torch: | $(VENV)
	$(VENV) -m pip install --target $@ torch==2.13.0

# Run after changing the dependencies in pyproject.toml. Needs uv.
pins:
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml -o envs/requirements.txt
	uv pip compile -q --universal --python-version 3.11 --no-header --no-annotate pyproject.toml --extra dev \
		-c envs/requirements.txt -o envs/requirements-dev.txt
	sed -i.old '/^      - /d' envs/steps.yaml && rm envs/steps.yaml.old
	sed 's/^/      - /' envs/requirements.txt >> envs/steps.yaml

$(VENV):
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/installed: envs/requirements.txt pyproject.toml | $(VENV)
	$(VENV) -m pip install -r envs/requirements.txt -e .
	touch $@

.venv/installed-dev: envs/requirements-dev.txt .venv/installed
	$(VENV) -m pip install -r envs/requirements-dev.txt
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
