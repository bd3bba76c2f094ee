/* What piglit's program/build/include-directories expects to find through `-I .`. */
#define BUILD_OPT 1
