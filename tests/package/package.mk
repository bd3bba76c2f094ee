# Checks that take a build of their own. None is part of `make test`.
.PHONY: check-fresh-root check-llvm22

ROOT_RELEASES ?= bookworm trixie
ROOT_TARGETS ?= demo test
check-fresh-root:
	@tests/support/install-packages debootstrap debian-archive-keyring git
	rm -rf --one-file-system $(BUILD)/roots
	for release in $(ROOT_RELEASES); do \
	    tests/package/fresh-root $$release $(BUILD)/roots/$$release $(ROOT_TARGETS) || exit; \
	done

check-llvm22:
	$(MAKE) --no-print-directory BUILD=$(BUILD)/llvm22 LLVM_CONFIG=llvm-config-22 demo
	$(MAKE) --no-print-directory BUILD=$(BUILD)/llvm22 LLVM_CONFIG=llvm-config-22 -j$(JOBS) check

# Programs that we did not build (Python, piglit) need the sanitizer's runtime loaded first.
.PHONY: check-address check-thread
sanitized = $(MAKE) --no-print-directory -j$(JOBS) BUILD=$(BUILD)/$(1) LLVM_LINK=shared \
    CFLAGS='-O1 -g1 -fno-omit-frame-pointer -fno-sanitize-recover=all -fsanitize=$(2)'

# Left out: tests that load Intel's driver or compiler, whose RTLD_DEEPBIND the sanitizer refuses,
# and tests that run make.
UNSANITIZED := api/identity machine/iga crosscheck/sample package/install prover/tutorial \
    prover/mutants prover/new_carry prover/new_identity prover/new_message api/shared_by_part \
    machine/image_fence
ADDRESS_TESTS = $(patsubst %.c,$(BUILD)/address/%,$(wildcard tests/*/*_test.c)) \
    $(filter-out $(UNSANITIZED:%=tests/%_test.py),$(wildcard tests/*/*_test.py))
check-address:
	$(call sanitized,address,address$(COMMA)undefined) check TESTS='$(ADDRESS_TESTS)' \
	    TEST_RUNNER=tests/package/with-asan

THREADED_TESTS := $(addprefix $(BUILD)/thread/tests/api/,threads_test events_test hangs_test) \
    $(BUILD)/thread/tests/compiler/pool_test
check-thread:
	$(call sanitized,thread,thread) check TESTS='$(THREADED_TESTS)'
