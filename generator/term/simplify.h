/* The identities that term_make applies. */
#ifndef GENERATOR_TERM_SIMPLIFY_H
#define GENERATOR_TERM_SIMPLIFY_H

#include "generator/term/term.h"

/* A simpler term with the same value, or NULL. */
const Term *term_simplify(const Term *term);

#endif
