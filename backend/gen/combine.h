/* Reductions and scans. A MIR_COMBINE has the opcode and condition of the instruction that joins
 * two lanes, the type of that as its result's, and a Combining as its function. */
#ifndef BACKEND_GEN_COMBINE_H
#define BACKEND_GEN_COMBINE_H

typedef enum Combining { COMBINE_ALL, COMBINE_CLUSTERS, COMBINE_UP_TO, COMBINE_BEFORE } Combining;

/* Its sources. The last two are immediates; the size is that of a cluster. */
enum { COMBINE_VALUE, COMBINE_NEUTRAL, COMBINE_SIZE, COMBINE_SOURCES };

#endif
