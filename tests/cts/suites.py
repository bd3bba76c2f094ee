"""The suites of Khronos's tests that cover what Cruller advertises, and the options that reduce
their inputs."""
import collections

# The arguments are separated by spaces, and {} is the name of one test.
Suite = collections.namedtuple("Suite", "name program arguments", defaults=["{}"])

SUITES = [
    Suite("computeinfo", "test_computeinfo"),
    Suite("api", "test_api"),
    Suite("basic", "test_basic", "{} 2048"),
    Suite("compiler", "test_compiler"),
    Suite("buffers", "test_buffers"),
    Suite("mem_host_flags", "test_mem_host_flags"),
    Suite("events", "test_events"),
    Suite("profiling", "test_profiling"),
    Suite("device_timer", "test_device_timer"),
    Suite("SVM", "test_svm", "{} 1024"),
    Suite("device_partition", "test_device_partition"),
    Suite("multiple_device_context", "test_multiples"),
    Suite("printf", "test_printf"),
    Suite("subgroups", "test_subgroups"),
    Suite("workgroups", "test_workgroups"),
    Suite("atomics", "test_atomics"),
    Suite("c11_atomics", "test_c11_atomics", "{} -internalIterations 10 -maxDeviceThreads 512"),
    Suite("generic_address_space", "test_generic_address_space"),
    Suite("non_uniform_work_group", "test_non_uniform_work_group"),
    Suite("thread_dimensions", "test_thread_dimensions", "{} -n 32 -b 1048576 -x 1048576"),
    Suite("allocations", "test_allocations", "{} single 1%"),
    Suite("vectors", "test_vectors", "-w {}"),
    Suite("commonfns", "test_commonfns", "{} 1024"),
    Suite("geometrics", "test_geometrics"),
    Suite("relationals", "test_relationals"),
    Suite("contractions", "test_contractions"),
    Suite("integer_ops", "test_integer_ops", "-w {} 1024"),
    Suite("select", "test_select", "-w -[262144] {}"),
    Suite("half", "test_half", "-w -[262144] {}"),
    Suite("conversions", "test_conversions", "-w -m -[1048576] {}"),
    Suite("math", "test_bruteforce", "-w -m -[16384] {}"),
    Suite("image_info", "test_cl_get_info", "{} small_images"),
    Suite("image_methods", "test_kernel_image_methods", "{} small_images"),
    Suite("image_transfers", "test_cl_read_write_images", "{} small_images"),
    Suite("image_copies", "test_cl_copy_images", "{} small_images"),
    Suite("image_fills", "test_cl_fill_images", "{} small_images"),
    Suite("image_samplerless", "test_samplerless_reads", "{} small_images"),
    Suite("pitched_transfers", "test_cl_read_write_images", "{} small_images use_pitches"),
    Suite("pitched_copies", "test_cl_copy_images", "{} small_images use_pitches"),
    Suite("pitched_fills", "test_cl_fill_images", "{} small_images use_pitches"),
    Suite("pitched_samplerless", "test_samplerless_reads", "{} small_images use_pitches"),
    Suite("image_streams", "test_image_streams", "{} small_images CL_FILTER_NEAREST"),
    Suite("spirv_new", "test_spirv_new", "{} 2048"),
    Suite("read_write_samplerless", "test_samplerless_reads", "{} small_images read_write"),
    Suite("read_write_streams", "test_image_streams", "{} small_images read_write"),
    Suite("dma_buf", "test_cl_khr_external_memory_dma_buf"),
]

# These step through their inputs in another way, and reach all signs and exponents only with the
# default factor of reduction.
ARGUMENTS_OF_TEST = {
    **{f"math/{name}": "-w -m {}"
       for name in "fract frexp ilogb lgamma_r mad modf nan remquo sincos".split()},
}
