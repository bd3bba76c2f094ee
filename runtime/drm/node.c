/* Finds a render node whose GPU this driver supports, and learns the GPU's real size. */
#include "runtime/drm/drm.h"

#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <i915_drm.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xf86drm.h>

enum {
    FIRST_RENDER_MINOR = 128,
    RENDER_MINORS = 64,
    /* Earlier command parsers drop or refuse the writes that set up the L3 cache. */
    COMMAND_PARSER_NEEDED = 4,
};

/* 0 if the kernel does not know it. */
static int get_parameter(int node, int name) {
    int value = 0;
    drm_i915_getparam_t request = {.param = name, .value = &value};
    return drmIoctl(node, DRM_IOCTL_I915_GETPARAM, &request) == 0 ? value : 0;
}

/* 0 if it cannot be found. */
static uint32_t read_megahertz(int minor) {
    char pattern[96], line[16] = "";
    snprintf(pattern, sizeof pattern, "/sys/class/drm/renderD%d/device/drm/card*/gt_max_freq_mhz",
             minor);
    glob_t paths;
    FILE *file = glob(pattern, 0, NULL, &paths) == 0 ? fopen(paths.gl_pathv[0], "re") : NULL;
    globfree(&paths);
    if (!file)
        return 0;
    uint32_t megahertz = fgets(line, sizeof line, file) ? strtoul(line, NULL, 10) : 0;
    fclose(file);
    return megahertz;
}

static void read_pci_address(int node, PciAddress *address) {
    drmDevicePtr device;
    if (drmGetDevice2(node, 0, &device) != 0)
        return;
    const drmPciBusInfo *bus = device->businfo.pci;
    *address = (PciAddress){bus->domain, bus->bus, bus->dev, bus->func};
    drmFreeDevice(&device);
}

static bool is_i915(int node, GpuError *error) {
    drmVersionPtr version = drmGetVersion(node);
    if (!version)
        return gpu_fail(error, "is not a DRM device");
    bool is_ours = (version->name && strcmp(version->name, "i915") == 0) ||
                   gpu_fail(error, "is driven by %s, not by i915", version->name);
    drmFreeVersion(version);
    return is_ours;
}

static const GenDevice *identify(int node, GpuError *error) {
    if (!is_i915(node, error))
        return NULL;
    int pci_id = get_parameter(node, I915_PARAM_CHIPSET_ID);
    const GenDevice *device = gen_device_by_pci_id(pci_id);
    if (!device) {
        gpu_fail(error, "has PCI id 0x%04x, which is not a supported Gen7 to Gen11 GPU", pci_id);
        return NULL;
    }
    if (device->target->has_command_parser &&
        get_parameter(node, I915_PARAM_CMD_PARSER_VERSION) < COMMAND_PARSER_NEEDED) {
        gpu_fail(error, "needs i915's command parser, from Linux 4.4 or later");
        return NULL;
    }
    return device;
}

static Gpu *adopt(int node, int minor, GpuError *error) {
    const GenDevice *device = identify(node, error);
    bool can_pin = device && get_parameter(node, I915_PARAM_HAS_EXEC_SOFTPIN);
    Gpu *gpu = device ? drm_gpu_create(node, device, can_pin, error) : NULL;
    if (!gpu) {
        close(node);
        return NULL;
    }
    read_pci_address(node, &gpu->pci_address);
    gpu->revision = get_parameter(node, I915_PARAM_REVISION);
    uint32_t present = get_parameter(node, I915_PARAM_EU_TOTAL);
    if (present > 0 && present < gpu->eu_count)
        gpu->eu_count = present;
    int timestamp_hz = get_parameter(node, I915_PARAM_CS_TIMESTAMP_FREQUENCY);
    if (timestamp_hz > 0)
        gpu->timestamp_hz = timestamp_hz;
    uint32_t megahertz = read_megahertz(minor);
    if (megahertz > 0)
        gpu->megahertz = megahertz;
    return gpu;
}

/* The error has a line for each node that exists. */
Gpu *gpu_open_hardware(GpuError *error) {
    error->text[0] = '\0';
    for (int minor = FIRST_RENDER_MINOR; minor < FIRST_RENDER_MINOR + RENDER_MINORS; minor++) {
        char path[sizeof((Gpu){0}.location)];
        snprintf(path, sizeof path, DRM_DIR_NAME "/renderD%d", minor);
        int node = open(path, O_RDWR | O_CLOEXEC);
        if (node < 0 && errno == ENOENT)
            continue;
        GpuError reason;
        if (node < 0)
            gpu_fail(&reason, "cannot be opened: %m%s",
                     errno == EACCES ? " (is this user in the group `render`?)" : "");
        Gpu *gpu = node < 0 ? NULL : adopt(node, minor, &reason);
        if (gpu) {
            memcpy(gpu->location, path, sizeof path);
            return gpu;
        }
        GpuError earlier = *error;
        gpu_fail(error, "%s%s%s %s", earlier.text, *earlier.text ? "\n" : "", path, reason.text);
    }
    if (!*error->text)
        gpu_fail(error, "there is no render node in " DRM_DIR_NAME);
    return NULL;
}
