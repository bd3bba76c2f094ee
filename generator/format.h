/* `rulec fmt`: the one layout of rule files. */
#ifndef GENERATOR_FORMAT_H
#define GENERATOR_FORMAT_H

#include <stdbool.h>

/* Rewrites the files, or with `check` only names those that would change. Returns the exit
 * status. */
int format_files(char **paths, int count, bool check);

#endif
