/* Hands out work-groups. The calling thread starts alone, and gets help if the dispatch is long. */
#include "runtime/sim/eu/walker.h"

#include "runtime/sim/eu/group.h"

#include <fenv.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <time.h>

/* Several times what it costs to start a host thread. */
enum { NANOSECONDS_ALONE = 150000, SHARES_PER_WORKER = 16, LARGEST_SHARE = 32 };

typedef struct Walk Walk;

typedef struct {
    Walk *walk;
    SimGroup *group;
    pthread_t thread;
    uint64_t current; /* the number of the work-group in hand */
    bool failed;
    SimFault fault;
} Worker;

struct Walk {
    SimWalker *walker;
    const SimDispatch *dispatch;
    const SimProgram *program;
    uint64_t share; /* work-groups taken at once: neighbours share cache lines */
    atomic_uint_fast64_t next;
    atomic_uint_fast64_t end; /* a fault moves it forward, to its own group */
    /* Only the first worker touches these. */
    uint64_t help_time;
    unsigned wanted, started;
    Worker workers[SIM_MAX_WORKERS];
};

static void *work(void *context);

static uint64_t now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (uint64_t)time.tv_sec * 1000000000u + (uint64_t)time.tv_nsec;
}

static bool ready_worker(Walk *walk, unsigned nth) {
    SimWalker *walker = walk->walker;
    if (!walker->groups[nth])
        walker->groups[nth] = sim_group_create(walker->target, walker->loop_limit);
    walk->workers[nth] = (Worker){.walk = walk, .group = walker->groups[nth]};
    return walker->groups[nth] &&
           sim_group_bind(walker->groups[nth], walk->dispatch, walk->program, nth);
}

/* Without memory or threads for helpers, the dispatch only takes longer. */
static void start_helpers(Walk *walk) {
    sigset_t all, previous;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &previous);
    while (walk->started < walk->wanted && ready_worker(walk, walk->started)) {
        Worker *helper = &walk->workers[walk->started];
        if (pthread_create(&helper->thread, NULL, work, helper) != 0)
            break;
        walk->started++;
    }
    walk->wanted = walk->started;
    pthread_sigmask(SIG_SETMASK, &previous, NULL);
}

static bool is_still_needed(void *context) {
    Worker *worker = context;
    Walk *walk = worker->walk;
    if (worker == walk->workers && walk->started < walk->wanted && now() >= walk->help_time)
        start_helpers(walk);
    return worker->current < atomic_load_explicit(&walk->end, memory_order_relaxed);
}

static void end_at(Walk *walk, uint64_t number) {
    uint_fast64_t end = atomic_load(&walk->end);
    while (number < end && !atomic_compare_exchange_weak(&walk->end, &end, number))
        continue;
}

static bool run_share(Worker *worker) {
    Walk *walk = worker->walk;
    uint64_t first = atomic_fetch_add(&walk->next, walk->share);
    for (worker->current = first; worker->current < first + walk->share; worker->current++) {
        if (!is_still_needed(worker))
            return false;
        if (!sim_group_run(worker->group, worker->current, is_still_needed, worker,
                           &worker->fault)) {
            worker->failed = true;
            end_at(walk, worker->current);
            return false;
        }
    }
    return true;
}

static void *work(void *context) {
    /* The host application may round differently, flush denormals or trap. */
    fenv_t host;
    fegetenv(&host);
    fesetenv(FE_DFL_ENV);
    while (run_share(context))
        continue;
    fesetenv(&host);
    return NULL;
}

static uint64_t smaller(uint64_t a, uint64_t b) {
    return a < b ? a : b;
}

static void plan_walk(Walk *walk) {
    const SimDispatch *dispatch = walk->dispatch;
    uint32_t start[3], size[3];
    for (unsigned axis = 0; axis < 3; axis++) {
        start[axis] = dispatch->group_start[axis] - dispatch->group_origin[axis];
        size[axis] = dispatch->group_end[axis] - dispatch->group_origin[axis];
    }
    uint64_t first = ((uint64_t)start[2] * size[1] + start[1]) * size[0] + start[0], end;
    if (__builtin_mul_overflow((uint64_t)size[0] * size[1], size[2], &end))
        end = INT64_MAX;
    uint64_t count = first < end ? end - first : 0;
    atomic_init(&walk->next, first);
    atomic_init(&walk->end, end);
    walk->wanted = (unsigned)smaller(smaller(walk->walker->worker_limit, count),
                                     dispatch->max_threads / sim_group_thread_count(dispatch));
    walk->share =
        smaller(1 + count / SHARES_PER_WORKER / walk->walker->worker_limit, LARGEST_SHARE);
    walk->started = 1;
    walk->help_time = now() + NANOSECONDS_ALONE;
}

bool sim_walker_run(SimWalker *walker, const SimDispatch *dispatch, const SimProgram *program,
                    SimCosts *costs, SimFault *fault) {
    Walk walk;
    walk.walker = walker;
    walk.dispatch = dispatch;
    walk.program = program;
    plan_walk(&walk);
    if (!ready_worker(&walk, 0))
        return sim_fail(fault, "out of memory");
    work(&walk.workers[0]);

    const Worker *earliest = NULL;
    for (unsigned i = 0; i < walk.started; i++) {
        const Worker *worker = &walk.workers[i];
        if (i > 0)
            pthread_join(worker->thread, NULL);
        sim_costs_add(costs, &worker->group->costs);
        if (worker->failed && (!earliest || worker->current < earliest->current))
            earliest = worker;
    }
    if (earliest)
        *fault = earliest->fault;
    return !earliest;
}

void sim_walker_release(SimWalker *walker) {
    for (unsigned i = 0; i < SIM_MAX_WORKERS; i++)
        sim_group_destroy(walker->groups[i]);
}
