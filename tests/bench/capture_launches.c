/* An OpenCL layer that records the largest launch of each kernel of each program, in a folder of
 * its own under BENCH_CAPTURE, so that replay.py can run it again on another driver. The folder has
 * the program's source and options, memory before and after, and the file `launch`, whose lines
 * are a word and then numbers. */
#include "tests/bench/layer.h"

#include <limits.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    NAME_SIZE = 256,
    MAX_RECORDS = 4096,
    MAX_ARGUMENTS = 64,
    MAX_VALUE_BYTES = 256,
    MAX_MEMORY_BYTES = 8 << 20
};

typedef struct Argument {
    size_t size;
    union {
        cl_mem memory;
        cl_sampler sampler;
        unsigned char bytes[MAX_VALUE_BYTES];
    };
} Argument;

/* What is kept of a kernel or a linked program. */
typedef struct Record {
    const void *handle;
    cl_program compiled; /* of a linked program: the one that has its source */
    Argument *arguments;
} Record;

static Record records[MAX_RECORDS];

static Record *record_of(const void *handle) {
    Record *record = records;
    while (record->handle && record->handle != handle)
        if (++record == records + MAX_RECORDS)
            abort();
    record->handle = handle;
    return record;
}

static cl_int set_argument(cl_kernel kernel, cl_uint index, size_t size, const void *value) {
    Record *record = record_of(kernel);
    if (!record->arguments)
        record->arguments = calloc(MAX_ARGUMENTS, sizeof *record->arguments);
    if (index >= MAX_ARGUMENTS || (value && size > MAX_VALUE_BYTES))
        abort();
    record->arguments[index] = (Argument){.size = size};
    if (value)
        memcpy(record->arguments[index].bytes, value, size);
    return driver->clSetKernelArg(kernel, index, size, value);
}

static cl_program link_program(cl_context context, cl_uint device_count,
                               const cl_device_id *devices, const char *options, cl_uint count,
                               const cl_program *programs,
                               void(CL_CALLBACK *notify)(cl_program, void *), void *data,
                               cl_int *status) {
    cl_program linked = driver->clLinkProgram(context, device_count, devices, options, count,
                                              programs, notify, data, status);
    if (linked) {
        driver->clRetainProgram(linked);
        driver->clRetainProgram(programs[0]);
        record_of(linked)->compiled = programs[0];
    }
    return linked;
}

static cl_mem create_readable_buffer(cl_context context, cl_mem_flags flags, size_t size,
                                     void *host_pointer, cl_int *status) {
    flags &= ~(cl_mem_flags)(CL_MEM_HOST_NO_ACCESS | CL_MEM_HOST_WRITE_ONLY);
    return driver->clCreateBuffer(context, flags, size, host_pointer, status);
}

static FILE *open_in(const char *folder, const char *name, const char *mode) {
    char path[PATH_MAX + NAME_SIZE];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return fopen(path, mode);
}

static void save(const char *folder, const char *name, const void *bytes, size_t size) {
    FILE *file = open_in(folder, name, "w");
    fwrite(bytes, 1, size, file);
    fclose(file);
}

typedef struct Program {
    char *source, *options;
} Program;

static Program read_program(const Launch *launch) {
    cl_program program;
    cl_device_id device;
    size_t size = 0;
    driver->clGetKernelInfo(launch->kernel, CL_KERNEL_PROGRAM, sizeof(void *), &program, NULL);
    driver->clGetCommandQueueInfo(launch->queue, CL_QUEUE_DEVICE, sizeof(void *), &device, NULL);
    program = record_of(program)->compiled ? record_of(program)->compiled : program;
    driver->clGetProgramInfo(program, CL_PROGRAM_SOURCE, 0, NULL, &size);
    char *source = calloc(size + 1, 1);
    driver->clGetProgramInfo(program, CL_PROGRAM_SOURCE, size, source, NULL);
    driver->clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_OPTIONS, 0, NULL, &size);
    char *options = calloc(size + 1, 1);
    driver->clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_OPTIONS, size, options, NULL);
    return (Program){source, options};
}

static unsigned hash(unsigned start, const char *text) {
    while (*text)
        start = start * 31 + (unsigned char)*text++;
    return start;
}

static size_t image_fact(cl_mem image, cl_image_info name) {
    size_t value = 0;
    driver->clGetImageInfo(image, name, sizeof value, &value, NULL);
    return value ? value : 1;
}

/* Returns the bytes, and describes the object in the rest of a line. */
static void *read_memory(cl_command_queue queue, cl_mem memory, size_t *size, FILE *description) {
    cl_mem_object_type type;
    driver->clGetMemObjectInfo(memory, CL_MEM_TYPE, sizeof type, &type, NULL);
    driver->clGetMemObjectInfo(memory, CL_MEM_SIZE, sizeof *size, size, NULL);
    void *bytes = malloc(*size);
    fprintf(description, " %zu", (size_t)memory);
    if (type == CL_MEM_OBJECT_BUFFER) {
        driver->clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, *size, bytes, 0, NULL, NULL);
        return bytes;
    }
    cl_image_format format;
    driver->clGetImageInfo(memory, CL_IMAGE_FORMAT, sizeof format, &format, NULL);
    size_t origin[3] = {0};
    size_t region[] = {image_fact(memory, CL_IMAGE_WIDTH), image_fact(memory, CL_IMAGE_HEIGHT),
                       image_fact(memory, CL_IMAGE_DEPTH)};
    *size = region[0] * region[1] * region[2] * image_fact(memory, CL_IMAGE_ELEMENT_SIZE);
    driver->clEnqueueReadImage(queue, memory, CL_TRUE, origin, region, 0, 0, bytes, 0, NULL, NULL);
    fprintf(description, " %u %u %zu %zu", format.image_channel_order,
            format.image_channel_data_type, region[0], region[1]);
    if (type == CL_MEM_OBJECT_IMAGE3D)
        fprintf(description, " %zu", region[2]);
    return bytes;
}

static void describe_sampler(cl_sampler sampler, FILE *description) {
    const cl_sampler_info names[] = {CL_SAMPLER_NORMALIZED_COORDS, CL_SAMPLER_ADDRESSING_MODE,
                                     CL_SAMPLER_FILTER_MODE};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        cl_uint value = 0;
        driver->clGetSamplerInfo(sampler, names[i], sizeof value, &value, NULL);
        fprintf(description, " %u", value);
    }
}

typedef enum { SAMPLER, LOCAL, VALUE, NO_MEMORY, MEMORY } Kind;

static Kind kind_of(cl_kernel kernel, cl_uint index) {
    cl_kernel_arg_address_qualifier space;
    char type[NAME_SIZE] = "";
    if (driver->clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_ADDRESS_QUALIFIER, sizeof space,
                                   &space, NULL))
        abort();
    driver->clGetKernelArgInfo(kernel, index, CL_KERNEL_ARG_TYPE_NAME, sizeof type, type, NULL);
    if (!strcmp(type, "sampler_t"))
        return SAMPLER;
    if (space == CL_KERNEL_ARG_ADDRESS_LOCAL || space == CL_KERNEL_ARG_ADDRESS_PRIVATE)
        return space == CL_KERNEL_ARG_ADDRESS_LOCAL ? LOCAL : VALUE;
    return record_of(kernel)->arguments[index].memory ? MEMORY : NO_MEMORY;
}

static cl_uint count_arguments(cl_kernel kernel) {
    cl_uint count = 0;
    driver->clGetKernelInfo(kernel, CL_KERNEL_NUM_ARGS, sizeof count, &count, NULL);
    return count;
}

static bool is_huge(cl_kernel kernel) {
    size_t size = 0;
    for (cl_uint i = 0; i < count_arguments(kernel) && size <= MAX_MEMORY_BYTES; i++)
        if (kind_of(kernel, i) == MEMORY)
            driver->clGetMemObjectInfo(record_of(kernel)->arguments[i].memory, CL_MEM_SIZE,
                                       sizeof size, &size, NULL);
    return size > MAX_MEMORY_BYTES;
}

static void save_argument(const Launch *launch, cl_uint index, const char *folder, const char *time,
                          FILE *description) {
    const Argument *argument = &record_of(launch->kernel)->arguments[index];
    Kind kind = kind_of(launch->kernel, index);
    if (kind == SAMPLER) {
        fprintf(description, "sampler");
        describe_sampler(argument->sampler, description);
    } else if (kind == LOCAL) {
        fprintf(description, "local %zu", argument->size);
    } else if (kind == VALUE) {
        fprintf(description, "value");
        for (size_t i = 0; i < argument->size; i++)
            fprintf(description, " %u", argument->bytes[i]);
    } else if (kind == NO_MEMORY) {
        fprintf(description, "null");
    } else {
        char name[NAME_SIZE];
        size_t size;
        fprintf(description, "memory");
        void *bytes = read_memory(launch->queue, argument->memory, &size, description);
        snprintf(name, sizeof name, "%u.%s", index, time);
        save(folder, name, bytes, size);
        free(bytes);
    }
    fprintf(description, "\n");
}

static void describe_sizes(const char *word, const size_t *sizes, cl_uint count,
                           FILE *description) {
    fprintf(description, "%s", word);
    for (cl_uint i = 0; sizes && i < count; i++)
        fprintf(description, " %zu", sizes[i]);
    fprintf(description, "\n");
}

static void save_state(const Launch *launch, size_t items, const char *folder, const char *time) {
    FILE *description = open_in(folder, "launch", "w");
    describe_sizes("items", &items, 1, description);
    describe_sizes("offset", launch->offset, launch->dimensions, description);
    describe_sizes("global", launch->global_size, launch->dimensions, description);
    describe_sizes("group", launch->local_size, launch->dimensions, description);
    for (cl_uint i = 0; i < count_arguments(launch->kernel); i++)
        save_argument(launch, i, folder, time, description);
    fclose(description);
}

static size_t items_saved_in(const char *folder) {
    char line[NAME_SIZE] = "";
    FILE *description = open_in(folder, "launch", "r");
    if (!description)
        return 0;
    const char *text = fgets(line, sizeof line, description);
    fclose(description);
    return text ? strtoul(text + strlen("items"), NULL, 10) : 0;
}

static cl_int capture(const Launch *launch, Program program) {
    char name[NAME_SIZE] = "", folder[PATH_MAX];
    driver->clGetKernelInfo(launch->kernel, CL_KERNEL_FUNCTION_NAME, sizeof name, name, NULL);
    snprintf(folder, sizeof folder, "%s/%s.%08x", getenv("BENCH_CAPTURE"), name,
             hash(hash(0, program.source), program.options));
    size_t items = 1;
    for (cl_uint i = 0; i < launch->dimensions; i++)
        items *= launch->global_size[i];
    if (!*program.source || items <= items_saved_in(folder) || is_huge(launch->kernel))
        return layer_measure(launch, NULL, NULL);

    mkdir(folder, S_IRWXU);
    save(folder, "source.cl", program.source, strlen(program.source));
    save(folder, "options", program.options, strlen(program.options));
    save_state(launch, items, folder, "before");
    FILE *statistics = open_in(folder, "statistics", "w");
    cl_int status = layer_measure(launch, statistics, "");
    fclose(statistics);
    save_state(launch, items, folder, "after");
    return status;
}

cl_int layer_launch(const Launch *launch) {
    Program program = read_program(launch);
    cl_int status = capture(launch, program);
    free(program.source);
    free(program.options);
    return status;
}

void layer_intercept(cl_icd_dispatch *layer) {
    layer->clSetKernelArg = set_argument;
    layer->clCreateBuffer = create_readable_buffer;
    layer->clLinkProgram = link_program;
}
