#pragma once

#include <string_view>
#include <vector>

#include "languages/configuration.h"
#include "languages/inline_asm/asm_template.h"
#include "languages/inline_asm/assembly.h"
#include "languages/inline_asm/constraints.h"

namespace clptx::lang::inline_asm {

using ptx::Term;

/// An asm statement, read as PTX. The source and the statement must outlive it.
class InlinePtx {
 public:
  /// The configuration's target and version rule nothing out in a statement that the build may not compile.
  InlinePtx(std::string_view source, const AsmStatement& statement, const Configuration& configuration);
  InlinePtx(const InlinePtx&) = delete;
  InlinePtx& operator=(const InlinePtx&) = delete;

  [[nodiscard]] const AsmStatement& statement() const { return statement_; }
  [[nodiscard]] const AsmTemplate& text() const { return template_; }

  [[nodiscard]] bool is_built_by_clang() const { return is_built_by_clang_; }
  [[nodiscard]] Assembly assembly() const { return assembly_; }
  /// Its first symbols are the operands. Foreign assembly is not checked.
  [[nodiscard]] const ptx::Module& module() const { return module_; }

  /// The module is of just what the assembler gets: no macro or pasted operand can change it.
  [[nodiscard]] bool is_exact() const;

  /// How a part of the template, or of the operands, is written in the source.
  [[nodiscard]] std::string_view source(const Span& span) const {
    const Span written = template_.map().to_source(span);
    return source_.substr(written.begin, written.end - written.begin);
  }

  /// The operand that a term names, or null.
  [[nodiscard]] const AsmOperand* operand_of(const Term& term) const;

  /// The operands as the PTX sees them.
  [[nodiscard]] const std::vector<ptx::OutsideOperand>& outside() const { return outside_; }

  /// Reads the template again, as if its operands were of other types.
  [[nodiscard]] ptx::Module read_with(const std::vector<ptx::OutsideOperand>& outside) const;

 private:
  std::string_view source_;
  const AsmStatement& statement_;

  bool is_built_by_clang_;
  AsmTemplate template_;
  Assembly assembly_ = Assembly::foreign;
  forms::Platform platform_;
  Strings names_;
  std::vector<ptx::OutsideOperand> outside_;
  ptx::Module module_;
};

}  // namespace clptx::lang::inline_asm
