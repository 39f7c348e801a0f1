// Outputs whose constraints promise more than the template keeps: asm-early-clobber and asm-guarded-output.

#include <fmt/format.h>

#include <map>
#include <set>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"

namespace clptx::lang::inline_asm {
namespace {

/// A use of an operand by an instruction.
struct OperandAccess {
  const ptx::Statement* statement;
  const Term* term;
};

/// In order. Nothing if the template has a jump, or an instruction that is not understood.
std::vector<OperandAccess> straight_accesses(const InlinePtx& code) {
  const ptx::Module& module = code.module();
  std::vector<OperandAccess> accesses;
  for (const ptx::Statement& statement : module.statements) {
    if (statement.kind == ptx::StatementKind::directive) continue;
    if (!is_understood(statement) || has_shape(statement, forms::Shape::label)) return {};
    for (const ptx::Operand& operand : module.operands_of(statement)) {
      for (const Term& term : module.terms_of(operand)) {
        if (code.operand_of(term) != nullptr) accesses.push_back({&statement, &term});
      }
    }
  }
  return accesses;
}

/// "@p" or "@!p"; empty if it has none.
std::string guard_of(const ptx::Module& module, const ptx::Statement& statement) {
  return join(split(module.text_of({statement.range.begin, statement.head.begin})), "");
}

bool are_opposite(const std::string& first, const std::string& second) {
  return first != second && replace_all(first, "!", "") == replace_all(second, "!", "");
}

std::string expression_of(const InlinePtx& code, const Term& term) {
  return join(split(code.source(code.operand_of(term)->expression)), "");
}

void report_early_write(const InlinePtx& code, const Term& output, const Term& input, bool is_same,
                        std::vector<Finding>& findings) {
  const AsmOperand& operand = *code.operand_of(output);
  Finding& finding = findings.emplace_back(kAsmEarlyClobber.finding(
      output.range.span(),
      fmt::format("%{} is written before %{} is read, and the compiler may give them one register {}", output.symbol,
                  input.symbol,
                  is_same ? fmt::format("since both are '{}'", code.source(operand.expression))
                          : "if they hold the same value")));
  if (!is_same) finding.severity = Severity::hint;
  finding.notes.push_back({input.range.span(), fmt::format("%{} is read here", input.symbol)});
  finding.fixes.push_back(constraint_fix(operand, std::string(operand.constraint).insert(1, "&")));
}

/// Registers are shared only if they hold one value: an input's and that with which a "+" output starts, or in a loop
/// an input's and the last value of an output. So "=" on another variable is left alone.
void check_early_writes(const InlinePtx& code, const std::vector<OperandAccess>& accesses,
                        std::vector<Finding>& findings) {
  std::set<std::uint32_t> seen;
  bool has_hint = false;
  const auto last_input = std::ranges::find_if(accesses.rbegin(), accesses.rend(), [&](const OperandAccess& access) {
    return !code.operand_of(*access.term)->is_output;
  });
  if (last_input == accesses.rend()) return;
  for (auto write = accesses.begin(); write->statement != last_input->statement; ++write) {
    const AsmOperand& operand = *code.operand_of(*write->term);
    const Constraint output(operand.constraint);
    if (write->term->access == forms::Access::read || !operand.is_output || output.is_early_clobber ||
        output.letter == nullptr || !seen.insert(write->term->symbol).second)
      continue;
    const std::string expression = expression_of(code, *write->term);
    const std::string guard = guard_of(code.module(), *write->statement);
    const auto may_share = [&](const OperandAccess& read) {
      const AsmOperand& input = *code.operand_of(*read.term);
      return read.statement != write->statement && !input.is_output &&
             Constraint(input.constraint).letter == output.letter &&
             (guard.empty() || !are_opposite(guard, guard_of(code.module(), *read.statement)));
    };
    const auto same = std::find_if(write, accesses.end(), [&](const OperandAccess& read) {
      return may_share(read) && expression_of(code, *read.term) == expression;
    });
    if (same != accesses.end()) {
      report_early_write(code, *write->term, *same->term, true, findings);
    } else if (output.is_read_write && !has_hint) {
      const auto other = std::find_if(write, accesses.end(), may_share);
      has_hint = other != accesses.end();
      if (has_hint) report_early_write(code, *write->term, *other->term, false, findings);
    }
  }
}

void check_guarded_writes(const InlinePtx& code, const std::vector<OperandAccess>& accesses,
                          std::vector<Finding>& findings) {
  const std::vector<AsmOperand>& operands = code.statement().operands;
  std::map<std::uint32_t, std::pair<const Term*, std::set<std::string>>> writes;
  for (const auto& [statement, term] : accesses) {
    // One that is read first has another finding.
    if (term->access == forms::Access::read && writes.contains(term->symbol)) continue;
    auto& guards = writes.try_emplace(term->symbol, term, std::set<std::string>()).first->second.second;
    guards.insert(term->access == forms::Access::read ? "" : guard_of(code.module(), *statement));
  }
  for (const AsmOperand& operand : operands) {
    if (const auto tied = Constraint(operand.constraint).tied_to) writes.erase(*tied);
  }
  for (const auto& [number, write] : writes) {
    const auto& [term, guards] = write;
    const AsmOperand& operand = operands[number];
    // Several guards may cover every case between them.
    if (!Constraint(operand.constraint).is_write_only || guards.size() > 1 || guards.contains("") ||
        operand.earlier_value == AsmOperand::Value::none)
      continue;
    Finding& finding = findings.emplace_back(kAsmGuardedOutput.finding(
        term->range.span(),
        fmt::format("%{} is written only under {}; otherwise \"{}\" leaves '{}' undefined, instead of as it was",
                    number, *guards.begin(), operand.constraint, code.source(operand.expression))));
    if (operand.earlier_value == AsmOperand::Value::unknown) finding.severity = Severity::hint;
    finding.notes.push_back(operand_note(code, number));
    finding.fixes.push_back(constraint_fix(operand, replace_all(operand.constraint, "=", "+")));
  }
}

}  // namespace

void check_outputs(const InlinePtx& code, std::vector<Finding>& findings) {
  if (!code.statement().has_known_operands() || code.module().statements.empty()) return;
  const std::vector<OperandAccess> accesses = straight_accesses(code);

  check_early_writes(code, accesses, findings);
  if (has_text(code.module().text, "@")) check_guarded_writes(code, accesses, findings);
}

}  // namespace clptx::lang::inline_asm
