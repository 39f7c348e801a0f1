// Wraps one PTX instruction in the loads and stores that let a kernel run it, for `eval` and for the verifier.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "device/driver/device.h"
#include "device/run/numbers.h"
#include "model/forms/match.h"

namespace clptx::run {

/// Whether the text is meant as PTX: it starts with a word such as "cvt.rn.f16.f32".
bool starts_with_mnemonic(std::string_view text);

/// The widest target that the device runs, and the newest version that both its driver and clptx know.
forms::Platform platform_of(const driver::Device& device);

/// The directives that start a module.
std::string module_header(const forms::Platform& platform);

/// One register of an operand.
struct Register {
  /// The operand's, or "q" for the second of a pair.
  std::string name;
  /// Its operand's place in Reading::parameters.
  std::size_t operand = 0;
  /// A type whose values clptx cannot read is held as bits, under its own name.
  NumberType type;
  bool is_result = false;
  /// If not empty, this stands in the instruction and no register is loaded.
  std::string immediate;
  /// Its size. A predicate takes a byte.
  int bits = 0;

  /// The room that an element takes, which for a 6-bit one is a byte.
  [[nodiscard]] int element_bits() const { return bits / type.width; }
  [[nodiscard]] Bits element(Bits value, int lane) const {
    return numbers::low_bits(value >> (lane * element_bits()), type.format.bits);
  }
};

/// The registers of the first `operands` operands. Throws Error if one of those is an address or a label.
std::vector<Register> registers_of(const forms::Reading& reading, std::size_t operands);

/// A block that loads each source from global memory, runs the instruction and stores each result. A predicate is
/// the lowest bit of a byte. `address` takes an index into `registers`, and gives "%base+8".
std::string wrapped_instruction(std::string_view mnemonic, const std::vector<Register>& registers,
                                const std::function<std::string(std::size_t)>& address);

}  // namespace clptx::run
