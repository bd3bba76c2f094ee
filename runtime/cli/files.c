/* Reads and writes whole files for the subcommands. */
#include "runtime/cli/cli.h"

#include <errno.h>
#include <limits.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Reading stops here, in case the file is a device that never ends. */
static const size_t MAX_FILE_SIZE = (size_t)1 << 30;

Bytes cli_read_file(const char *path) {
    FILE *in = strcmp(path, "-") == 0 ? stdin : fopen(path, "rb");
    char *data = NULL, block[BUFSIZ];
    size_t size = 0, total = 0;
    FILE *copy = in ? open_memstream(&data, &size) : NULL;
    while (copy && !feof(in)) {
        size_t count = fread(block, 1, sizeof block, in);
        if (ferror(in) || fwrite(block, 1, count, copy) != count)
            cli_fail("cannot read %s: %s", path, strerror(errno));
        total += count;
        if (total > MAX_FILE_SIZE)
            cli_fail("%s is larger than the limit of %zu MiB", path, MAX_FILE_SIZE >> 20);
    }
    if (!copy || fclose(copy) != 0)
        cli_fail("cannot read %s: %s", path, strerror(errno));
    fclose(in);
    return (Bytes){(const uint8_t *)data, size};
}

static bool write_and_close(FILE *out, Bytes contents) {
    if (!out)
        return false;
    bool written = fwrite(contents.data, 1, contents.size, out) == contents.size;
    return fclose(out) == 0 && written;
}

static mode_t mode_of_new_file(void) {
    mode_t mask = umask(0);
    umask(mask);
    return DEFFILEMODE & ~mask;
}

static bool replace(const char *path, mode_t mode, Bytes contents) {
    char temporary[PATH_MAX + sizeof ".XXXXXX"];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    int descriptor = mkstemp(temporary);
    if (descriptor < 0)
        return false;
    if (fchmod(descriptor, mode) == 0 && write_and_close(fdopen(descriptor, "wb"), contents) &&
        rename(temporary, path) == 0)
        return true;
    int cause = errno;
    unlink(temporary);
    errno = cause;
    return false;
}

void cli_write_file(const char *path, Bytes contents) {
    if (!path || strcmp(path, "-") == 0) {
        fwrite(contents.data, 1, contents.size, stdout);
        return;
    }
    signal(SIGXFSZ, SIG_IGN);
    struct stat old;
    char resolved[PATH_MAX];
    bool written;
    if (stat(path, &old) != 0)
        written = replace(path, mode_of_new_file(), contents);
    else if (S_ISREG(old.st_mode) && realpath(path, resolved))
        written = replace(resolved, old.st_mode & ALLPERMS, contents);
    else
        written = write_and_close(fopen(path, "wb"), contents);
    if (!written)
        cli_fail("cannot write %s: %s", path, strerror(errno));
}
