# `make install`, `make uninstall` and `make deb`.
PREFIX ?= /usr/local
ICDDIR ?= /etc/OpenCL/vendors
LIBDIR ?= $(PREFIX)/lib

# The command and the libraries find each other in one directory; bin/ has a link.
PRIVATE_FILES := cruller libcruller.so libcruller-compiler.so cruller-spirv
PRIVATE_DIR = $(DESTDIR)$(LIBDIR)/cruller
BIN_DIR = $(DESTDIR)$(PREFIX)/bin
MAN_DIR = $(DESTDIR)$(PREFIX)/share/man/man1
COMPLETION_DIR = $(DESTDIR)$(PREFIX)/share/bash-completion/completions
DOC_DIR = $(DESTDIR)$(PREFIX)/share/doc/cruller
COMMANDS := cruller rulec
INSTALL_INPUTS := $(addprefix $(BUILD)/,$(PRIVATE_FILES) rulec $(COMMANDS:%=man/%.1))

$(BUILD)/man/%.1: runtime/package/%.1.in $(BUILD)/% runtime/package/write-man
	$(call step,GEN)runtime/package/write-man $(BUILD)/$* $< $(VERSION) >$@

.PHONY: install uninstall deb
install: $(INSTALL_INPUTS)
	install -d -m 755 "$(PRIVATE_DIR)" "$(BIN_DIR)" "$(MAN_DIR)" "$(COMPLETION_DIR)" "$(DESTDIR)$(ICDDIR)"
	install -m 755 $(addprefix $(BUILD)/,$(PRIVATE_FILES)) "$(PRIVATE_DIR)"
	install -m 755 $(BUILD)/rulec "$(BIN_DIR)"
	ln -sfr "$(PRIVATE_DIR)/cruller" "$(BIN_DIR)/cruller"
	install -m 644 $(COMMANDS:%=$(BUILD)/man/%.1) "$(MAN_DIR)"
	runtime/package/install-notices "$(DOC_DIR)/third-party" $(LLVM_MAJOR) $(if $(NEEDS_NOTICES),,|| true)
	install -m 644 LICENSE runtime/package/NOTICE "$(DOC_DIR)"
	for name in $(COMMANDS); do \
	    install -m 644 runtime/package/completion.bash "$(COMPLETION_DIR)/$$name" || exit; \
	done
	echo "$(LIBDIR)/cruller/libcruller.so" | install -m 644 /dev/stdin "$(DESTDIR)$(ICDDIR)/cruller.icd"

uninstall:
	rm -f $(foreach name,$(PRIVATE_FILES),"$(PRIVATE_DIR)/$(name)") "$(DESTDIR)$(ICDDIR)/cruller.icd" \
	    $(foreach name,$(COMMANDS),"$(BIN_DIR)/$(name)" "$(MAN_DIR)/$(name).1" "$(COMPLETION_DIR)/$(name)")
	rm -rf "$(DOC_DIR)"
	[ ! -d "$(PRIVATE_DIR)" ] || rmdir "$(PRIVATE_DIR)"

DEB_ROOT := $(BUILD)/deb/debian/cruller
deb: $(INSTALL_INPUTS)
	@tests/support/install-packages dpkg-dev
	rm -rf $(BUILD)/deb
	$(MAKE) --no-print-directory install DESTDIR=$(DEB_ROOT) PREFIX=/usr LIBDIR=/usr/lib \
	    ICDDIR=/etc/OpenCL/vendors NEEDS_NOTICES=1
	runtime/package/build-deb $(BUILD)/deb $(VERSION) $(LLVM_SPIRV)
