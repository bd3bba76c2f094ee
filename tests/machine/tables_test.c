/* Parts are found by name and by PCI id, and layouts pack as each generation has them. */
#include <string.h>

#include "generated/layouts.h"
#include "tests/support/tap.h"

static const char *part_of(const char *text) {
    const GenTarget *target = gen_target_by_part(text);
    return target ? target->name : "none";
}

static void test_lookups(void) {
    static const char *const cases[][2] = {
        {"0x0166", "ivb"},       {"0x0f30", "byt"},  {"0x0D2E", "hsw"},  {"0x163d", "bdw"},
        {"0x22b1", "chv"},       {"0x1912", "skl"},  {"0X5A85", "bxt"},  {"0x87c0", "kbl"},
        {"0x3185", "glk"},       {"0x87ca", "cfl"},  {"0x3ea2", "cfl"},  {"0x9bf6", "cfl"},
        {"SKL", "skl"},          {"", "none"},       {"0x", "none"},     {"1912", "none"},
        {"tgl", "none"},         {"0x0126", "none"}, {"0x9a49", "none"}, {"0x1912z", "none"},
        {"0x100001912", "none"}, {"0x8a5c", "icl"},  {"0x4555", "ehl"},  {"0x4e61", "jsl"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        tap_ok(strcmp(part_of(cases[i][0]), cases[i][1]) == 0, "part \"%s\" is %s", cases[i][0],
               cases[i][1]);
}

/* The counts are those of Linux's i915_pciids.h, with the six that it once had and Mesa still has.
 */
static void test_devices(void) {
    static const struct {
        const char *part;
        unsigned devices;
    } parts[] = {{"ivb", 6},  {"byt", 4 + 2}, {"hsw", 60}, {"bdw", 24}, {"chv", 4},
                 {"skl", 25}, {"bxt", 5},     {"kbl", 22}, {"glk", 2},  {"cfl", 39 + 4},
                 {"icl", 15}, {"ehl", 6},     {"jsl", 5}};
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        const GenTarget *target = gen_target_by_part(parts[i].part);
        unsigned found = 0;
        for (const GenDevice *device = gen_devices; device < gen_devices + gen_device_count;
             device++)
            found += device->target == target && gen_device_by_pci_id(device->pci_id) == device;
        tap_equal(found, parts[i].devices, "%s has all its PCI ids", parts[i].part);
    }
}

static bool share_code(const char *first, const char *second) {
    return strcmp(gen_target_by_part(first)->code_tag, gen_target_by_part(second)->code_tag) == 0;
}

static void test_inheritance(void) {
    tap_ok(share_code("ivb", "byt") && share_code("skl", "cfl") && share_code("bxt", "glk"),
           "a part inherits its code tag");
    tap_ok(!share_code("skl", "bxt") && !share_code("skl", "bdw") && !share_code("bdw", "chv"),
           "unless it states its own");
    tap_ok(gen_target_by_part("cfl")->has_int64 && !gen_target_by_part("glk")->has_llc &&
               !gen_target_by_part("hsw")->has_int64,
           "features pass down, and not up");
}

static void test_layouts(void) {
    const GenTarget *hsw = gen_target_by_part("hsw");
    const GenTarget *bdw = gen_target_by_part("bdw");
    const GenTarget *skl = gen_target_by_part("skl");
    uint32_t dwords[GEN_STATE_BASE_ADDRESS_MAX_DWORDS];
    GenStateBaseAddress bases = {.surface_modify = 1, .surface_base = 0x123456000};
    tap_equal(gen_state_base_address_pack(hsw, &bases, dwords), 0, "Gen7 refuses a 33-bit address");
    tap_equal(gen_state_base_address_pack(bdw, &bases, dwords), 16, "Gen8 takes it, in 16 dwords");
    tap_equal(gen_state_base_address_pack(skl, &bases, dwords), 19, "Gen9 has 19");
    tap_ok(dwords[0] == 0x61010011 && dwords[4] == 0x23456001 && dwords[5] == 1,
           "with the header and the address in place");
    tap_equal(gen_state_base_address_surface_base_dword(skl), 4, "where a relocation will find it");
    tap_equal(gen_command_identify(skl, dwords), GEN_COMMAND_STATE_BASE_ADDRESS,
              "it is identified");
    tap_equal(gen_command_stated_dwords(skl, GEN_COMMAND_STATE_BASE_ADDRESS, dwords[0]), 19,
              "and states its length");
    GenStateBaseAddress again;
    tap_ok(gen_state_base_address_unpack(skl, dwords, &again) &&
               again.surface_base == bases.surface_base,
           "it unpacks");
    dwords[0] ^= 1U << 16;
    tap_ok(!gen_state_base_address_unpack(skl, dwords, &again), "but not with another opcode");
    bases.surface_base = 0x800;
    tap_equal(gen_state_base_address_pack(skl, &bases, dwords), 0, "an address must be aligned");
}

/* Thread ids are numbered as if no subslice or execution unit were missing. */
static void test_scratch_ids(void) {
    for (const GenTarget *target = gen_targets; target < gen_targets + GEN_TARGET_COUNT; target++)
        if (strcmp(target->generation, "Gen9") == 0)
            tap_ok(target->scratch_subslices_per_slice == 4 &&
                       (!target->has_llc || target->scratch_ids_per_subslice == 56),
                   "%s has scratch space for whole slices", target->name);
}

int main(void) {
    test_scratch_ids();
    test_lookups();
    test_devices();
    test_inheritance();
    test_layouts();
    return tap_done();
}
