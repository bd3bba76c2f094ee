/* Which updates can be sent as one. rulec has proved it.
 * Written by `make regen` from rules/: do not edit. */
#include "backend/ir/rewrite.h"

const IrJoin ir_joins[] = {
    {IR_UPDATE_BIT_AND, IR_UPDATE_BIT_AND, IR_AND, IR_AND},
    {IR_UPDATE_BIT_OR, IR_UPDATE_BIT_OR, IR_OR, IR_OR},
    {IR_UPDATE_BIT_XOR, IR_UPDATE_BIT_XOR, IR_XOR, IR_XOR},
    {IR_UPDATE_ADD, IR_UPDATE_ADD, IR_ADD, IR_ADD},
    {IR_UPDATE_INC, IR_UPDATE_ADD, IR_ADD, IR_ADD},
    {IR_UPDATE_SUB, IR_UPDATE_SUB, IR_ADD, IR_SUB},
    {IR_UPDATE_DEC, IR_UPDATE_SUB, IR_ADD, IR_SUB},
    {IR_UPDATE_IMAX, IR_UPDATE_IMAX, IR_SMAX, IR_SMAX},
    {IR_UPDATE_IMIN, IR_UPDATE_IMIN, IR_SMIN, IR_SMIN},
    {IR_UPDATE_UMAX, IR_UPDATE_UMAX, IR_UMAX, IR_UMAX},
    {IR_UPDATE_UMIN, IR_UPDATE_UMIN, IR_UMIN, IR_UMIN},
    {IR_OP_COUNT},
};
