# Every target sets up what it needs under build/. Pass options with ARGS, e.g. make run ARGS="--port 8080".
PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done)
TASKS = run check test soak lock lint page site messages wheel bench train test-install

.PHONY: help clean $(TASKS)

help:
	@echo "make run           serve the tables, and compile in the background for next time"
	@echo "make check         the linters and the tests nearest to your change, uncompiled"
	@echo "make test          all that CI runs, on the compiled wheel"
	@echo "make soak          the long runs: a million games, random packs, kills, the lowest versions"
	@echo "make lock          pin the requirements again, after changing them"
	@echo "make lint          only the linters and type checkers"
	@echo "make page          rebuild the page, for an editable install"
	@echo "make site          write the offline edition into build/site"
	@echo "make messages      extract the messages and update the translations; ARGS=es starts one"
	@echo "make wheel         build the wheel into build/wheel"
	@echo "make bench         the benchmarks, on the compiled wheel"
	@echo "make train         train the learned bot of ARGS=GAME, and fit its levels"
	@echo "make test-install  install in each way that users do, and play"
	@echo "make clean         remove everything that was built"

$(TASKS):
	@$(or $(PYTHON),$(error Bellyful needs Python 3.11 or newer. Name one with PYTHON=...)) -m scripts.tasks $@ $(ARGS)

clean:
	rm -rf build src/bellyful/static src/bellyful/language/compiled web/node_modules
	rm -rf src/bellyful/site/runtime scripts/runtime/node_modules
