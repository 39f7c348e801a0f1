// Screening: comparing 2^32 results on the host takes minutes, so the device compares them first, with a reference in
// double, and reports only counts and worst errors for each block of inputs. The host rechecks the suspect blocks.
//
// The screen is a program of its own, so that the user's build options and definitions cannot touch it.
#pragma once

#include <cstdint>
#include <string>

#include "device/verify/engine/engine.h"

namespace clptx::verify {

/// One work-group screens a block of neighbouring inputs, under one rule for each result.
inline constexpr std::uint64_t kBlockSize = std::uint64_t{1} << 16;

struct BlockRule {
  /// A Tolerance::Kind.
  std::uint16_t kind = 0;
  std::uint8_t allows_either_zero = 0;
  std::uint8_t is_advisory = 0;
  float ulp = 0;
  float absolute = 0;
  float relative = 0;
};

struct BlockWorst {
  float error = 0;
  /// Within the block.
  std::uint32_t row = 0;
};

struct BlockReport {
  BlockWorst by_ulp;
  BlockWorst by_absolute;
  /// Counts of inputs. Only `seen` has those that are out of range.
  std::uint32_t seen = 0;
  std::uint32_t outside = 0;
  std::uint32_t suspect = 0;
  std::uint32_t flushed = 0;
  std::uint32_t undefined = 0;
  std::uint32_t noted = 0;
};

bool can_screen(const Contract& contract, const Device& device);

std::uint64_t screen_group_size(const Device& device);

/// Its kernels, with the input number `first` in row 0:
///
///     clptx_prepare(uint first, in0, in1, out0, out1, reports)   makes the inputs, and poisons the rest
///     clptx_screen(uint first, out0, out1, rules, reports)       `rules` begins at input 0, and `reports` at `first`
///
/// For a check that numbers its inputs itself, only `first` is written to `in0`.
std::string screen_source(const Check& check, const Device& device);

}  // namespace clptx::verify
