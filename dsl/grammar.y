// The grammar of the rule language. A line end parts statements as `;` does; parse.c drops it
// where a statement plainly goes on, and tells CALL from OPEN and CELL from BAR.

%name RuleParser
%token_prefix TOKEN_
%token_type {Token}
%default_type {Expr *}
%extra_argument {DeclList *declarations}
%stack_size 1000

%include {
#include "dsl/build.h"
#include "generated/dsl/grammar.h"
#pragma GCC diagnostic ignored "-Wmissing-prototypes"
#pragma GCC diagnostic ignored "-Wtype-limits"
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wunused-variable"
}

%syntax_error {
    static const struct { int kind; const char *name; } hints[] = {
        {TOKEN_INTEGER, "an expression"}, {TOKEN_CLOSE, "`)`"}, {TOKEN_CLOSE_INDEX, "`]`"},
        {TOKEN_ARROW, "`=>`"}, {TOKEN_THEN, "`then`"}, {TOKEN_ELSE, "`else`"},
        {TOKEN_NAME, "a name"}, {TOKEN_NEWLINE, "the end of the line"},
        {TOKEN_CLOSE_BLOCK, "`}`"}, {TOKEN_OPEN_BLOCK, "`{`"}, {TOKEN_CALL, "`(`"},
        {TOKEN_COLON, "`:`"}, {TOKEN_EQUALS, "`=`"}, {TOKEN_IN, "`in`"}};
    for (unsigned i = 0; i < COUNT(hints); i++)
        if (yy_find_shift_action(hints[i].kind, yypParser->yytos->stateno) != YY_ERROR_ACTION)
            fail_syntax(TOKEN, hints[i].name);
    fail_syntax(TOKEN, "");
}
%stack_overflow { fail_nesting(); }

// These are names wherever the keyword could not stand.
%fallback NAME TYPE DEF OP INSN RULE REWRITE KNOWN TABLE FOR AT SEND.
%token SEMICOLON.

%nonassoc ITEM.
%left COLON.
%left OR.
%left AND.
%right NOT.
%nonassoc COMPARE IN.
%left AS.
%left BAR.
%left CARET.
%left AMPERSAND.
%left SHIFT.
%left PLUS MINUS.
%left TIMES.
%right TILDE ONCE CONST.
%left DOT CALL OPEN_INDEX.

file ::= declarations(D). { EACH (decl, D) PUSH(*declarations, *decl); }

%type declarations {DeclList}
declarations(L) ::= . { L = (DeclList){0}; }
declarations(L) ::= declarations(L) NEWLINE.
declarations(L) ::= declarations(L) declaration(D) NEWLINE. { PUSH(L, D); }

// Declarations

%type declaration {Decl *}
declaration(D) ::= TYPE(K) name(N) EQUALS expr(V). {
    D = NEW(Decl, DECL_TYPE, span_join(K.span, V->span), N, .value = V);
}
declaration(D) ::= DEF(K) name(N) def_parameters(P) EQUALS value(V). {
    D = NEW(Decl, DECL_DEF, span_join(K.span, V->span), N, .parameters = P, .value = V);
}
declaration(D) ::= OP signature(S) clauses(C). { D = S; D->kind = DECL_OP; D->clauses = C; }
declaration(D) ::= OP signature(S) EQUALS value(V) clauses(C). {
    D = S; D->kind = DECL_OP; D->value = V; D->clauses = C;
}
declaration(D) ::= INSN signature(S) body(B). { D = S; D->kind = DECL_INSN; D->clauses = B; }
declaration(D) ::= RULE|REWRITE|KNOWN(K) pattern(P) guard(G) ARROW value(V) clauses(C). {
    DeclKind kind = K.kind == TOKEN_RULE ? DECL_RULE : K.kind == TOKEN_KNOWN ? DECL_KNOWN : DECL_REWRITE;
    D = NEW(Decl, kind, span_join(K.span, V->span), .pattern = P, .guard = G, .value = V,
            .clauses = C);
}
declaration(D) ::= TABLE(K) name(N) OPEN_BLOCK rows(R) CLOSE_BLOCK. {
    D = NEW(Decl, DECL_TABLE, span_join(K.span, N->span), N, .rows = R);
}
declaration(D) ::= FOR(K) name(N) IN term(V) OPEN_BLOCK declarations(B) CLOSE_BLOCK. {
    D = NEW(Decl, DECL_FOR, span_join(K.span, V->span), N, .value = V, .body = B);
}
declaration(D) ::= description(S). { D = NEW(Decl, DECL_DESCRIPTION, S->span, .description = S); }

pattern(P) ::= term(P).
pattern(P) ::= name(N) EQUALS(O) term(V). { P = build_binary(N, O, V); }

%type signature {Decl *}
signature(D) ::= name(N) variant(V) CALL parameters(P) CLOSE(C) result(R). {
    D = NEW(Decl, .span = span_join(N->span, R ? R->span : C.span), .name = N, .variant = V,
            .parameters = P, .result = R);
}
result(R) ::= . { R = NULL; }
result(R) ::= COLON term(T). { R = T; }

%type variant {Parameter}
variant(V) ::= . { V = (Parameter){0}; }
variant(V) ::= OPEN_INDEX parameter(P) CLOSE_INDEX. { V = P; }

%type def_parameters {ParameterList}
def_parameters(L) ::= . { L = (ParameterList){0}; }
def_parameters(L) ::= CALL parameter_list(P) CLOSE. { L = P; }

%type parameters {ParameterList}
parameters(L) ::= . { L = (ParameterList){0}; }
parameters(L) ::= parameter_list(L).

%type parameter_list {ParameterList}
parameter_list(L) ::= parameter(P). { L = (ParameterList){0}; PUSH(L, P); }
parameter_list(L) ::= parameter_list(L) COMMA parameter(P). { PUSH(L, P); }

%type parameter {Parameter}
parameter(P) ::= name(N). { P = (Parameter){.name = N}; }
parameter(P) ::= name(N) COLON words(W) guard(G). { P = build_parameter(N, W, G); }
parameter(P) ::= NAME(W) parameter(R). { P = build_property(W, R); }
parameter(P) ::= CONST(W) parameter(R). { P = build_property(W, R); }

%type clauses {StatementList}
clauses(L) ::= . { L = (StatementList){0}; }
clauses(L) ::= clauses(L) COMMA NAME(W). { PUSH(L, build_statement(W, (ExprList){0}, NULL)); }
clauses(L) ::= clauses(L) COMMA NAME(W) words(I). { PUSH(L, build_statement(W, I, NULL)); }
clauses(L) ::= clauses(L) COMMA IF(W) term(G). { PUSH(L, build_statement(W, (ExprList){0}, G)); }

guard(G) ::= . { G = NULL; }
guard(G) ::= IF term(T). { G = T; }

// Tables

%type rows {RowList}
rows(L) ::= . { L = (RowList){0}; }
rows(L) ::= rows(L) NEWLINE.
rows(L) ::= rows(L) row(R) NEWLINE. { PUSH(L, R); }

%type row {ExprList}
row(R) ::= cell(C). { R = expr_list_of(C); }
row(R) ::= row(R) CELL cell(C). { PUSH(R, C); }
row(R) ::= row(R) CELL(B). { PUSH(R, NEW(Expr, EXPR_WORDS, B.span)); }

cell(C) ::= words(W). { C = build_cell(W); }
cell(C) ::= conditional(C).

%type words {ExprList}
words(L) ::= term(T). [ITEM] { L = expr_list_of(T); }
words(L) ::= words(L) term(T). [ITEM] { PUSH(L, T); }

// Statements

%type body {StatementList}
body(B) ::= OPEN_BLOCK statements(S) CLOSE_BLOCK. { B = S; }

%type statements {StatementList}
statements(L) ::= . { L = (StatementList){0}; }
statements(L) ::= statements(L) NEWLINE.
statements(L) ::= statements(L) statement(S) NEWLINE. { PUSH(L, S); }

%type statement {Statement *}
statement(S) ::= description(S).
statement(S) ::= NAME(N) EQUALS expr(V). { S = build_assignment(build_name(N), V); }
statement(S) ::= IF(W) term(G). { S = build_statement(W, (ExprList){0}, G); }
statement(S) ::= IF(W) term(G) body(B). { S = build_statement(W, (ExprList){0}, G); S->body = B; }

%type description {Statement *}
description(S) ::= head(S).
description(S) ::= head(S) body(B). { S->body = B; }

%type head {Statement *}
head(S) ::= NAME(W) guard(G). { S = build_statement(W, (ExprList){0}, G); }
head(S) ::= NAME(W) items(I) guard(G). { S = build_statement(W, I, G); }

%type items {ExprList}
items(L) ::= item(I). { L = expr_list_of(I); }
items(L) ::= items(L) item(I). { PUSH(L, I); }
items(L) ::= items(L) COMMA item(I). { PUSH(L, I); }

item(I) ::= term(I). [ITEM]
item(I) ::= term(A) EQUALS(O) term(B). [ITEM] { I = build_binary(A, O, B); }

// Expressions

value(V) ::= expr(V).
value(V) ::= OPEN_BLOCK(O) bindings(B) expr(E) line_ends CLOSE_BLOCK(C). {
    V = build_block(O, B, E, C);
}

%type bindings {StatementList}
bindings(L) ::= . { L = (StatementList){0}; }
bindings(L) ::= bindings(L) NEWLINE.
bindings(L) ::= bindings(L) term(N) EQUALS expr(V) NEWLINE. { PUSH(L, build_assignment(N, V)); }

line_ends ::= NEWLINE.
line_ends ::= line_ends NEWLINE.

expr(E) ::= term(E).
expr(E) ::= conditional(E).
expr(E) ::= term(A) AT(O) term(B). { E = build_binary(A, O, B); }
expr(E) ::= SEND(O) term(A). { E = build_unary(O, A); }
conditional(E) ::= IF(K) term(C) THEN value(A) ELSE value(B). { E = build_if(K, C, A, B); }

term(E) ::= name(E).
term(E) ::= INTEGER(T). { E = build_integer(T); }
term(E) ::= REAL(T). { E = build_real(T); }
term(E) ::= STRING(T). { E = build_string(T); }
term(E) ::= OPEN(O) list(L) CLOSE(C). { E = build_group(O, L, C); }
term(E) ::= term(B) DOT NAME(N). { E = build_member(B, N); }
term(E) ::= term(B) CALL CLOSE(C). { E = build_application(EXPR_CALL, B, (ExprList){0}, C); }
term(E) ::= term(B) CALL list(L) CLOSE(C). { E = build_application(EXPR_CALL, B, L, C); }
term(E) ::= term(B) OPEN_INDEX list(L) CLOSE_INDEX(C). {
    E = build_application(EXPR_INDEX, B, L, C);
}
term(E) ::= MINUS|TILDE|ONCE|CONST(O) term(A). [TILDE] { E = build_unary(O, A); }
term(E) ::= NOT(O) term(A). { E = build_unary(O, A); }
term(E) ::= term(A) TIMES(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) PLUS|MINUS(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) SHIFT(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) AMPERSAND(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) CARET(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) BAR(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) AS(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) COMPARE|IN(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) AND(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) OR(O) term(B). { E = build_binary(A, O, B); }
term(E) ::= term(A) COLON(O) term(B). { E = build_binary(A, O, B); }

%type list {ExprList}
list(L) ::= argument(E). { L = expr_list_of(E); }
list(L) ::= list(L) COMMA argument(E). { PUSH(L, E); }

argument(E) ::= expr(E).
argument(E) ::= name(N) EQUALS(O) expr(V). { E = build_binary(N, O, V); }

name(N) ::= NAME(T). { N = build_name(T); }
