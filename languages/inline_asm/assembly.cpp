#include "languages/inline_asm/assembly.h"

#include "languages/inline_asm/constraints.h"
#include "model/forms/match.h"
#include "support/text.h"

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
  /// AMD's opcodes have underscores, and ARM's vector opcodes, such as vadd.f32, take types as PTX's do.
  [[nodiscard]] bool looks_foreign() const { return has_text(words.front(), "_") || mnemonic.starts_with('v'); }

  [[nodiscard]] bool is_surely_ptx() const {
    if (mnemonic.starts_with('.')) return has_ptx_type();
    if (!is_dotted() || !has_ptx_opcode()) return false;
    return (has_ptx_type() && !looks_foreign()) || !forms::readings_of(mnemonic).empty();
  }
};

std::optional<AsmLine> read_asm_line(std::string_view text) {
  const Strings tokens = split(text.substr(0, text.find("//")), " \t{}");
  auto token = std::ranges::find_if(
      tokens, [](const std::string& word) { return !word.starts_with('@') && !word.ends_with(':'); });
  if (token == tokens.end()) return std::nullopt;
  AsmLine line{.mnemonic = *token};
  for (++token; token != tokens.end() && token->starts_with('.'); ++token) line.mnemonic += *token;
  line.has_operands = token != tokens.end();
  line.words = split(line.mnemonic, ".");
  if (line.words.empty()) return std::nullopt;
  return line;
}

}  // namespace

Assembly assembly_of(const AsmStatement& statement, std::string_view text, project::SourceLanguage language) {
  std::vector<AsmLine> lines;
  for (const std::string& part : split(text, ";\n")) {
    std::optional<AsmLine> line = read_asm_line(part);
    if (line && line->is_surely_ptx()) return Assembly::ptx;
    if (line) lines.push_back(std::move(*line));
  }
  const auto is_foreign = [](const AsmOperand& operand) { return Constraint(operand.constraint).is_foreign(); };
  if (statement.names_registers || std::ranges::any_of(statement.operands, is_foreign)) return Assembly::foreign;

  const bool is_device = statement.setting.is_device_code;
  const auto is_likely_ptx = [&](const AsmLine& line) {
    if (line.has_ptx_opcode() && (is_device || (line.is_dotted() && language == project::SourceLanguage::opencl)))
      return true;
    return line.has_ptx_type() && !line.looks_foreign();
  };
  if (has_text(text, ";") && std::ranges::any_of(lines, is_likely_ptx)) return Assembly::ptx;

  const auto is_likely_foreign = [&](const AsmLine& line) {
    if (line.mnemonic.starts_with("__macro")) return false;
    if (line.has_ptx_opcode()) return line.has_operands && !is_device && !line.mnemonic.ends_with('.');
    return line.has_operands || has_text(line.mnemonic, "_");
  };
  return std::ranges::any_of(lines, is_likely_foreign) ? Assembly::foreign : Assembly::unsure;
}

}  // namespace clptx::lang::inline_asm
