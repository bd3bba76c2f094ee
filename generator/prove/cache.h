/* The keys of questions that came out as hoped. A cache that cannot be used only costs time. */
#ifndef GENERATOR_PROVE_CACHE_H
#define GENERATOR_PROVE_CACHE_H

#include "generator/term/term.h"

typedef LIST(Bits) KeyList;

/* Changes with the prover's source and with Z3. */
const char *cache_version(void);

/* `directory` may be NULL, for no cache. */
KeyList cache_read(const char *directory);
bool cache_holds(KeyList keys, Bits key);
void cache_add(const char *directory, KeyList keys);

#endif
