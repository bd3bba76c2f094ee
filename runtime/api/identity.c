/* Answers cl_intel_device_attribute_query, cl_khr_pci_bus_info and cl_khr_device_uuid. */
#include "runtime/api/identity.h"

#include "backend/compiler.h"

#include <stdio.h>

/* In the layout that Intel's drivers have agreed on, so that programs can match the device with its
 * like in another API. */
static cl_int query_device_uuid(const Gpu *gpu, Query query) {
    const PciAddress *address = &gpu->pci_address;
    const uint16_t uuid[CL_UUID_SIZE_KHR / sizeof(uint16_t)] = {GPU_VENDOR_ID,
                                                                gpu->device->pci_id,
                                                                gpu->revision,
                                                                address->domain,
                                                                address->bus | address->device << 8,
                                                                address->function};
    return query_bytes(query, uuid, sizeof uuid);
}

static cl_int query_driver_uuid(Query query) {
    char uuid[CL_UUID_SIZE_KHR + 1] = "";
    snprintf(uuid, sizeof uuid, "%s", compiler_build_id);
    return query_bytes(query, uuid, CL_UUID_SIZE_KHR);
}

static cl_int query_pci_address(const PciAddress *address, Query query) {
    cl_device_pci_bus_info_khr info = {address->domain, address->bus, address->device,
                                       address->function};
    return query_bytes(query, &info, sizeof info);
}

cl_int identity_query(const Gpu *gpu, cl_device_info name, Query query) {
    const GenDevice *device = gpu->device;
    switch (name) {
    case CL_DEVICE_IP_VERSION_INTEL:
        return QUERY(query, cl_version, device->target->ip_version);
    case CL_DEVICE_ID_INTEL:
        return QUERY(query, cl_uint, device->pci_id);
    case CL_DEVICE_NUM_SLICES_INTEL:
        return QUERY(query, cl_uint, device->slices);
    case CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL:
        return QUERY(query, cl_uint, device->subslices / device->slices);
    case CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL:
        return QUERY(query, cl_uint, device->eus_per_subslice);
    case CL_DEVICE_NUM_THREADS_PER_EU_INTEL:
        return QUERY(query, cl_uint, device->threads_per_eu);
    case CL_DEVICE_FEATURE_CAPABILITIES_INTEL: /* no part has dp4a or dpas */
        return QUERY(query, cl_device_feature_capabilities_intel, 0);
    case CL_DEVICE_PCI_BUS_INFO_KHR:
        return query_pci_address(&gpu->pci_address, query);
    case CL_DEVICE_UUID_KHR:
        return query_device_uuid(gpu, query);
    case CL_DRIVER_UUID_KHR:
        return query_driver_uuid(query);
    case CL_DEVICE_LUID_VALID_KHR: /* only Windows has those */
        return QUERY(query, cl_bool, CL_FALSE);
    case CL_DEVICE_LUID_KHR:
        return query_bytes(query, (cl_uchar[CL_LUID_SIZE_KHR]){0}, CL_LUID_SIZE_KHR);
    case CL_DEVICE_NODE_MASK_KHR:
        return QUERY(query, cl_uint, 0);
    default:
        return CL_INVALID_VALUE;
    }
}
