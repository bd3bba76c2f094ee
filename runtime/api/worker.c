/* The thread behind each queue. It takes commands in the order in which they started, does what
 * they have for the CPU, waits for their launches, and ends them. */
#include "runtime/api/queue.h"

#include "runtime/gpgpu/thread.h"

#include <stdlib.h>

enum {
    LONG_QUEUE = 1024,  /* an application this far ahead is slowed down, to bound memory */
    PAUSE_NS = 50000000 /* for this long at most, since a callback may be waiting for it */
};

/* As it is in a callback. */
static _Thread_local bool is_on_worker;
static _Thread_local cl_event ending_event;

cl_event worker_ending_event(void) {
    return ending_event;
}

void worker_throttle(cl_command_queue queue) {
    if (queue->length <= LONG_QUEUE || queue->is_idle || is_on_worker)
        return;
    queue->has_paused = true;
    thread_wait_until(&queue->context->changed, &queue->context->lock, thread_now() + PAUSE_NS);
}

void worker_discard(Command *command) {
    for (uint32_t i = 0; i < command->launch_count; i++)
        launch_release(&command->launches[i]);
    if (command->operations->discard)
        command->operations->discard(command);
    for (cl_uint i = 0; i < command->dependency_count; i++)
        object_drop(command->dependencies[i].event);
    free(command->dependencies);
}

/* How a command went. */
typedef struct Outcome {
    cl_int status;
    bool is_device_failure; /* its own, or one that it was behind */
    cl_ulong start, end;
} Outcome;

static void fail(const Command *command, const char *cause, Outcome *outcome) {
    cl_context context = command->event->context;
    if (cause && command->name)
        context_report(context, "kernel %s: %s", command->name, cause);
    else if (cause)
        context_report(context, "%s", cause);
    if (outcome->status == CL_COMPLETE)
        outcome->status = CL_OUT_OF_RESOURCES;
    outcome->is_device_failure = true;
}

/* Those of other queues have started, so they end soon. The caller holds the context's lock. */
static Outcome await_dependencies(const Command *command) {
    cl_ulong start = command->event->times[CL_SUBMITTED];
    bool is_behind_failure = false;
    for (cl_uint i = 0; i < command->dependency_count; i++) {
        cl_event event = command->dependencies[i].event;
        event_await(event);
        is_behind_failure |= event->failure != 0;
        if (start < event->times[CL_COMPLETE])
            start = event->times[CL_COMPLETE];
    }
    if (start < command->event->queue->last_end)
        start = command->event->queue->last_end;
    cl_int status = schedule_foresee(command);
    return (Outcome){status, is_behind_failure || status == CL_OUT_OF_RESOURCES, start, start};
}

static void run(Command *command, Outcome *outcome) {
    cl_context context = command->event->context;
    GpuError error;
    outcome->start = thread_now();
    bool has_run = command->operations->run(command, &error);
    outcome->end = thread_now();
    if (!has_run) {
        fail(command, error.text, outcome);
    } else if (command->launch_count > 0) {
        pthread_mutex_lock(&context->lock);
        schedule_launch(command);
        pthread_mutex_unlock(&context->lock);
    }
}

static void await_launches(Command *command, Outcome *outcome) {
    for (uint32_t i = 0; i < command->launch_count; i++) {
        Launch *launch = &command->launches[i];
        launcher_wait(queue_launcher(command->event->queue), launch);
        if (launch->has_failed)
            fail(command, launch->failure, outcome);
        if (i == 0 && !command->operations->run && outcome->start < launch->start)
            outcome->start = launch->start;
        outcome->end = launch->end > outcome->start ? launch->end : outcome->start;
    }
}

static void perform(Command *command, Outcome *outcome) {
    const CommandOperations *operations = command->operations;
    GpuError error;
    if (outcome->status == CL_COMPLETE)
        event_advance(command->event, CL_RUNNING);
    if (outcome->status == CL_COMPLETE && operations->run)
        run(command, outcome);
    if (command->is_launched)
        await_launches(command, outcome);
    if (outcome->status == CL_COMPLETE && operations->conclude &&
        !operations->conclude(command, &error))
        fail(command, error.text, outcome);
}

/* What the command held is released first, so that the application finds it free once it has
 * waited. */
static void end(Command *command, const Outcome *outcome) {
    cl_event event = ending_event = command->event;
    worker_discard(command);
    ending_event = NULL;
    pthread_mutex_lock(&event->context->lock);
    if (outcome->is_device_failure)
        schedule_fail(command);
    event->times[CL_RUNNING] = outcome->start;
    event->times[CL_COMPLETE] = event->queue->last_end = outcome->end;
    event_advance_and_unlock(event, outcome->status);
    free(command);
    object_drop(event);
}

static void end_pause(cl_command_queue queue) {
    if (queue->has_paused)
        pthread_cond_broadcast(&queue->context->changed);
    queue->has_paused = false;
}

/* NULL if the queue is being destroyed. The caller holds the context's lock. */
static Command *take(cl_command_queue queue) {
    while (STAILQ_EMPTY(&queue->started) && !queue->is_closing) {
        queue->is_idle = true;
        end_pause(queue);
        pthread_cond_wait(&queue->wake, &queue->context->lock);
    }
    Command *command = STAILQ_FIRST(&queue->started);
    if (command)
        STAILQ_REMOVE_HEAD(&queue->started, link);
    return command;
}

/* Returns false when the queue is being destroyed, or is gone. */
static bool step(cl_command_queue queue) {
    cl_context context = queue->context;
    pthread_mutex_lock(&context->lock);
    Command *command = take(queue);
    Outcome outcome = command ? await_dependencies(command) : (Outcome){0};
    pthread_mutex_unlock(&context->lock);
    if (!command)
        return false;

    object_hold(queue); /* so far the command's event has held it */
    perform(command, &outcome);
    end(command, &outcome);
    pthread_mutex_lock(&context->lock);
    if (--queue->length <= LONG_QUEUE / 2)
        end_pause(queue);
    pthread_mutex_unlock(&context->lock);
    return !object_drop(queue);
}

static void *work(void *queue) {
    is_on_worker = true;
    while (step(queue))
        continue;
    return NULL;
}

bool worker_start(cl_command_queue queue) {
    TAILQ_INIT(&queue->closed);
    STAILQ_INIT(&queue->started);
    pthread_cond_init(&queue->wake, NULL);
    queue->is_idle = true;
    schedule_forgive(queue);
    queue->has_worker = thread_spawn(&queue->worker, work, queue);
    return queue->has_worker;
}

/* Nothing holds the queue any more, so it is empty. */
void worker_stop(cl_command_queue queue) {
    if (queue->has_worker && pthread_equal(queue->worker, pthread_self())) {
        pthread_detach(queue->worker);
    } else if (queue->has_worker) {
        pthread_mutex_lock(&queue->context->lock);
        queue->is_closing = true;
        pthread_cond_signal(&queue->wake);
        pthread_mutex_unlock(&queue->context->lock);
        pthread_join(queue->worker, NULL);
    }
    pthread_cond_destroy(&queue->wake);
}
