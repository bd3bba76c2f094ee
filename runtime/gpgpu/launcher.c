/* The thread that gathers launches into batches, and the waits for those. The functions that are
 * static hold the launcher's lock, but give it up while they write a batch or wait. */
#include "runtime/gpgpu/launcher.h"

#include "runtime/gpgpu/thread.h"

#include <string.h>

/* A launch waits this long for others to share its batch, unless something wants it sooner. */
enum { LINGER_NANOSECONDS = 250000 };

void launcher_start(Launcher *launcher, Gpu *gpu) {
    *launcher = (Launcher){.batch = {gpu, gpu->device->target}};
    TAILQ_INIT(&launcher->pending);
    pthread_mutex_init(&launcher->lock, NULL);
    pthread_cond_init(&launcher->wake, NULL);
    pthread_cond_init(&launcher->awaited, NULL);
}

void launcher_stop(Launcher *launcher) {
    pthread_mutex_lock(&launcher->lock);
    launcher->is_closing = true;
    pthread_cond_signal(&launcher->wake);
    pthread_mutex_unlock(&launcher->lock);
    if (launcher->has_thread)
        pthread_join(launcher->thread, NULL);
    for (unsigned i = 0; i < BACKLOG_BATCHES; i++)
        batch_release(&launcher->backlog.ring[i].buffers);
    batch_free(&launcher->batch);
    pthread_cond_destroy(&launcher->awaited);
    pthread_cond_destroy(&launcher->wake);
    pthread_mutex_destroy(&launcher->lock);
}

/* Ending */

static void tell_waiter(const Launch *launch) {
    if (launch->waiter)
        pthread_cond_signal(launch->waiter);
}

static void remove_pending(Launcher *launcher, Launch *launch) {
    TAILQ_REMOVE(&launcher->pending, launch, link);
    launcher->pending_count--;
    launch->is_pending = false;
}

/* What its owner has added since would work on results that are missing. */
static void fail(Launcher *launcher, Launch *failed, const GpuError *error) {
    if (failed->has_failed)
        return;
    failed->has_failed = true;
    failed->failure = strdup(error->text);
    for (Launch *launch = TAILQ_FIRST(&launcher->pending), *next; launch; launch = next) {
        next = TAILQ_NEXT(launch, link);
        if (launch->owner == failed->owner) {
            remove_pending(launcher, launch);
            launch->has_failed = true;
            tell_waiter(launch);
        }
    }
}

/* The first `run_count` ran. The error is the next one's. */
static void end_pieces(Launcher *launcher, const Piece *pieces, unsigned count, unsigned run_count,
                       const GpuError *error) {
    if (run_count < count)
        fail(launcher, pieces[run_count].launch, error);
    for (unsigned i = 0; i < count; i++) {
        pieces[i].launch->has_failed |= i >= run_count;
        pieces[i].launch->unfinished_batches--;
        tell_waiter(pieces[i].launch);
    }
}

/* May return early, if another thread is at it. */
static void finish_oldest(Launcher *launcher) {
    if (launcher->is_awaiting_gpu) {
        pthread_cond_wait(&launcher->awaited, &launcher->lock);
        return;
    }
    const GpuOperations *operations = launcher->batch.gpu->operations;
    Backlog *backlog = &launcher->backlog;
    Submission *oldest = backlog_at(backlog, backlog->finished);
    GpuError error;
    launcher->is_awaiting_gpu = true;
    pthread_mutex_unlock(&launcher->lock);
    bool is_faulty = false;
    bool has_stopped = operations->wait(oldest->buffers.commands, &is_faulty, &error);
    pthread_mutex_lock(&launcher->lock);
    launcher->is_awaiting_gpu = false;
    pthread_cond_broadcast(&launcher->awaited);

    unsigned run_count = has_stopped ? backlog_read_report(backlog, oldest) : 0;
    if (is_faulty && run_count == oldest->count)
        run_count--;
    if (!has_stopped)
        batch_release(&oldest->buffers); /* the GPU may still be using them */
    else if (run_count < oldest->count)
        operations->recover(oldest->buffers.commands, &error);
    end_pieces(launcher, oldest->pieces, oldest->count, run_count, &error);
    backlog->nanoseconds -= oldest->nanoseconds;
    backlog->finished++;
}

void launcher_wait(Launcher *launcher, Launch *launch) {
    pthread_cond_t changed = PTHREAD_COND_INITIALIZER;
    pthread_mutex_lock(&launcher->lock);
    launch->waiter = &changed;
    while (launch->is_pending || launch->unfinished_batches > 0) {
        if (launch->awaited_batch > launcher->backlog.finished)
            finish_oldest(launcher);
        else
            pthread_cond_wait(&changed, &launcher->lock);
    }
    launch->waiter = NULL;
    pthread_mutex_unlock(&launcher->lock);
    pthread_cond_destroy(&changed);
}

/* Submitting */

/* The later pieces of a launch have batches to themselves, whose buffers can all stay in place. */
static bool may_join(const Launcher *launcher, const Submission *open, const Piece *piece) {
    const Piece *last = &open->pieces[open->count - 1];
    return !launcher->batch.draft.pins && piece->launch != last->launch &&
           piece->launch->owner == last->launch->owner &&
           backlog_may_join(&launcher->backlog, open, piece) &&
           batch_has_room(&launcher->batch, piece->launch);
}

static bool take_piece(Launcher *launcher, const Submission *open, Piece *piece) {
    Launch *launch = TAILQ_FIRST(&launcher->pending);
    if (!launch)
        return false;
    uint32_t next[3];
    *piece = backlog_plan(launcher->batch.gpu, launch, next);
    if (open->count > 0 && !may_join(launcher, open, piece))
        return false;
    memcpy(launch->next_group, next, sizeof next);
    launch->unfinished_batches++;
    if (next[2] == range_group_count(&launch->range, 2))
        remove_pending(launcher, launch);
    return true;
}

static void fill(Launcher *launcher, Submission *open) {
    Piece piece;
    GpuError error;
    launcher->batch.buffers = &open->buffers;
    open->count = open->waves = open->nanoseconds = 0;
    while (take_piece(launcher, open, &piece)) {
        pthread_mutex_unlock(&launcher->lock);
        bool is_added = batch_add(&launcher->batch, piece.launch, piece.groups, &error);
        pthread_mutex_lock(&launcher->lock);
        if (!is_added) {
            end_pieces(launcher, &piece, 1, 0, &error);
            return;
        }
        open->pieces[open->count++] = piece;
        open->waves += piece.waves;
        open->nanoseconds += piece.nanoseconds;
    }
}

static void submit(Launcher *launcher) {
    Backlog *backlog = &launcher->backlog;
    Submission *open = backlog_at(backlog, backlog->submitted);
    fill(launcher, open);
    GpuError error;
    open->time = thread_now();
    pthread_mutex_unlock(&launcher->lock);
    bool is_queued = open->count > 0 && batch_execute(&launcher->batch, &error);
    batch_clear(&launcher->batch);
    if (!is_queued) /* libdrm refuses a buffer for good once it has lacked memory for it */
        batch_release(&open->buffers);
    pthread_mutex_lock(&launcher->lock);
    if (!is_queued) {
        end_pieces(launcher, open->pieces, open->count, 0, &error);
        return;
    }
    backlog->submitted++;
    backlog->nanoseconds += open->nanoseconds;
    for (unsigned i = 0; i < open->count; i++) {
        Launch *launch = open->pieces[i].launch;
        LoadedVariables *fixed = launch_fixed_variables(launch);
        const GpuBuffer *strings = fixed ? fixed->buffer : launch->kernel->constant_data;
        launch->strings_address = strings ? strings->address : 0;
        if (fixed)
            fixed->is_placed = true;
        launch->awaited_batch = backlog->submitted;
        tell_waiter(launch);
    }
}

static void step(Launcher *launcher) {
    Launch *first = TAILQ_FIRST(&launcher->pending);
    if (!first) {
        pthread_cond_wait(&launcher->wake, &launcher->lock);
        return;
    }
    if (launcher->deadline) {
        if (!thread_wait_until(&launcher->wake, &launcher->lock, launcher->deadline))
            launcher->deadline = 0;
        return;
    }
    uint32_t next[3];
    Piece piece = backlog_plan(launcher->batch.gpu, first, next);
    if (backlog_has_room(&launcher->backlog, &piece))
        submit(launcher);
    else
        finish_oldest(launcher);
}

static void *work(void *argument) {
    Launcher *launcher = argument;
    pthread_mutex_lock(&launcher->lock);
    while (!launcher->is_closing)
        step(launcher);
    pthread_mutex_unlock(&launcher->lock);
    return NULL;
}

static void stop_lingering(Launcher *launcher) {
    if (launcher->deadline)
        pthread_cond_signal(&launcher->wake);
    launcher->deadline = 0;
}

void launcher_add(Launcher *launcher, Launch *launches, size_t count) {
    pthread_mutex_lock(&launcher->lock);
    if (launcher->pending_count == 0) {
        launcher->deadline = thread_now() + LINGER_NANOSECONDS;
        pthread_cond_signal(&launcher->wake);
    }
    for (size_t i = 0; i < count; i++) {
        launches[i].is_pending = true;
        TAILQ_INSERT_TAIL(&launcher->pending, &launches[i], link);
    }
    launcher->pending_count += count;
    if (launcher->pending_count >= BATCH_MAX_WALKERS)
        stop_lingering(launcher);
    if (!launcher->has_thread)
        launcher->has_thread = thread_spawn(&launcher->thread, work, launcher);
    if (!launcher->has_thread)
        fail(launcher, launches, &(GpuError){"cannot start the thread that submits batches"});
    pthread_mutex_unlock(&launcher->lock);
}

void launcher_flush(Launcher *launcher) {
    pthread_mutex_lock(&launcher->lock);
    stop_lingering(launcher);
    pthread_mutex_unlock(&launcher->lock);
}

bool launcher_run(Launcher *launcher, Launch *launches, size_t count, GpuError *error) {
    for (size_t i = 0; i < count; i++)
        launches[i].owner = (uintptr_t)launches;
    launcher_add(launcher, launches, count);
    launcher_flush(launcher);
    bool has_run = true;
    for (size_t i = 0; i < count; i++) {
        launcher_wait(launcher, &launches[i]);
        if (has_run && launches[i].has_failed)
            has_run = gpu_fail(error, "%s", launches[i].failure ? launches[i].failure : "lost");
        launch_release(&launches[i]);
    }
    return has_run;
}
