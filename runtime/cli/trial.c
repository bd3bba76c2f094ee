/* Gives a kernel of the self-test its inputs, runs it, and compares its output. */
#include "runtime/cli/trial.h"

#include "runtime/api/kernel.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { GROUP_SIZE = 64, GROUPS = 2, IMAGE_SIDE = 16, SEED = 7 };
_Static_assert(IMAGE_SIDE *IMAGE_SIDE * 4 == TRIAL_WORDS, "an RGBA image fills the words");

/* Well above the error of the math unit and of the sampler's filter, for these inputs. */
static const float TOLERANCE = 1.0F / 128;

typedef union Input {
    uint32_t words[TRIAL_WORDS];
    float floats[TRIAL_WORDS];
    double doubles[TRIAL_WORDS / 2];
} Input;

static void make_input(const KernelArgument *parameter, Input *input) {
    bool is_float = parameter->kind == ARGUMENT_IMAGE || strstr(parameter->type_name, "float");
    unsigned short state[3] = {SEED};
    for (unsigned i = 0; i < TRIAL_WORDS; i++) {
        double moderate = 8 * erand48(state) - 4;
        if (strstr(parameter->type_name, "double"))
            input->doubles[i / 2] = moderate;
        else if (is_float)
            input->floats[i] = (float)moderate;
        else
            input->words[i] = jrand48(state);
    }
}

static cl_mem create_memory(const Session *session, const KernelArgument *parameter, void *words) {
    bool is_raw = strcmp(parameter->name, "raw") == 0;
    const cl_image_format format = {CL_RGBA, is_raw ? CL_UNORM_INT8 : CL_FLOAT};
    cl_int status;
    cl_mem memory =
        parameter->kind == ARGUMENT_IMAGE
            ? clCreateImage2D(session->context, CL_MEM_COPY_HOST_PTR, &format,
                              is_raw ? 4 * IMAGE_SIDE : IMAGE_SIDE, IMAGE_SIDE, 0, words, &status)
            : clCreateBuffer(session->context, CL_MEM_COPY_HOST_PTR, sizeof(Input), words, &status);
    session_check(session, status, "allocating memory");
    return memory;
}

static cl_int launch_and_read(cl_command_queue queue, cl_kernel kernel, cl_mem output,
                              void *words) {
    static const size_t GLOBAL = GROUPS * GROUP_SIZE, LOCAL = GROUP_SIZE;
    static const size_t ORIGIN[3] = {0};
    size_t region[3] = {0, IMAGE_SIDE, 1};
    if (memory_is_image(output))
        clGetImageInfo(output, CL_IMAGE_WIDTH, sizeof *region, region, NULL);
    cl_int status = clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &GLOBAL, &LOCAL, 0, NULL, NULL);
    if (status != CL_SUCCESS)
        return status;
    return memory_is_image(output) ? clEnqueueReadImage(queue, output, CL_TRUE, ORIGIN, region, 0,
                                                        0, words, 0, NULL, NULL)
                                   : clEnqueueReadBuffer(queue, output, CL_TRUE, 0, sizeof(Input),
                                                         words, 0, NULL, NULL);
}

/* The last parameter is the output; one before it is the input. */
void trial_run(Session *session, cl_program program, const char *name, Trial *trial) {
    cl_int status;
    cl_kernel kernel = clCreateKernel(program, name, &status);
    session_check(session, status, "creating a kernel");
    const KernelArgument *parameters = kernel->description->arguments;
    bool has_input = kernel->description->argument_count > 1;
    *trial = (Trial){.is_approximate = strcmp(parameters[has_input].name, "roughly") == 0};

    Input words;
    make_input(&parameters[0], &words);
    cl_mem input = create_memory(session, &parameters[0], &words);
    cl_mem output = create_memory(session, &parameters[has_input], trial->output);
    clSetKernelArg(kernel, 0, sizeof(cl_mem), &input);
    clSetKernelArg(kernel, has_input, sizeof(cl_mem), &output);
    status = launch_and_read(session->queue, kernel, output, trial->output);
    if (status != CL_SUCCESS)
        gpu_fail(&trial->failure, "OpenCL error %d: %s", status, session->report.text);
    session->report.text[0] = '\0';
    clReleaseMemObject(input);
    clReleaseMemObject(output);
    clReleaseKernel(kernel);
}

static bool are_close(uint32_t got_bits, uint32_t expected_bits) {
    float got, expected;
    memcpy(&got, &got_bits, sizeof got);
    memcpy(&expected, &expected_bits, sizeof expected);
    return fabsf(got - expected) <= TOLERANCE * fmaxf(1, fabsf(expected));
}

bool trial_compare(const Trial *device, const Trial *simulator, GpuError *difference) {
    if (*device->failure.text)
        return gpu_fail(difference, "on the device, %s", device->failure.text);
    if (*simulator->failure.text)
        return gpu_fail(difference, "on the simulator, %s", simulator->failure.text);
    for (unsigned i = 0; i < TRIAL_WORDS; i++) {
        uint32_t got = device->output[i], expected = simulator->output[i];
        if (got != expected && !(device->is_approximate && are_close(got, expected)))
            return gpu_fail(difference, "word %u is 0x%08x, but 0x%08x on the simulator", i, got,
                            expected);
    }
    return true;
}
