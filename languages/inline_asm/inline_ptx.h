#pragma once

#include <string_view>
#include <vector>

#include "languages/inline_asm/asm_template.h"
#include "languages/inline_asm/assembly.h"
#include "languages/inline_asm/constraints.h"
#include "languages/ptx/syntax/module.h"
#include "server/project/settings.h"

namespace clptx::lang::inline_asm {

using ptx::Term;

/// An asm statement, read as PTX. The source and the statement must outlive it.
class InlinePtx {
 public:
  /// The target and the version in `settings` rule nothing out in a statement that is guarded.
  InlinePtx(std::string_view source, const AsmStatement& statement, project::SourceLanguage language,
            const project::Settings& settings);
  InlinePtx(const InlinePtx&) = delete;
  InlinePtx& operator=(const InlinePtx&) = delete;

  [[nodiscard]] const AsmStatement& statement() const { return statement_; }
  [[nodiscard]] const AsmTemplate& text() const { return template_; }
  [[nodiscard]] project::SourceLanguage language() const { return language_; }
  [[nodiscard]] Assembly assembly() const { return assembly_; }
  /// Empty for foreign assembly. Its first symbols are the operands.
  [[nodiscard]] const ptx::Module& module() const { return module_; }

  /// The module is of just what the assembler gets: no macro or pasted operand can change it.
  [[nodiscard]] bool is_exact() const;

  [[nodiscard]] std::string_view source(const Span& span) const {
    return source_.substr(span.begin, span.end - span.begin);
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
  project::SourceLanguage language_;
  AsmTemplate template_;
  Assembly assembly_;
  forms::Platform platform_;
  Strings names_;
  std::vector<ptx::OutsideOperand> outside_;
  ptx::Module module_;
};

}  // namespace clptx::lang::inline_asm
