// What a template does that its statement does not tell the compiler: asm-missing-volatile and asm-missing-memory.

#include <fmt/format.h>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"
#include "support/word_table.h"

extern "C" const char clptx_ptx_effects_begin[], clptx_ptx_effects_end[];

namespace clptx::lang::inline_asm {
namespace {

const Strings& with_effect(const std::string& effect) {
  static const WordTable effects({clptx_ptx_effects_begin, clptx_ptx_effects_end});
  return effects.at(effect);
}

bool has_effect(const ptx::Module& module, const ptx::Statement& statement, const std::string& effect) {
  if (statement.reading == nullptr) return false;
  const std::string_view opcode = statement.reading->form->opcode;
  return std::ranges::any_of(with_effect(effect), [&](const std::string& pattern) {
    if (!pattern.starts_with(opcode)) return false;
    const Strings words = split(module.mnemonic_of(statement), ".");
    const Strings wanted = split(pattern, ".");
    return std::ranges::all_of(wanted, [&](const std::string& word) { return contains(words, word); });
  });
}

/// The compiler may merge, move or delete it.
bool seems_pure(const AsmStatement& statement) {
  return !statement.may_be_volatile && !statement.may_clobber_memory && statement.has_known_operands() &&
         !statement.operands.empty() && statement.operands.front().is_output;
}

/// Returns whether it reported anything.
bool check_volatile(const InlinePtx& code, std::vector<Finding>& findings) {
  if (!seems_pure(code.statement())) return false;
  const ptx::Module& module = code.module();
  const auto instruction = std::ranges::find_if(
      module.statements, [&](const ptx::Statement& one) { return has_effect(module, one, "volatile"); });
  const auto clock = std::ranges::find_if(module.terms, [&](const Term& term) {
    return term.kind == ptx::TermKind::special_register && contains(with_effect("clocks"), module.text_of(term.range));
  });
  if (instruction == module.statements.end() && clock == module.terms.end()) return false;
  const ptx::Range cause = clock != module.terms.end() ? clock->range : instruction->head;
  Finding& finding = findings.emplace_back(kAsmMissingVolatile.finding(
      cause.span(), fmt::format("'{}' must run each time, but without volatile the compiler may merge this statement "
                                "with another, move it out of a loop or delete it",
                                module.text_of(cause))));
  finding.fixes.push_back({.title = "Add volatile", .edits = {{code.statement().after_keyword, " volatile"}}});
  return true;
}

void check_memory_clobber(const InlinePtx& code, std::vector<Finding>& findings) {
  const AsmStatement& statement = code.statement();
  if (statement.may_clobber_memory || !statement.has_known_operands() || statement.names_registers) return;
  const ptx::Module& module = code.module();
  for (const ptx::Statement& instruction : module.statements) {
    const auto has = [&](const std::string& effect) { return has_effect(module, instruction, effect); };
    const bool orders = has("orders");
    const bool writes = !orders && has("writes");
    const bool reads = seems_pure(statement) && has("reads") && !has("constant");
    if (!orders && !writes && !reads) continue;
    const std::string_view verb = writes ? "writes" : "reads";
    Finding& finding = findings.emplace_back(kAsmMissingMemory.finding(
        instruction.head.span(),
        fmt::format("'{}' {} memory, but without a \"memory\" clobber the compiler may move loads and stores across it",
                    module.text_of(instruction.head), orders ? "orders" : verb)));
    // With its first colon, the template's % would start to mean something else to Clang.
    if (statement.is_extended || !has_text(module.text, "%")) {
      const std::string colons(3 - std::min(statement.colons, 3), ':');
      finding.fixes.push_back(
          {.title = "Add a \"memory\" clobber",
           .edits = {{statement.before_close, (colons.empty() ? "" : " " + colons) + " \"memory\""}}});
    }
    return;
  }
}

}  // namespace

void check_effects(const InlinePtx& code, std::vector<Finding>& findings) {
  if (!check_volatile(code, findings)) check_memory_clobber(code, findings);
}

}  // namespace clptx::lang::inline_asm
