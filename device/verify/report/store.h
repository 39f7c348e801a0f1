// What has been measured on this machine's devices, kept for hover. Each name has a file of its own, so a look-up reads
// one small file. Any thread or process may call these at once. docs/verifying.md describes the format.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "support/files.h"

namespace clptx::verify {

struct Verification;

struct StoredResult {
  std::string signature;
  /// "pass", "fail" or "measured".
  std::string verdict;
  std::uint64_t inputs = 0;
  bool exhaustive = false;
  double max_ulp = 0;
  /// Writes the first failure: "-0 (0x80000000) gives 0 (0x00000000), not -0 (0x80000000)".
  std::string failure;
};

struct StoredRun {
  std::string device;
  std::string platform;
  std::string driver;
  Strings options;
  std::vector<StoredResult> results;
};

/// clptx/verified under XDG_STATE_HOME. Empty if there is no home.
fs::path store_folder();

/// Merges the results into the store. A sample that finds nothing replaces neither an exhaustive result nor a failure.
/// A run of the user's own code, or of one shard, says nothing sure of the builtin, and is left out.
/// Throws Error if the store cannot be written, or, having stored the rest, if a file in it is damaged or newer.
void store_verification(const Verification& verification, const fs::path& folder = store_folder());

/// The latest run first. A file that is missing, damaged or from a newer clptx gives none.
std::vector<StoredRun> stored_runs(const std::string& name, const fs::path& folder = store_folder());

/// A line of plain text: "NVIDIA H100, driver 580.1: passed on all 4,294,967,296 inputs; worst error 1.5 ulp".
/// It speaks of the overload with this signature if that was tried, and else of all that were.
std::string describe_stored(const StoredRun& run, const std::string& signature = "");

}  // namespace clptx::verify
