// Holds a GPU's matrix instructions to the model of its tensor cores, and to the fragment layouts.
#pragma once

#include "device/run/matrix_kernel.h"
#include "device/verify/engine/engine.h"

namespace clptx::verify {

/// One of RunOptions::samples is so many dot products: a row of the narrowest D.
inline constexpr std::uint64_t kDotsPerSample = 8;

struct MatrixCheck {
  db::MatrixProduct product;
  /// If not empty, the device lacks the form.
  std::string skip_reason;
};

/// Fills in D for each tile. Tile i has the selector that the kernel gives block i. It throws Error if it cannot.
using TileRunner = std::function<void(const db::MatrixProduct&, const run::MatrixKernel&, std::span<run::MatrixTile>)>;

/// Returns a result for each check of the shard, with like types together. Each thread asks `new_runner` for one of its
/// own.
std::vector<Result> run_matrix_checks(std::span<const MatrixCheck> checks, const forms::Platform& platform,
                                      const RunOptions& options, const std::function<TileRunner()>& new_runner);

/// The same on a device, with drivers of its own.
std::vector<Result> run_matrix_checks(std::span<const MatrixCheck> checks, const Device& device,
                                      const RunOptions& options);

}  // namespace clptx::verify
