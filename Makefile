PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check
LOCK := $(BIN)/uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate

.PHONY: help serve test test-integration lint lint-js format format-js openapi docs bench bench-bot lock

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-17s %s\n", $$1, $$2 }' Makefile

serve: $(VENV)/serve.stamp ## Start the service on 127.0.0.1:8000 (flags go in ARGS="...")
	$(BIN)/divemaster serve $(ARGS)

test: $(VENV)/dev.stamp ## Run the tests that need only Python
	$(BIN)/pytest --numprocesses auto --dist worksteal --ignore tests/integration $(ARGS)

test-integration: $(VENV)/integration.stamp examples/typescript/node_modules ## Run the tests that need what .ci/run installs
	$(BIN)/pytest tests/integration $(ARGS)

lint: $(VENV)/dev.stamp ## Check style, types and the import rules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(VENV)/dev.stamp ## Format the code
	$(BIN)/ruff format
	$(BIN)/ruff check --fix

# The JavaScript that ships with no build step. To check more, list it here and give it a tsconfig in $(JS_TOOLS).
JS_TOOLS := tools/javascript
JS_FILES := $(filter-out %/docs.js,$(wildcard service/web/static/*.js service/web/static/*/*.js service/web/static/*/*.css))
JS_FILES += integrations/foundry/macro.js
JS_BIN := $(JS_TOOLS)/node_modules/.bin
BIOME := $(JS_BIN)/biome check --config-path $(JS_TOOLS)/biome.json --error-on-warnings

lint-js: $(JS_TOOLS)/node_modules ## Check the playground's style, and its types against the spec (needs Node)
	@$(BIOME) $(JS_FILES)
	$(JS_BIN)/openapi-typescript openapi.yaml --output $(JS_TOOLS)/node_modules/divemaster-spec.d.ts
	for project in $(JS_TOOLS)/*.tsconfig.json; do $(JS_BIN)/tsc --project $$project || exit; done

format-js: $(JS_TOOLS)/node_modules ## Format the playground's code (needs Node)
	@$(BIOME) --write $(JS_FILES)

.PHONY: owlbear lint-owlbear
test-integration: integrations/owlbear/node_modules

owlbear: integrations/owlbear/node_modules ## Build the Owlbear Rodeo extension, for the service and for a static host (needs Node)
	cd integrations/owlbear && npm run --silent build:served && npm run --silent build -- $(ARGS)

lint-owlbear: integrations/owlbear/node_modules ## Check the extension's style and types, and its stand-in's style
	cd integrations/owlbear && npm run --silent lint

.PHONY: discord lint-discord bench-discord
DISCORD := integrations/discord
DISCORD_BOT := $(DISCORD)/.venv/bin/divemaster-discord
test-integration: $(DISCORD)/.venv/stamp

discord: $(DISCORD)/.venv/stamp $(VENV)/serve.stamp ## Run the Discord bot with DISCORD_TOKEN (flags go in ARGS="...")
	$(DISCORD_BOT) --divemaster $(BIN)/divemaster $(ARGS)

lint-discord: $(DISCORD)/.venv/stamp $(VENV)/dev.stamp ## Check the Discord bot's types (make lint checks its style)
	$(BIN)/mypy --python-executable $(DISCORD)/.venv/bin/python --cache-dir $(DISCORD)/.mypy_cache $(DISCORD)/divemaster_discord

bench-discord: $(DISCORD)/.venv/stamp $(VENV)/integration.stamp ## Measure the Discord bot at 50 tables into the docs
	$(BIN)/python -m tests.integration.discord.benchmark $(ARGS)

$(DISCORD)/.venv/stamp: $(DISCORD)/requirements.txt $(DISCORD)/pyproject.toml | $(VENV)/serve.stamp
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	$(@D)/bin/pip install --quiet --disable-pip-version-check --no-deps --editable $(DISCORD)
	@touch $@

openapi: $(VENV)/serve.stamp ## Write openapi.yaml from the schemas
	$(BIN)/divemaster openapi --output openapi.yaml

docs: $(VENV)/dev.stamp ## Write the rules, codes, commands and sheet keys into the docs
	$(BIN)/python -m tools.generated_docs

.PHONY: lint-lua
lint-lua: ## Check the Tabletop Simulator script and its stand-in (needs luacheck)
	luacheck --quiet --config integrations/tabletop-simulator/.luacheckrc integrations/tabletop-simulator tests/integration/*.lua

bench: $(VENV)/dev.stamp bench/peer/node_modules ## Measure speed and memory into the docs (needs wrk, Node, nginx)
	$(BIN)/python -m bench.speed $(ARGS)
	$(BIN)/python -m bench.pressure $(filter --no-write,$(ARGS))

bench-bot: $(VENV)/dev.stamp ## Measure the bot's win rates into docs/reference/advice.md
	$(BIN)/python -m bench.bot $(ARGS)

lock: $(VENV)/serve.stamp ## Lock the dependencies of pyproject.toml
	$(INSTALL) uv
	$(LOCK) pyproject.toml -o requirements.txt
	$(LOCK) --group dev -c requirements.txt -o requirements-dev.txt
	$(LOCK) --group integration -c requirements.txt -c requirements-dev.txt -o requirements-integration.txt
	$(LOCK) $(DISCORD)/pyproject.toml -o $(DISCORD)/requirements.txt

$(VENV)/serve.stamp: requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Divemaster needs Python 3.11 or later: make PYTHON=...")'
	$(PYTHON) -m venv $(VENV)
	$(INSTALL) -r requirements.txt
	$(INSTALL) --no-deps --editable .
	@touch $@

$(VENV)/dev.stamp: requirements-dev.txt $(VENV)/serve.stamp
	$(INSTALL) -r $<
	@touch $@

$(VENV)/integration.stamp: requirements-integration.txt $(VENV)/dev.stamp
	$(INSTALL) -r $<
	@touch $@

%/node_modules: %/package-lock.json
	cd $* && npm ci --no-audit --no-fund --loglevel error
	@touch $@
