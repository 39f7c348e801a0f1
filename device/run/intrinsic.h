// What a CUDA intrinsic computes, in PTX instructions: the one that its page names, or else specs/cuda/definitions.txt.
#pragma once

#include "device/run/ptx_machine.h"

namespace clptx::run {

/// "name(a, g(b, c))", split at its outermost commas.
struct CallText {
  /// Gives nothing unless the whole text is one call. A list in braces is a call with no name.
  static std::optional<CallText> parse(std::string_view text);

  std::string name;
  Strings arguments;
};

/// The word that stands for an enumerator in definitions, such as "e4m3" for __NV_E4M3. Empty for any other name.
std::string enumerator_word(const std::string& name);

/// One overload of an intrinsic, with the enumerators that a call passes.
struct Intrinsic {
  const db::Symbol* symbol = nullptr;
  std::size_t overload = 0;
  /// As enumerator_word() gives them.
  Strings words;

  [[nodiscard]] const db::Signature& signature() const { return symbol->overloads[overload].signature; }

  /// Whether the words are enumerators of its last parameters, of which it must have so many.
  [[nodiscard]] bool takes_its_words() const;

  /// How a value of one of its C types is held. Gives nothing for a pointer, an enumeration or more than 64 bits.
  [[nodiscard]] std::optional<NumberType> number_type(const std::string& c_type) const;

  /// Takes the arguments that are not enumerators. Throws Error if there is no definition.
  Bits call(PtxMachine& machine, const std::vector<Bits>& arguments, std::optional<LiteralInstruction>& last) const;
};

}  // namespace clptx::run
