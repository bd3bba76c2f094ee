/* Command queues, and the commands that pass through them. docs/runtime.md shows their way. */
#ifndef RUNTIME_API_QUEUE_H
#define RUNTIME_API_QUEUE_H

#include "runtime/api/event.h"

/* Any may be NULL. The queue's own thread calls them. */
typedef struct CommandOperations {
    /* Works on the CPU, once all that the command waits for has ended. */
    bool (*run)(Command *command, GpuError *error);
    /* Works on the CPU after its launches, while later ones may be running. */
    bool (*conclude)(Command *command, GpuError *error);
    /* Releases its parts, whether or not it ran. */
    void (*discard)(Command *command);
} CommandOperations;

/* The first member of each kind of command, which is allocated with malloc. Its maker sets the
 * first four members, and zeros the rest. */
struct Command {
    const CommandOperations *operations;
    const char *name; /* for errors; NULL unless it is a kernel */
    Launch *launches; /* what it runs on the GPU, after `run` */
    uint32_t launch_count;

    cl_event event;
    Dependency *dependencies; /* its wait list */
    cl_uint dependency_count;
    bool is_watched; /* the application can tell whether it succeeds */

    /* Under the context's lock. */
    uint64_t number; /* in its queue */
    Dependency on_barrier;
    bool awaits_earlier; /* all the commands before it */
    size_t obstacles;    /* what it waits for, and may not pass yet */
    bool is_launched;
    TAILQ_ENTRY(Command) closed_link;
    STAILQ_ENTRY(Command) link; /* among the started ones */
};

typedef STAILQ_HEAD(CommandList, Command) CommandList;

struct _cl_command_queue {
    Object object;
    cl_context context;
    cl_command_queue_properties properties;
    cl_queue_properties property_list[3]; /* as given */
    size_t property_count;
    pthread_t worker;
    bool has_worker;

    /* Under the context's lock. */
    TAILQ_HEAD(, Command) closed; /* the commands whose events are not open, oldest first */
    Command *barrier;             /* the last of those that is a barrier */
    CommandList started;          /* for the worker, which ends them in this order */
    uint64_t enqueued;
    size_t length;       /* commands that have not ended */
    pthread_cond_t wake; /* for the worker */
    bool is_idle;        /* the worker sleeps */
    bool has_paused;     /* a thread waits for it to get shorter */
    bool is_closing;

    /* A failure on the device dooms the commands with lower numbers. That is all of them, until the
     * application hears of it. */
    uint64_t doomed_below;
    uint64_t failures;
    bool has_unreported_failure;
    uintptr_t owner;      /* of its launches */
    bool follows_watched; /* for its next launch */

    cl_ulong last_end; /* the worker's own: when the last command ended */
};

/* The parameters that all clEnqueue calls share. */
typedef struct Request {
    cl_command_queue queue;
    cl_command_type type;
    cl_bool is_blocking;
    cl_uint wait_count;
    const cl_event *wait_list;
    cl_event *event;
} Request;

cl_int queue_check(const Request *request);
/* Takes the command over, even on failure. NULL stands for one that could not be allocated. */
cl_int queue_add(const Request *request, Command *command);
/* Adds a command that does nothing. */
cl_int queue_add_marker(const Request *request);

static inline Launcher *queue_launcher(cl_command_queue queue) {
    return &queue->context->device->launcher;
}

/* All of these need the context's lock. */
void schedule_add(cl_command_queue queue, Command *command);
/* Starts the commands that only waited for this event to be open. */
void schedule_open(cl_event event);
/* The negative status that a command must end with, as far as is known yet, or CL_SUCCESS. */
cl_int schedule_foresee(const Command *command);
void schedule_launch(Command *command);
/* Dooms the queue of a command that failed on the device, or behind one that did. */
void schedule_fail(Command *command);
/* Spares the commands that are added from now on. */
void schedule_forgive(cl_command_queue queue);

bool worker_start(cl_command_queue queue);
void worker_stop(cl_command_queue queue);
/* Slows down an application that is far ahead. The caller holds the context's lock. */
void worker_throttle(cl_command_queue queue);
/* Of the command whose parts the calling thread is releasing, or NULL. */
cl_event worker_ending_event(void);
/* Releases all that a command holds, except for its event. */
void worker_discard(Command *command);

#endif
