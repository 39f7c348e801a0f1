// The contract of an OpenCL C builtin: its page's facts, plus the language's rules for vectors and build options.
#pragma once

#include "device/driver/device.h"
#include "device/verify/engine/fact_contract.h"
#include "device/verify/opencl/call.h"

namespace clptx::verify {

/// What OpenCL lets a device do under these build options. The constants are left empty.
MathMode opencl_math_mode(const driver::Device& device, const Strings& build_options);

Contract builtin_contract(const db::Symbol& symbol, const Call& call, const MathMode& math_mode);

/// Calls with equal keys have equal contracts, as do a builtin's overloads of every width and address space.
std::string contract_key(const db::Symbol& symbol, const Call& call, const MathMode& math_mode);

}  // namespace clptx::verify
