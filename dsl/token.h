/* Tokens, and the lexer that finds them. Their kinds are Lemon's, in generated/dsl/grammar.h. */
#ifndef DSL_TOKEN_H
#define DSL_TOKEN_H

#include "dsl/source.h"

enum { TOKEN_END = 0, TOKEN_COMMENT = -1 };

typedef struct {
    int kind;
    Span span;
} Token;

/* The first token at or after `offset`. Ends the program at a character that starts none. */
Token lex_token(const Source *source, unsigned offset);

#endif
