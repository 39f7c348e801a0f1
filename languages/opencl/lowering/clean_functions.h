// Most functions have no fault and do not change from one check to the next. They are known by a digest of all that
// their lowering reads, and are not run again.
#pragma once

#include <optional>
#include <unordered_map>

#include "languages/opencl/lowering/lowering.h"

namespace clptx::lang::opencl {

/// How far the search went in a function.
enum class Coverage : std::uint8_t { whole, over_budget, stopped };

/// Any thread may use it.
class CleanFunctions : public Workspace::Cache {
 public:
  std::optional<Coverage> find(std::uint64_t digest);
  void add(std::uint64_t digest, Coverage coverage);

 private:
  std::mutex mutex_;
  std::unordered_map<std::uint64_t, Coverage> known_;
};

class FunctionDigests {
 public:
  FunctionDigests(const Unit& unit, const ProgramLowering& lowering);

  /// It covers the functions that this one calls. 0 if their calls nest too deeply.
  std::uint64_t of(Syntax function, int depth = 0);

  /// Whether its digest, or that of a caller, has been taken.
  [[nodiscard]] bool has(Syntax function) const { return digests_.contains(function.index()); }

 private:
  [[nodiscard]] std::uint64_t of_node(const Node& node) const;

  const Unit& unit_;
  const ProgramLowering& lowering_;
  std::vector<std::uint64_t> strings_;
  std::unordered_map<std::uint32_t, std::uint64_t> digests_;
};

}  // namespace clptx::lang::opencl
