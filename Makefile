# make            builds build/swarmface
# make run        shows the demo in a window, or writes it as a GIF if there is no display
# make test       runs the linters and every test; ONLY=regex picks tests and leaves out the linters
# make bench      counts instructions on the ESP32's instruction sets, and writes build/bench.tsv; see ARGS=--help
# make web        serves the playground on localhost
# make install    installs under PREFIX
# make deb        builds a Debian package in build/
# make pictures   draws the README's GIF and the gallery again
# make lint       runs the linters; FILES="a.c b.py" picks files
BUILD ?= build
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
# The distribution's own Python comes first, because that is the one its packages extend.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

CONFIGURE = cmake -S . -B "$(BUILD)" -G Ninja --log-level=WARNING
COMPILE = cmake --build "$(BUILD)" --parallel $(JOBS)

.PHONY: all run test test-setup bench web install deb pictures lint clean
.NOTPARALLEL:

all:
	@scripts/setup run
	@test -f "$(BUILD)/build.ninja" || $(CONFIGURE)
	@$(COMPILE) --target swarmface_program
	@scripts/finder "$(BUILD)" || echo "The face finder was not built, so bake --find will not work."

run: all
	@scripts/demo "$(BUILD)"

test-setup:
	@scripts/setup
	@$(CONFIGURE) -DSWARMFACE_TESTS=ON
	@scripts/finder "$(BUILD)"

test: test-setup $(if $(ONLY),,lint)
	@$(COMPILE)
	@cd "$(BUILD)" && ctest --output-on-failure --no-tests=error --parallel $(JOBS) $(if $(ONLY),-R '$(ONLY)')

lint: test-setup
	@scripts/lint "$(BUILD)" $(FILES)

bench:
	@scripts/setup bench
	@$(PYTHON) -B -m bench --build "$(BUILD)" $(ARGS)

web:
	@scripts/setup web
	@scripts/web-modules
	@SWARM_BUILD_DIR="$(abspath $(BUILD))" npm --prefix web start

install: all
	@cmake --install "$(BUILD)" --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

deb: all
	@scripts/setup deb
	@cd "$(BUILD)" && cpack

pictures: all
	@scripts/setup pictures
	@"$(BUILD)/swarmface" render --script examples/scripts/demo.script --at 2000 --duration 27500 --fps 20 -o docs/demo.gif
	@$(PYTHON) -B scripts/gallery.py "$(BUILD)/swarmface"

clean:
	rm -rf "$(BUILD)"
