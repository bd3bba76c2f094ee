/* The format of program binaries, which docs/binary-format.md describes. One walk over a Program
 * both writes and reads it, so the two cannot disagree. */
#include "backend/binary.h"

#include "backend/support/array.h"
#include "backend/support/text.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

enum { OLDEST_FORMAT = 1, FORMAT_VERSION = 2, WORD_SIZE = sizeof(uint32_t) };

static const char MAGIC[8] = "CRULLER";

typedef struct Header {
    char magic[sizeof MAGIC];
    uint32_t version, size;
    uint64_t checksum;
} Header;

typedef struct Stream {
    Arena *arena;
    Text *written; /* NULL when reading */
    Bytes unread;
    const char *reason; /* why reading failed */
} Stream;

static void require(Stream *stream, bool holds, const char *otherwise) {
    if (holds)
        return;
    stream->reason = otherwise;
    arena_fail(stream->arena, "%s", otherwise);
}

static void require_sound(Stream *stream, bool holds) {
    require(stream, holds, "the program binary is damaged: its parts do not fit together");
}

/* FNV-1a. */
static uint64_t checksum(const uint8_t *data, size_t size) {
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = sizeof(Header); i < size; i++)
        hash = (hash ^ data[i]) * UINT64_C(0x100000001b3);
    return hash;
}

static const uint8_t *take(Stream *stream, size_t size) {
    require_sound(stream, size <= stream->unread.size);
    const uint8_t *start = stream->unread.data;
    stream->unread = (Bytes){start + size, stream->unread.size - size};
    return start;
}

static void transfer_word(Stream *stream, uint32_t *word) {
    uint32_t stored = htole32(*word);
    if (stream->written) {
        text_append(stream->written, (const char *)&stored, WORD_SIZE);
        return;
    }
    memcpy(&stored, take(stream, WORD_SIZE), WORD_SIZE);
    *word = le32toh(stored);
}

static void transfer_word_list(Stream *stream, uint32_t *const *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        transfer_word(stream, words[i]);
}

#define TRANSFER_WORDS(stream, ...) \
    transfer_word_list(stream, (uint32_t *[]){__VA_ARGS__}, COUNT_OF(((uint32_t *[]){__VA_ARGS__})))

static void transfer_bytes(Stream *stream, Bytes *bytes) {
    uint32_t size = bytes->size;
    transfer_word(stream, &size);
    if (!stream->written)
        *bytes = (Bytes){take(stream, size), size};
    else if (size)
        text_append(stream->written, (const char *)bytes->data, size);
}

static void transfer_string(Stream *stream, const char **string) {
    Bytes bytes = {(const uint8_t *)*string, *string ? strlen(*string) + 1 : 0};
    transfer_bytes(stream, &bytes);
    require_sound(stream, bytes.size && !bytes.data[bytes.size - 1]);
    *string = (const char *)bytes.data;
}

/* Transfers the count, and returns the items that are to be written or read. */
static void *transfer_array(Stream *stream, uint32_t *count, const void *items, size_t item_size) {
    transfer_word(stream, count);
    if (stream->written)
        return (void *)items;
    require_sound(stream, *count <= stream->unread.size / WORD_SIZE);
    return arena_allocate(stream->arena, *count, item_size);
}

#define TRANSFER_ARRAY(stream, count, items, transfer_item)                 \
    do {                                                                    \
        (items) = transfer_array(stream, &(count), items, sizeof *(items)); \
        for (uint32_t i = 0; i < (count); i++)                              \
            transfer_item(stream, (void *)&(items)[i]);                     \
    } while (0)

static void transfer_argument(Stream *stream, KernelArgument *argument) {
    TRANSFER_WORDS(stream, &argument->kind, &argument->size, &argument->alignment, &argument->slot,
                   &argument->image_type, &argument->access_qualifier, &argument->type_qualifier,
                   &argument->contents, &argument->is_only_read);
    transfer_string(stream, &argument->name);
    transfer_string(stream, &argument->type_name);
    transfer_string(stream, &argument->base_type_name);
}

static void transfer_sampler(Stream *stream, KernelSampler *sampler) {
    TRANSFER_WORDS(stream, &sampler->slot, &sampler->bits);
}

static void transfer_payload_entry(Stream *stream, PayloadEntry *entry) {
    TRANSFER_WORDS(stream, &entry->kind, &entry->index, &entry->source_offset, &entry->offset,
                   &entry->size);
}

static void transfer_kernel(Stream *stream, Kernel *kernel) {
    transfer_string(stream, &kernel->name);
    transfer_string(stream, &kernel->attributes);
    transfer_bytes(stream, &kernel->code);
    transfer_bytes(stream, &kernel->constant_data);
    TRANSFER_WORDS(stream, &kernel->simd_width, &kernel->cross_thread_size,
                   &kernel->per_thread_size, &kernel->local_size, &kernel->scratch_size,
                   &kernel->private_size, &kernel->uses_barrier, &kernel->required_group_size[0],
                   &kernel->required_group_size[1], &kernel->required_group_size[2],
                   &kernel->instruction_count, &kernel->send_count, &kernel->spill_size,
                   &kernel->has_argument_info, &kernel->takes_inner_pointers,
                   &kernel->allows_edge_groups, &kernel->required_sub_group_size);
    TRANSFER_ARRAY(stream, kernel->argument_count, kernel->arguments, transfer_argument);
    TRANSFER_WORDS(stream, &kernel->prefers_tiles, &kernel->needs_buffers_apart);
    TRANSFER_ARRAY(stream, kernel->sampler_count, kernel->samplers, transfer_sampler);
    TRANSFER_ARRAY(stream, kernel->payload_count, kernel->payload, transfer_payload_entry);
    TRANSFER_ARRAY(stream, kernel->relocation_count, kernel->relocations, transfer_word);
    transfer_word(stream, &kernel->follows_pointers);
}

static void transfer_variables(Stream *stream, ProgramVariables *variables) {
    TRANSFER_WORDS(stream, &variables->size, &variables->keep_pointers);
    transfer_bytes(stream, &variables->start);
    TRANSFER_ARRAY(stream, variables->relocation_count, variables->relocations, transfer_word);
}

static void transfer_program(Stream *stream, Program *program) {
    const char *build_id = compiler_build_id;
    transfer_word(stream, &program->kind);
    require_sound(stream, program->kind < PROGRAM_KIND_COUNT);
    transfer_string(stream, &program->code_tag);
    transfer_bytes(stream, &program->bitcode);
    transfer_string(stream, &build_id);
    /* All that follows is private to the build that wrote it. */
    if (strcmp(build_id, compiler_build_id) != 0) {
        program->needs_rebuild = program->kind == PROGRAM_EXECUTABLE;
        return;
    }
    TRANSFER_ARRAY(stream, program->kernel_count, program->kernels, transfer_kernel);
    transfer_variables(stream, &program->variables);
    require_sound(stream, stream->unread.size == 0);
}

static bool fits(uint32_t offset, uint32_t size, size_t room) {
    return (uint64_t)offset + size <= room;
}

static bool argument_is_sound(const KernelArgument *argument) {
    switch (argument->kind) {
    case ARGUMENT_IMAGE:
        return argument->slot < KERNEL_MAX_READ_IMAGES + KERNEL_MAX_WRITE_IMAGES;
    case ARGUMENT_SAMPLER:
        return argument->slot < KERNEL_MAX_SAMPLERS;
    case ARGUMENT_LOCAL:
        return __builtin_popcount(argument->alignment) == 1 &&
               argument->alignment <= KERNEL_MAX_LOCAL_SIZE && argument->size == WORD_SIZE;
    default:
        return argument->kind < ARGUMENT_KIND_COUNT && argument->size <= KERNEL_MAX_ARGUMENT_SIZE;
    }
}

static bool payload_entry_is_sound(const Kernel *kernel, const PayloadEntry *entry) {
    if (entry->kind == PAYLOAD_LOCAL_ID)
        return entry->index < 3 && entry->size >= kernel->simd_width * sizeof(uint16_t) &&
               fits(entry->offset, entry->size, kernel->per_thread_size);
    if (!fits(entry->offset, entry->size,
              entry->kind > PAYLOAD_LOCAL_ID ? kernel->per_thread_size : kernel->cross_thread_size))
        return false;
    const KernelArgument *argument =
        entry->index < kernel->argument_count ? &kernel->arguments[entry->index] : NULL;
    if (entry->kind == PAYLOAD_ARGUMENT)
        return argument && fits(entry->source_offset, entry->size, argument->size);
    if (entry->size != WORD_SIZE)
        return false;
    if (entry->kind >= PAYLOAD_GLOBAL_SIZE && entry->kind <= PAYLOAD_GROUP_COUNT)
        return entry->index < 3;
    if (entry->kind == PAYLOAD_BUFFER_OFFSET)
        return argument && kernel_binds_buffer(argument);
    if (entry->kind >= PAYLOAD_IMAGE_WIDTH && entry->kind <= PAYLOAD_IMAGE_CHANNEL_ORDER)
        return argument && argument->kind == ARGUMENT_IMAGE;
    return entry->kind < PAYLOAD_KIND_COUNT;
}

static void check_relocations(Stream *stream, const uint32_t *offsets, uint32_t count, Bytes data) {
    for (uint32_t i = 0; i < count; i++)
        require_sound(stream,
                      offsets[i] % WORD_SIZE == 0 && fits(offsets[i], WORD_SIZE, data.size));
}

/* The runtime indexes host memory with these numbers. */
static void check_kernel(Stream *stream, const Kernel *kernel) {
    enum { REGISTER_FILE_SIZE = 4096 };
    uint32_t width = kernel->simd_width;
    require_sound(stream, (width == 8 || width == 16 || width == 32) && kernel->code.size);
    require_sound(stream,
                  fits(kernel->cross_thread_size, kernel->per_thread_size, REGISTER_FILE_SIZE));
    require_sound(stream, kernel->local_size <= KERNEL_MAX_LOCAL_SIZE &&
                              kernel->private_size <= KERNEL_MAX_PRIVATE_SIZE);
    for (uint32_t i = 0; i < kernel->argument_count; i++)
        require_sound(stream, argument_is_sound(&kernel->arguments[i]));
    for (uint32_t i = 0; i < kernel->sampler_count; i++)
        require_sound(stream, kernel->samplers[i].slot < KERNEL_MAX_SAMPLERS);
    for (uint32_t i = 0; i < kernel->payload_count; i++)
        require_sound(stream, payload_entry_is_sound(kernel, &kernel->payload[i]));
    check_relocations(stream, kernel->relocations, kernel->relocation_count, kernel->constant_data);
}

static void read_program(Stream *stream, Program *program) {
    Bytes binary = stream->unread;
    Header header;
    require(stream, binary.size >= sizeof header && !memcmp(binary.data, MAGIC, sizeof MAGIC),
            "this is not a Cruller program binary");
    memcpy(&header, take(stream, sizeof header), sizeof header);
    require(stream,
            le32toh(header.version) >= OLDEST_FORMAT && le32toh(header.version) <= FORMAT_VERSION,
            "the program binary has a format that this release does not know");
    require(stream, le32toh(header.size) == binary.size,
            "the program binary is not as long as its header says");
    require(stream, le64toh(header.checksum) == checksum(binary.data, binary.size),
            "the program binary is damaged: its checksum is wrong");
    *program = (Program){0};
    transfer_program(stream, program);
    for (uint32_t i = 0; i < program->kernel_count; i++)
        check_kernel(stream, &program->kernels[i]);
    const ProgramVariables *variables = &program->variables;
    require_sound(stream, variables->start.size <= variables->size &&
                              variables->size <= PROGRAM_MAX_VARIABLES_SIZE);
    check_relocations(stream, variables->relocations, variables->relocation_count,
                      variables->start);
}

void binary_seal(uint8_t *data, size_t size) {
    Header header = {.version = htole32(FORMAT_VERSION),
                     .size = htole32(size),
                     .checksum = htole64(checksum(data, size))};
    memcpy(header.magic, MAGIC, sizeof MAGIC);
    memcpy(data, &header, sizeof header);
}

Bytes binary_write(Arena *arena, const Program *program) {
    Text text = {.arena = arena};
    Stream stream = {.arena = arena, .written = &text};
    Program copy = *program;
    text_append(&text, (const char *)&(Header){0}, sizeof(Header));
    transfer_program(&stream, &copy);
    binary_seal((uint8_t *)text.data, text.length);
    return (Bytes){(const uint8_t *)text.data, text.length};
}

void binary_read(Arena *arena, Bytes binary, Program *program) {
    read_program(&(Stream){.arena = arena, .unread = binary}, program);
}

Kernel binary_copy_kernel(Arena *arena, const Kernel *kernel) {
    Text text = {.arena = arena};
    Kernel copy = *kernel;
    transfer_kernel(&(Stream){.arena = arena, .written = &text}, &copy);
    transfer_kernel(&(Stream){.arena = arena, .unread = {(const uint8_t *)text.data, text.length}},
                    &copy);
    return copy;
}

typedef struct OwnedProgram {
    Program program;
    Arena arena;
    Stream stream;
} OwnedProgram;

static void parse(void *context) {
    OwnedProgram *owned = context;
    Bytes *binary = &owned->stream.unread;
    if (binary->size)
        binary->data = arena_copy(&owned->arena, binary->data, binary->size);
    read_program(&owned->stream, &owned->program);
}

CompilerStatus program_parse(Bytes binary, Program **program, const char **reason) {
    OwnedProgram *owned = calloc(1, sizeof *owned);
    *program = NULL;
    if (reason)
        *reason = "out of memory";
    if (!owned)
        return COMPILER_OUT_OF_MEMORY;
    owned->stream = (Stream){.arena = &owned->arena, .unread = binary};
    if (arena_run(&owned->arena, parse, owned)) {
        *program = &owned->program;
        return COMPILER_OK;
    }
    CompilerStatus status = owned->stream.reason ? COMPILER_INVALID_BINARY : COMPILER_OUT_OF_MEMORY;
    if (reason && owned->stream.reason)
        *reason = owned->stream.reason;
    program_free(&owned->program);
    return status;
}

void program_free(Program *program) {
    OwnedProgram *owned = (OwnedProgram *)program;
    if (owned)
        arena_release(&owned->arena);
    free(owned);
}
