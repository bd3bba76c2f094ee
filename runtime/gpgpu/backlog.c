/* Bounds the time that a batch spends queued in the kernel. i915 cancels a request 20 s after its
 * submission, and before Gen8 its heartbeat queues behind all batches and allows them 2.5 s. */
#include "runtime/gpgpu/backlog.h"

#include "runtime/gpgpu/thread.h"

enum {
    BACKLOG_NANOSECONDS = 100000000,
    /* Two batches fit, so that the GPU need not idle between them. A kernel that has never run
     * counts as one. */
    BATCH_NANOSECONDS = BACKLOG_NANOSECONDS / 2,
    /* New arguments may make a kernel far slower, so none is taken to be quicker than this. */
    LEAST_NANOSECONDS = BATCH_NANOSECONDS / BATCH_MAX_WALKERS,
};

Piece backlog_plan(const Gpu *gpu, Launch *launch, uint32_t next[3]) {
    uint32_t wave = gpu_thread_count(gpu) / launch_group_threads(launch);
    uint64_t wave_nanoseconds = launch->kernel->wave_nanoseconds;
    for (unsigned axis = 0; axis < 3; axis++)
        next[axis] = launch->next_group[axis];
    Piece piece = {launch,
                   .groups = range_take_box(&launch->range, next, LAUNCH_BATCH_WAVES * wave)};
    piece.waves = (piece.groups.count + wave - 1) / wave;
    piece.nanoseconds = wave_nanoseconds ? wave_nanoseconds * piece.waves : BATCH_NANOSECONDS;
    if (piece.nanoseconds < LEAST_NANOSECONDS)
        piece.nanoseconds = LEAST_NANOSECONDS;
    return piece;
}

bool backlog_has_room(const Backlog *backlog, const Piece *piece) {
    uint64_t batches = backlog->submitted - backlog->finished;
    return batches == 0 || (batches < BACKLOG_BATCHES &&
                            backlog->nanoseconds + piece->nanoseconds <= BACKLOG_NANOSECONDS);
}

bool backlog_may_join(const Backlog *backlog, const Submission *open, const Piece *piece) {
    uint64_t nanoseconds = open->nanoseconds + piece->nanoseconds;
    return open->waves + piece->waves <= LAUNCH_BATCH_WAVES && nanoseconds <= BATCH_NANOSECONDS &&
           backlog->nanoseconds + nanoseconds <= BACKLOG_NANOSECONDS;
}

static uint64_t nanoseconds_between(uint64_t start, uint64_t end, const Gpu *gpu) {
    uint64_t ticks = (end - start) % ((uint64_t)1 << GEN_TIMESTAMP_BITS);
    return (uint64_t)((double)ticks * 1e9 / gpu->timestamp_hz);
}

/* The GPU's clock gives only durations. A batch is taken to start as soon as it could have. */
unsigned backlog_read_report(Backlog *backlog, const Submission *submission) {
    const GpuBuffer *buffer = submission->buffers.report;
    const uint64_t *marks = ((const BatchReport *)buffer->pages)->marks;
    uint64_t now = thread_now(), before = marks[0];
    if (backlog->free_time < submission->time)
        backlog->free_time = submission->time;
    for (unsigned i = 0; i < submission->count; i++) {
        uint64_t after = marks[i + 1];
        if (after == UNFINISHED)
            return i;
        uint64_t duration = nanoseconds_between(before, after, buffer->gpu);
        before = after;
        Launch *launch = submission->pieces[i].launch;
        launch->kernel->wave_nanoseconds = duration / submission->pieces[i].waves + 1;
        if (launch->start == 0)
            launch->start = backlog->free_time;
        launch->end = backlog->free_time + duration < now ? backlog->free_time + duration : now;
        backlog->free_time = launch->end;
    }
    return submission->count;
}
