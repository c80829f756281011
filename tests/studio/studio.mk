# The studio's page is built into the program as it stands. Node.js only tests and lints it.

NODE_FOLDER   := tests/studio
NODE_MODULES  := $(NODE_FOLDER)/node_modules/.package-lock.json
NODE_PROGRAMS := $(NODE_FOLDER)/node_modules/.bin
SCRIPTS       := generator/studio/page $(wildcard $(NODE_FOLDER)/*.js)

# Debian's Node.js would displace one from elsewhere.
NODE_PACKAGES    := $(if $(shell command -v npm),,nodejs npm)
BROWSER_PACKAGES := $(if $(CHROMIUM),,chromium)

.PHONY: check-scripts format-scripts

$(NODE_MODULES): $(NODE_FOLDER)/package-lock.json
	@echo "  NPM   $(NODE_FOLDER)"
	@cd $(NODE_FOLDER) && npm ci --ignore-scripts --no-audit --no-fund --loglevel error

run/tests/studio/test_browser.c: $(NODE_MODULES)

check-scripts: $(NODE_MODULES)
	@$(NODE_PROGRAMS)/prettier --config $(NODE_FOLDER)/package.json --log-level warn --check $(SCRIPTS)
	@$(NODE_PROGRAMS)/eslint --config $(NODE_FOLDER)/eslint.config.js $(SCRIPTS)
	@$(NODE_PROGRAMS)/tsc --project $(NODE_FOLDER)

format-scripts: $(NODE_MODULES)
	@$(NODE_PROGRAMS)/prettier --config $(NODE_FOLDER)/package.json --log-level warn --write $(SCRIPTS)
