# Checks that take a build of their own. None is part of `make test`.
.PHONY: check-fresh-root check-llvm22

ROOT_TARGETS ?= demo test
check-fresh-root:
	@tests/support/install-packages debootstrap git
	rm -rf --one-file-system $(BUILD)/roots
	tests/package/fresh-root $(BUILD)/roots $(ROOT_TARGETS)

check-llvm22:
	$(MAKE) --no-print-directory BUILD=$(BUILD)/llvm22 LLVM_CONFIG=llvm-config-22 demo
	$(MAKE) --no-print-directory BUILD=$(BUILD)/llvm22 LLVM_CONFIG=llvm-config-22 -j$(JOBS) check
