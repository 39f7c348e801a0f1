#pragma once

#include "device/driver/device.h"
#include "device/verify/opencl/call.h"
#include "device/verify/promise.h"

namespace clptx::verify {

using driver::Device;

/// What OpenCL lets a device do under these build options. The constants are left empty.
Conditions opencl_conditions(const Device& device, const Strings& build_options);

Contract builtin_contract(const db::Symbol& symbol, const Call& call, const Conditions& conditions);

/// Calls with equal keys have equal contracts, as do a builtin's overloads of every width and address space.
std::string contract_key(const db::Symbol& symbol, const Call& call);

}  // namespace clptx::verify
