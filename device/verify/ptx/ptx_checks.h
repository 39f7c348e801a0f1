// The verifier's PTX half: a check for each floating-point arithmetic, comparison, conversion and matrix product.
#pragma once

#include <string>
#include <vector>

#include "device/verify/ptx/matrix_checks.h"
#include "model/database/database.h"

namespace clptx::verify {

/// Whether `verify` should take the name as PTX: "cvt.rn.f16.f32", "ex2.approx", "mma*" or "ptx:fma".
bool is_ptx_name(const std::string& name);

/// Whether it is the whole mnemonic of a form that ptx_checks() takes.
bool can_verify_mnemonic(const std::string& mnemonic);

struct PtxChecks {
  std::vector<Check> scalars;
  std::vector<MatrixCheck> matrices;
};

/// A whole mnemonic names one form, and a part of one names every form of the device that has those modifiers. A star
/// matches any text. No names at all stand for every form. Throws UnknownName if a name matches none.
PtxChecks ptx_checks(const Strings& names, const db::Database& database, const Device& device);

/// The screen needs NVIDIA's OpenCL driver for the same GPU to be in `list`, since that compiles it to PTX.
Toolchain ptx_toolchain(const Device& device, const driver::DeviceList& list);

}  // namespace clptx::verify
