// Computes a PTX instruction on the host, for `eval --model`. A floating-point form is computed by the contract that
// `verify` holds GPUs to. Any thread may call these.
#pragma once

#include "device/run/literal_instruction.h"

namespace clptx::verify {

/// A run::InstructionModel.
Strings compute_on_host(run::LiteralInstruction& instruction, const db::Database& database);

/// Whether it is a cvt that no contract covers: a stochastic or scaled one, one with .pzo, or one of .ue8m0 or .s2f6.
bool is_special_conversion(const forms::Reading& reading);

// The parts of compute_on_host(). Each gives the first result, or nothing for an instruction that is not its own.
std::optional<numbers::Bits> special_conversion_result(const run::LiteralInstruction& instruction);
std::optional<numbers::Bits> integer_result(const run::LiteralInstruction& instruction);
std::optional<numbers::Bits> bit_result(const run::LiteralInstruction& instruction);
std::optional<numbers::Bits> video_result(const run::LiteralInstruction& instruction);

/// Holds any sum or product of 64-bit operands, except for the top bit of the largest unsigned products.
__extension__ using WideInteger = __int128;

/// The number that the low `count` bits stand for.
constexpr WideInteger extended(numbers::Bits bits, int count, bool is_signed) {
  const WideInteger value = numbers::low_bits(bits, count);
  return is_signed && value >> (count - 1) != 0 ? value - (WideInteger{1} << count) : value;
}

constexpr WideInteger clamped_to(WideInteger value, int count, bool is_signed) {
  const WideInteger limit = WideInteger{1} << (is_signed ? count - 1 : count);
  return std::clamp(value, is_signed ? -limit : 0, limit - 1);
}

}  // namespace clptx::verify
