// What a verification found.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "device/verify/engine/contract.h"

namespace clptx::verify {

enum class Verdict : std::uint8_t { pass, fail, measured, skipped };
inline constexpr std::array<std::string_view, 4> kVerdictNames{"pass", "fail", "measured", "skipped"};

constexpr std::string_view verdict_name(Verdict verdict) { return kVerdictNames.at(static_cast<std::size_t>(verdict)); }

/// One result of one input, as compared with MPFR.
struct Observation {
  Operands input{};
  /// 0 for the value, 1 for what is stored.
  std::size_t output = 0;
  /// Correctly rounded.
  Bits expected = 0;
  Bits actual = 0;
  /// Against the true value, or against `expected` where nothing else will do. Zero where the two cannot be compared,
  /// as when only one is a NaN.
  double ulp = 0;
  double absolute = 0;
  /// What to give `clptx eval` to see it again, and the element of a vector to look at.
  std::string expression;
  std::size_t lane = 0;
  /// All the rows of the input, if its contract is about whole vectors.
  std::vector<Operands> rows;
};

/// The errors over one of kErrorBins equal parts of the first operand's Range.
struct ErrorBin {
  double max_ulp = 0;
  bool was_tried = false;
  bool has_failure = false;

  void add(double ulp, bool is_failure) {
    max_ulp = std::max(max_ulp, ulp);
    was_tried = true;
    has_failure |= is_failure;
  }
};
inline constexpr std::size_t kErrorBins = 2048;

inline std::size_t error_bin(Bits operand, const Range& range) {
  return std::min(static_cast<std::size_t>(range.fraction_of(operand) * kErrorBins), kErrorBins - 1);
}

struct Result {
  /// "sin", "cvt.rn.f16.f32".
  std::string name;
  std::string signature;
  Verdict verdict = Verdict::skipped;
  /// Empty if it was skipped.
  Contract contract;
  /// Why it was skipped, or why it failed if no input is to blame.
  std::string note;
  std::size_t lanes = 1;
  /// Equal for the results of one contract, which stand together.
  std::size_t family = 0;

  std::uint64_t inputs = 0;
  /// Every input was tried. A shard never is.
  bool is_exhaustive = false;
  /// The device screened the inputs, and the host rechecked a part of them.
  bool was_screened = false;
  /// Counts of inputs: those that failed, that failed the screen but were not rechecked, that passed only by flushing,
  /// that have no defined result, and that miss only an advisory expectation.
  std::uint64_t failed = 0;
  std::uint64_t unconfirmed = 0;
  std::uint64_t flushed = 0;
  std::uint64_t undefined = 0;
  std::uint64_t noted = 0;
  /// The first few of each.
  std::vector<Observation> failures;
  std::vector<Observation> noted_cases;
  std::optional<Observation> worst_ulp;
  std::optional<Observation> worst_absolute;
  /// Empty unless a plot was asked for, and there is an error or a failure to show.
  std::vector<ErrorBin> bins;
  /// After compilation.
  double seconds = 0;

  [[nodiscard]] double max_ulp() const { return worst_ulp ? worst_ulp->ulp : 0; }
};

}  // namespace clptx::verify
