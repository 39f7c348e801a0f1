// Interval analysis: the range of values that an expression can have. Each is computed on demand, and cached.
#pragma once

#include <limits>
#include <optional>
#include <unordered_map>

#include "languages/opencl/analysis/builtin_calls.h"
#include "languages/opencl/analysis/data_flow.h"

namespace clptx::lang::opencl {

using numbers::Exact;

/// Bounds on every element of a value. They say nothing about NaN.
struct ValueRange {
  Exact low = -std::numeric_limits<Exact>::infinity();
  Exact high = std::numeric_limits<Exact>::infinity();
  /// It has no fraction.
  bool is_integral = false;
};

/// An expression with a known value.
struct Constant {
  Syntax node;
  Exact value = 0;
};

class ValueAnalysis {
 public:
  ValueAnalysis(DataFlow& flow, BuiltinCalls& builtins) : flow_(flow), builtins_(builtins) {}

  ValueRange range(Syntax node);

  /// The one value that every element has.
  std::optional<Exact> constant(Syntax node);

  /// The elements that are constant, where others may differ or be unknown.
  std::vector<Constant> constant_elements(Syntax node);

  /// The first constant element that is not in a set of numbers, which is written as on the pages.
  std::optional<Constant> constant_outside(Syntax node, std::string_view set);

  /// The first constant element that a conversion from floating point to an integer has no result for.
  std::optional<Constant> overflowing_constant(const Conversion& conversion);

  /// The expression behind variables, and behind conversions that lose nothing.
  Syntax origin(Syntax node);

  /// Whether a conversion's operand lies within the range of its destination.
  bool fits(const Conversion& conversion);

  /// Whether a constant condition, or sizeof, keeps the node from ever being evaluated.
  bool is_dead(Syntax node);

 private:
  ValueRange find_range(Syntax node);
  ValueRange converted_range(const Conversion& conversion);
  std::optional<ValueRange> operator_range(Syntax node);
  std::optional<ValueRange> call_range(Syntax call);
  ValueRange test_range(Syntax test);
  ValueRange arm_range(Syntax condition, Syntax arm, bool holds);
  void collect_constants(Syntax node, std::vector<Constant>& constants, int& budget);

  DataFlow& flow_;
  BuiltinCalls& builtins_;
  std::unordered_map<std::uint32_t, ValueRange> ranges_;
  int depth_ = 0;
};

/// Applies a comparison operator.
bool compare_values(Exact left, std::string_view comparison, Exact right);

}  // namespace clptx::lang::opencl
