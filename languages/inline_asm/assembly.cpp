#include "languages/inline_asm/assembly.h"

#include "languages/inline_asm/asm_template.h"
#include "languages/inline_asm/constraints.h"
#include "languages/ptx/syntax/lexer.h"

namespace clptx::lang::inline_asm {
namespace {

/// The start of a line of assembly, after its labels, braces and guard.
struct AsmLine {
  std::string mnemonic;
  Strings words;
  bool has_operands = false;

  [[nodiscard]] bool is_dotted() const { return has_text(mnemonic, "."); }
  [[nodiscard]] bool has_ptx_opcode() const {
    return !mnemonic.starts_with('.') && forms::form_tables().forms.contains(words.front());
  }
  [[nodiscard]] bool has_ptx_type() const {
    return std::any_of(words.begin() + 1, words.end(),
                       [](const std::string& word) { return forms::form_tables().type(word) != nullptr; });
  }
  [[nodiscard]] bool has_macro() const { return has_text(mnemonic, kMacroPlaceholder); }
  [[nodiscard]] bool has_underscore() const { return has_text(replace_all(words.front(), kMacroPlaceholder, ""), "_"); }
  /// AMD's opcodes have underscores, and ARM's vector opcodes, such as vadd.f32, take types as PTX's do.
  [[nodiscard]] bool looks_foreign() const { return has_underscore() || mnemonic.starts_with('v'); }

  /// Each modifier is one of the opcode's, or is long and one slip away from one, unlike those of fence.tso and add.w.
  [[nodiscard]] bool is_nearly_ptx() const {
    if (words.size() < 2 || !has_ptx_opcode() || looks_foreign()) return false;
    const std::vector<forms::Form>& forms = forms::form_tables().forms.at(words.front());
    return std::all_of(words.begin() + 1, words.end(), [&](const std::string& word) {
      const auto is_near = [&](std::string_view known) {
        return edit_distance(word, known) <= (word.size() > 2 ? 1U : 0U);
      };
      const auto has_near = [&](const forms::Slot& slot) { return std::ranges::any_of(slot.words, is_near); };
      return std::ranges::any_of(forms,
                                 [&](const forms::Form& form) { return std::ranges::any_of(form.slots, has_near); });
    });
  }

  [[nodiscard]] bool is_surely_ptx() const {
    if (mnemonic.starts_with('.')) return has_ptx_type();
    if (!is_dotted() || !has_ptx_opcode()) return false;
    return (has_ptx_type() && !looks_foreign()) || !forms::readings_of(mnemonic).empty();
  }
};

/// A directive's mnemonic is taken to have all the qualifiers that follow it.
AsmLine read_asm_line(const ptx::Module& module, const ptx::Statement& statement) {
  AsmLine line{.mnemonic = module.mnemonic_of(statement)};
  const std::string_view rest = module.text_of({statement.head.end, statement.range.end});
  ptx::Lexer lexer(rest);
  ptx::Token token = lexer.next();
  for (; token.kind == ptx::TokenKind::dotted; token = lexer.next())
    line.mnemonic += rest.substr(token.range.begin, token.range.end - token.range.begin);
  line.has_operands = token.kind != ptx::TokenKind::end && token.mark != ';';
  line.words = split(line.mnemonic, ".");
  return line;
}

}  // namespace

Assembly assembly_of(const AsmStatement& statement, const ptx::Module& module) {
  std::vector<AsmLine> lines;
  for (const ptx::Statement& parsed : module.statements) {
    if (parsed.kind == ptx::StatementKind::label || parsed.head.begin == parsed.head.end) continue;
    if (lines.emplace_back(read_asm_line(module, parsed)).is_surely_ptx()) return Assembly::ptx;
  }
  const auto is_foreign = [](const AsmOperand& operand) { return Constraint(operand.constraint).is_foreign(); };
  if (statement.names_registers || std::ranges::any_of(statement.operands, is_foreign)) return Assembly::foreign;

  const bool is_device = statement.context.is_device_code;
  const auto is_likely_ptx = [&](const AsmLine& line) {
    if (line.has_ptx_opcode() && (is_device || (line.is_dotted() && statement.context.is_opencl))) return true;
    return (line.has_ptx_type() && !line.looks_foreign()) || line.is_nearly_ptx();
  };
  if (has_text(module.text, ";") && std::ranges::any_of(lines, is_likely_ptx)) return Assembly::ptx;

  const auto is_likely_foreign = [&](const AsmLine& line) {
    if (line.has_macro()) return line.has_underscore();
    if (line.has_ptx_opcode()) return line.has_operands && !is_device && !line.mnemonic.ends_with('.');
    return line.has_operands || has_text(line.mnemonic, "_");
  };
  return std::ranges::any_of(lines, is_likely_foreign) ? Assembly::foreign : Assembly::unsure;
}

}  // namespace clptx::lang::inline_asm
