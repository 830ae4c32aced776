# make run [LAN=1] [PORT=8000] [DATA=folder]   opens the salon
# make test [WORKERS=4]                        runs every check
# Each installs what it needs into .venv and web/node_modules first.

PYTHON ?= python3
WORKERS ?= 4
BIN := .venv/bin
CLIENT := src/kahvehane/server/static/index.html
TYPES := $(BIN)/python scripts/wire_schema.py | node web/scripts/types.js

.PHONY: run test warm test-lowest lint types format lock chromium browsers servers proxy wheel

run: .venv/.installed $(CLIENT)
	@$(BIN)/kahvehane serve $(if $(filter-out 0,$(LAN)),--lan) $(if $(PORT),--port $(PORT)) $(if $(DATA),--data "$(DATA)")

# Many tests wait for a server or a browser, so it takes four at once to keep two cores busy.
test: chromium browsers servers proxy $(CLIENT)
	$(MAKE) --no-print-directory -j2 lint warm
	$(BIN)/pytest -q -n $(WORKERS) --dist worksteal

# Or the tests, and each server that they start, would all compile the same code.
warm: .venv/.installed-dev
	$(BIN)/python -m compileall -q src
	$(BIN)/kahvehane warm

# Every dependency at the lowest version that pyproject.toml allows, in an environment of its own.
LOWEST := .venv/lowest
TESTS ?= tests/store tests/server tests/cli tests/salon tests/bots/test_tavla_bots.py
test-lowest: .venv/.installed-dev servers
	$(PYTHON) -m venv --clear $(LOWEST)
	$(BIN)/python scripts/lowest_versions.py > $(LOWEST)/constraints.txt
	$(LOWEST)/bin/pip install -q --prefer-binary -c $(LOWEST)/constraints.txt -e '.[cluster]' hypothesis jsonschema-rs psutil pytest pytest-timeout
	KAHVEHANE_CACHE=$(abspath $(LOWEST))/kernels $(LOWEST)/bin/pytest -q --ignore tests/server/test_fuzz.py $(TESTS)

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

# What a server is installed from. It needs no Node.js there.
wheel: .venv/.installed
	rm -f dist/kahvehane-*.whl
	$(BIN)/pip wheel -q --no-deps --wheel-dir dist .

lock: .venv/.installed-dev
	$(BIN)/pip freeze --exclude-editable | sed 's/+cpu$$//' > constraints.txt

# Debian's headless Chromium, which is the lightest; failing that the system's, or else Playwright's own build.
chromium: .venv/.installed-dev
	@command -v chromium-headless-shell \
	|| { grep -qs '^ID=debian' /etc/os-release && sudo=$$([ "$$(id -u)" = 0 ] || echo sudo) \
	     && $$sudo apt-get update -q && $$sudo apt-get install -qy chromium-headless-shell; } \
	|| command -v chromium || command -v google-chrome \
	|| $(BIN)/playwright install --with-deps chromium

# Safari's engine, on a virtual screen, and Firefox.
browsers:
	@{ command -v WebKitWebDriver && command -v Xvfb && { command -v firefox-esr || command -v firefox; }; } >/dev/null \
	|| { command -v apt-get >/dev/null && sudo=$$([ "$$(id -u)" = 0 ] || echo sudo) && $$sudo apt-get update -q \
	     && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy webkit2gtk-driver xvfb firefox-esr; } \
	|| { echo "The tests need WebKitWebDriver, Xvfb and Firefox on the PATH."; exit 1; }

# The tests start a PostgreSQL and a NATS of their own, on free ports, and need only the programs.
servers:
	@{ command -v initdb || ls /usr/lib/postgresql/*/bin/initdb; } >/dev/null 2>&1 \
	&& { command -v nats-server || ls /usr/sbin/nats-server; } >/dev/null 2>&1 \
	|| { command -v apt-get >/dev/null && sudo=$$([ "$$(id -u)" = 0 ] || echo sudo) \
	     && $$sudo apt-get update -q && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy postgresql nats-server; } \
	|| { echo "The tests need PostgreSQL's initdb and postgres, and nats-server, on the PATH."; exit 1; }

# The same for the test of `kahvehane deploy`: Caddy, a certificate authority on loopback, and systemd's checker.
proxy:
	@(for each in caddy pebble systemd-analyze openssl; do command -v $$each >/dev/null || exit; done) \
	|| { command -v apt-get >/dev/null && sudo=$$([ "$$(id -u)" = 0 ] || echo sudo) && $$sudo apt-get update -q \
	     && $$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qy caddy pebble systemd openssl; } \
	|| { echo "The tests need caddy, pebble, systemd-analyze and openssl on the PATH."; exit 1; }

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Kahvehane needs Python 3.11 or newer.")'
	$(PYTHON) -m venv .venv

# The pinned versions where all of them have wheels, and elsewhere, as on an Intel Mac, the newest that do.
# http-ece, which is plain Python, has no wheel anywhere.
install = $(BIN)/pip install -q --only-binary :all: --no-binary http-ece -c constraints.txt -e $(1) \
	|| { echo "Trying other versions than the pinned ones."; $(BIN)/pip install -q --prefer-binary -e $(1); }

.venv/.installed: pyproject.toml constraints.txt | $(BIN)/pip $(CLIENT)
	$(call install,.)
	@touch $@

.venv/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip $(CLIENT)
	$(call install,'.[dev]')
	@touch $@ .venv/.installed

web/node_modules/.package-lock.json: web/package-lock.json
	@command -v npm >/dev/null || { echo "Building the client needs Node.js 20.19 or newer, with npm."; exit 1; }
	cd web && npm ci --include=dev --loglevel=error

$(CLIENT): web/node_modules/.package-lock.json $(shell find web -name node_modules -prune -o -name courts -prune -o -name fonts -prune -o -type f -print)
	cd web && npm run --silent build -- --logLevel warn
