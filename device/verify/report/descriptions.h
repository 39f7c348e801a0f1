// Puts results into the phrases that the text and HTML reports, the store and the editor share.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "device/verify/verifier.h"

namespace clptx::verify {

/// Writes "4,294,967,296".
std::string grouped_digits(std::uint64_t count);

/// Writes "1.47" or "3.2e+12". It rounds up, so that an error above its bound never reads as the bound.
std::string format_error(double error);

/// Writes "1.47 ulp", or "no correct digit" where the error is as large as the true value.
std::string describe_error(const Observation& observation, const Result& result);

/// Writes "worst 1.47 ulp at 0.5 (0x3f000000)".
std::string describe_worst(const Observation& worst, const Result& result);

/// Writes "0x80000000", with ", " between operands. A whole vector is "{0x00; 0x01}".
std::string input_bits(const Observation& observation, const Result& result);

/// Writes "-0 (0x80000000)".
std::string describe_input(const Observation& observation, const Result& result);
std::string describe_output(Bits bits, const Observation& observation, const Result& result);

/// A line for a shell.
std::string eval_command(const Observation& observation, const Verification& verification);

/// Writes "all 4,294,967,296 inputs; 12 failed; worst 1.47 ulp at 0.5 (0x3f000000); promised: 4 ulp".
Strings describe_outcome(const Result& result);

/// Writes "NVIDIA H100 (NVIDIA CUDA, driver 580.1)", with any build options.
std::string describe_setting(const Verification& verification);

/// Writes "12 passed, 1 failed, 6 skipped".
std::string describe_totals(const Verification& verification);

/// Results that differ in nothing but their width or address space, or that fail the same contract.
struct ResultGroup {
  const Result* first;
  std::vector<const Result*> others;

  /// Writes "float sin(float x) and 5 more".
  [[nodiscard]] std::string title() const;
};

/// Skipped results are left out.
std::vector<ResultGroup> group_results(std::span<const Result> results);

/// One line for each reason to skip.
Strings describe_skipped(std::span<const Result> results);

}  // namespace clptx::verify
