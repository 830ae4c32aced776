# make run [LAN=1] [PORT=8000] [DATA=folder]   opens the salon
# make test                                    runs every check
# Each installs what it needs into .venv and web/node_modules first.

PYTHON ?= python3
BIN := .venv/bin
CLIENT := src/kahvehane/server/static/index.html
TYPES := $(BIN)/python scripts/wire_schema.py | node web/scripts/types.js

.PHONY: run test lint types format lock chromium servers

run: .venv/.installed $(CLIENT)
	@$(BIN)/kahvehane serve $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port $(PORT)) $(if $(DATA),--data "$(DATA)")

test: lint chromium servers
	$(BIN)/pytest -q -n 2 --dist worksteal

lint: .venv/.installed-dev $(CLIENT)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(TYPES) | diff web/src/wire.ts - || { echo "The client's types are stale: run make types."; exit 1; }
	$(BIN)/python scripts/reference.py --check
	cd web && npm run --silent check

types: .venv/.installed-dev
	$(TYPES) > web/src/wire.ts
	$(BIN)/python scripts/reference.py

format: .venv/.installed-dev
	$(BIN)/ruff format
	$(BIN)/ruff check --fix
	cd web && npm run --silent format

lock: .venv/.installed-dev
	$(BIN)/pip freeze --exclude-editable > constraints.txt

# Debian's headless Chromium, which is the lightest; failing that the system's, or else Playwright's own build.
chromium: .venv/.installed-dev
	@command -v chromium-headless-shell \
	|| { grep -qs '^ID=debian' /etc/os-release && sudo=$$([ "$$(id -u)" = 0 ] || echo sudo) \
	     && $$sudo apt-get update -q && $$sudo apt-get install -qy chromium-headless-shell; } \
	|| command -v chromium || command -v google-chrome \
	|| $(BIN)/playwright install --with-deps chromium

# The tests start a PostgreSQL and a NATS of their own, on free ports, and need only the programs.
servers:
	@{ command -v initdb || ls /usr/lib/postgresql/*/bin/initdb; } >/dev/null 2>&1 \
	&& { command -v nats-server || ls /usr/sbin/nats-server; } >/dev/null 2>&1 \
	|| { command -v apt-get >/dev/null && sudo=$$([ "$$(id -u)" = 0 ] || echo sudo) \
	     && $$sudo apt-get update -q && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy postgresql nats-server; } \
	|| { echo "The tests need PostgreSQL's initdb and postgres, and nats-server, on the PATH."; exit 1; }

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Kahvehane needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip $(CLIENT)
	$(BIN)/pip install -q -c constraints.txt -e .
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip $(CLIENT)
	$(BIN)/pip install -q -c constraints.txt -e '.[dev]'
	@touch $@ .venv/.installed

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || { echo "Building the client needs Node.js 20.19 or newer, with npm."; exit 1; }
	cd web && npm ci --include=dev --loglevel=error

$(CLIENT): web/node_modules/.package-lock.json $(shell find web -name node_modules -prune -o -name courts -prune -o -name fonts -prune -o -type f -print)
	cd web && npm run --silent build -- --logLevel warn
