// Builds and runs checks on a device, and compares their results with their contracts. Compiling dominates the time, so
// many checks share one program. It serves any language whose kernels keep this convention:
//
//     clptx_check(uint which, uint count, in0, in1, in2, in3, out0, out1, scratch)
//
// `which` picks one of the program's checks. Each operand and result has a buffer of its own, holding `count` packed
// values of its format; a buffer that the check does not use holds nothing. Element i of the outputs is the result for
// element i of the inputs. `count` is a multiple of the check's lanes. The kernel is launched in groups of
// kCheckGroupSize, with at most kMaxWorkItems work-items, and so must loop. Each work-item owns kScratchBytes of
// `scratch`. The outputs are poisoned before each launch.
//
// If `which` has the bit kNumbersInputs, `in0` holds only the number of the first input, and the kernel counts on from
// it as numbered_inputs() does. That spares an exhaustive run writing and reading them.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "device/driver/driver.h"
#include "device/verify/engine/result.h"

namespace clptx::verify {

using driver::Device, driver::DeviceProgram;

inline constexpr std::string_view kCheckKernel = "clptx_check";
inline constexpr std::uint64_t kCheckGroupSize = 64;
inline constexpr std::uint64_t kMaxWorkItems = std::uint64_t{1} << 19;
inline constexpr std::uint64_t kScratchBytes = 128;
inline constexpr std::uint32_t kNumbersInputs = 1U << 31;

struct Check {
  std::string name;
  std::string signature;
  /// Neighbours that share one are given the same inputs, and equal outputs are compared once. Null skips the check.
  std::shared_ptr<const Contract> contract;
  std::string skip_reason;
  /// How many neighbouring inputs one call takes: a vector's width. It divides 48.
  std::size_t lanes = 1;
  /// How long it takes to compile, where a short check is 1.
  std::size_t weight = 1;
  /// For Toolchain::program alone.
  std::string code;
  /// Only checks with equal options share a program.
  std::string build_options;
  /// Writes the `clptx eval` expression for one call, given the input of each lane.
  std::function<std::string(std::span<const Operands> lanes, std::size_t failing_lane)> reproduce;
  /// Its code heeds kNumbersInputs.
  bool can_number_inputs = false;
};

struct Toolchain {
  /// The source of a program whose `which` indexes these checks.
  std::function<std::string(std::span<const Check* const>)> program;
  /// Builds OpenCL C for the device under test, for screening. Without it, the host compares every input.
  std::function<DeviceProgram(driver::Driver&, const std::string& source)> build_screen;
  /// The source holds the user's code, so one that does not build is an Error. Otherwise the check that is to blame is
  /// found, and skipped with the compiler's message.
  bool has_user_code = false;
};

struct Progress {
  /// The signature that is being checked.
  std::string current;
  std::size_t finished = 0;
  std::size_t total = 0;
  /// Of all the work, from 0 to 1.
  double fraction = 0;
};

inline constexpr unsigned kMostShards = 65536;

struct Shard {
  /// From 1 to `count`.
  unsigned index = 1;
  unsigned count = 1;
};

struct RunOptions {
  /// Tries every input of the checks that have at most 32 bits of input.
  bool exhaustive = false;
  /// Splits the inputs of exhaustive runs, and shares out the other checks.
  Shard shard;
  std::uint64_t seed = 1;
  /// Random inputs for each check, beside the special ones.
  std::size_t samples = 16384;
  /// The host compares every input, even where the device could screen them.
  bool host_only = false;
  bool wants_plot = false;
  /// Zero for one on each core.
  unsigned threads = 0;
  /// For each call to the driver. The launch of a sample gets a twentieth of it, or 5 s.
  std::chrono::milliseconds time_limit = std::chrono::minutes(2);
  /// Both are called from any thread, but by one at a time. Giving up makes the run throw Cancelled.
  std::function<void(const Progress&)> on_progress;
  std::function<bool()> give_up;
};

/// No builtin or instruction that can be verified has the name.
class UnknownName : public Error {
  using Error::Error;
};

class Cancelled : public Error {
 public:
  Cancelled() : Error("the verification was cancelled") {}
};

/// Returns a result for each check of the shard, in order. It starts drivers of its own. A kernel that crashes or hangs
/// fails its check alone.
std::vector<Result> run_checks(std::span<const Check> checks, const Toolchain& toolchain, const Device& device,
                               const RunOptions& options);

}  // namespace clptx::verify
