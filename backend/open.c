/* Opens the compiler's library on first use, so that only those who compile pay for LLVM. */
#include "backend/compiler.h"

#include <dlfcn.h>
#include <limits.h>
#include <link.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static pthread_once_t once = PTHREAD_ONCE_INIT;
static const Compiler *compiler;
static char failure[PATH_MAX + 256];
static char library_path[PATH_MAX + sizeof COMPILER_LIBRARY];

/* Runs at load time, because the loader may know this code by a relative path, and the host may
 * change its directory later. */
__attribute__((constructor)) static void locate_library(void) {
    Dl_info info;
    struct link_map *map = NULL;
    char self[PATH_MAX];
    bool in_library = dladdr1(&once, &info, (void **)&map, RTLD_DL_LINKMAP) && map->l_name[0];
    if (!realpath(in_library ? info.dli_fname : "/proc/self/exe", self))
        return;
    snprintf(library_path, sizeof library_path, "%.*s/%s", (int)(strrchr(self, '/') - self), self,
             COMPILER_LIBRARY);
}

static void open_library(void) {
    void *library =
        dlopen(library_path[0] ? library_path : COMPILER_LIBRARY, RTLD_LAZY | RTLD_LOCAL);
    const Compiler *found = library ? dlsym(library, COMPILER_SYMBOL) : NULL;
    if (!found)
        snprintf(failure, sizeof failure, "cannot load the compiler: %s", dlerror());
    else if (strcmp(found->build_id, compiler_build_id) != 0)
        snprintf(failure, sizeof failure, "%s belongs to another build of Cruller", library_path);
    else
        compiler = found;
}

const Compiler *compiler_open(const char **reason) {
    pthread_once(&once, open_library);
    if (!compiler)
        *reason = failure;
    return compiler;
}
