#pragma once

#include <optional>
#include <string>
#include <vector>

#include "languages/inline_asm/inline_ptx.h"
#include "languages/opencl/document.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::inline_asm {

/// The editor's features for a cursor in an asm statement. Offsets and spans are in the source, which must outlive the
/// view, as must the statement and the surroundings.
class InlineView {
 public:
  InlineView(std::string_view source, const AsmStatement& statement, const opencl::Surroundings& around,
             std::size_t offset);

  /// Unless this holds, the rest must not be called.
  [[nodiscard]] bool holds_ptx() const { return code_.assembly() != Assembly::foreign; }

  [[nodiscard]] std::optional<Hover> hover() const;
  [[nodiscard]] Completions complete() const;
  [[nodiscard]] std::optional<SignatureHelp> signature_help() const;
  [[nodiscard]] std::string subject() const;

  struct Mention {
    Span span;
    bool is_declaration = false;
    bool is_write = false;
  };

  /// Where the statement has the name under the cursor. An operand is declared by its entry in the list.
  [[nodiscard]] std::vector<Mention> mentions() const;

  /// These throw Error for a name that cannot be renamed from here.
  [[nodiscard]] std::optional<Span> name() const;
  [[nodiscard]] std::vector<Edit> rename(const std::string& new_name) const;

 private:
  /// The name that the cursor is on. On a constraint, the first use of its operand.
  [[nodiscard]] const Term* term() const;
  /// The operand whose constraint the cursor is in, or kNone.
  [[nodiscard]] std::uint32_t constraint_under_cursor() const;
  [[nodiscard]] Blocks describe_operand(std::uint32_t number) const;
  [[nodiscard]] Span to_source(const Span& span) const {
    return code_.text().to_source(ptx::Range{span.begin, span.end});
  }

  InlinePtx code_;
  ptx::PtxView view_;
  const db::Database& database_;
  std::uint32_t source_offset_;
  /// In the template, if the cursor is.
  std::optional<std::uint32_t> offset_;
};

}  // namespace clptx::lang::inline_asm
