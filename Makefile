PYTHON ?= python3
export DIR = .

# zsh leaves the ~ of PYTHON=~/path alone. The marker sees to that of DIR.
override PYTHON := $(patsubst ~/%,$(HOME)/%,$(PYTHON))

# One environment for each interpreter, so that changing PYTHON never reuses another's.
VENV := .venv/$(shell "$(PYTHON)" -c "import sys, zlib; print('%d.%d-%x' % (*sys.version_info[:2], zlib.crc32(sys.base_prefix.encode())))")
RUN := $(VENV)/bin/python -m
INSTALL := $(RUN) pip install --quiet --disable-pip-version-check

.PHONY: help replay test test-full test-install lint bench prove mark clean

help: ## list these targets; PYTHON=python3.9 picks the interpreter for any of them
	@sed -n 's/^\([a-z-]*\):.*## /\1:/p' Makefile | awk -F: '{ printf "make %-13s %s\n", $$1, $$2 }'

replay: $(VENV)/has-test-tools ## replay the courses' transcripts, at a terminal and through pipes
	$(RUN) pytest -m documented tests/test_transcripts.py

test: $(VENV)/has-test-tools ## run the tests
	$(RUN) pytest --numprocesses auto

test-full: $(VENV)/has-test-tools ## run the tests, with the slow and exhaustive ones
	$(RUN) pytest --numprocesses auto --full

test-install: ## install from the folder, a wheel and a git URL, and use each
	bash .ci/test-install "$(PYTHON)"

lint: $(VENV)/has-lint-tools ## run ruff and strict mypy
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy

bench: ## time each exercise against the interpreter's start-up
	"$(PYTHON)" tools/bench.py

prove: ## check Wordle's --perfect against every first guess; about 25 minutes on two cores
	"$(PYTHON)" tools/prove.py

mark: ## mark this repository, or another folder with DIR=path
	"$(PYTHON)" tools/mark.py -- "$$DIR"

clean: ## remove the virtual environments and caches
	rm -rf .venv .mypy_cache .pytest_cache .ruff_cache dist
	find . -name __pycache__ -prune -exec rm -rf {} +

# pip reads dependency groups from version 25.1.
$(VENV)/created: Makefile
	"$(PYTHON)" -m venv --clear $(VENV)
	$(INSTALL) "pip>=25.1"
	@touch $@

$(VENV)/has-%-tools: $(VENV)/created pyproject.toml
	$(INSTALL) --group $*
	@touch $@
