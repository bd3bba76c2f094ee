/* Copies, fills and compares boxes of bytes, on the CPU, whose memory the GPU shares. */
#include "runtime/api/memory.h"

#include <string.h>

/* Rows are numbered through all slices. */
static uint8_t *row_start(View view, const size_t extent[3], size_t row) {
    return view.start + row / extent[1] * view.slice_pitch + row % extent[1] * view.row_pitch;
}

void view_copy(View to, View from, const size_t extent[3]) {
    if (to.start == from.start && to.row_pitch == from.row_pitch &&
        to.slice_pitch == from.slice_pitch)
        return;
    for (size_t row = 0; row < extent[1] * extent[2]; row++)
        memmove(row_start(to, extent, row), row_start(from, extent, row), extent[0]);
}

void view_fill(View view, const size_t extent[3], const void *pattern, size_t pattern_size) {
    memcpy(view.start, pattern, pattern_size);
    for (size_t done = pattern_size; done < extent[0]; done *= 2)
        memcpy(view.start + done, view.start, done < extent[0] - done ? done : extent[0] - done);
    for (size_t row = 1; row < extent[1] * extent[2]; row++)
        memcpy(row_start(view, extent, row), view.start, extent[0]);
}

/* The rows of each lie in ascending order, so one merging pass finds any pair that meets. */
bool views_overlap(View left, View right, const size_t extent[3]) {
    if (left.memory->buffer != right.memory->buffer)
        return false;
    size_t rows = extent[1] * extent[2];
    for (size_t i = 0, j = 0; i < rows && j < rows;) {
        const uint8_t *left_row = row_start(left, extent, i);
        const uint8_t *right_row = row_start(right, extent, j);
        if (left_row + extent[0] <= right_row)
            i++;
        else if (right_row + extent[0] <= left_row)
            j++;
        else
            return true;
    }
    return false;
}
