#include "languages/inline_asm/checks.h"

#include <fmt/format.h>

#include "languages/inline_asm/carry.h"
#include "languages/inline_asm/rules.h"
#include "languages/ptx/checks/rules.h"

namespace clptx::lang::inline_asm {
namespace {

/// Each opcode that can set the carry flag has a twin that takes it in: add and addc.
bool reads_carry(const forms::Form& form) {
  if (!form.opcode.ends_with('c')) return false;
  return std::ranges::any_of(form.slots, [](const forms::Slot& slot) { return contains(slot.words, kCarryModifier); });
}

void check_carry(const InlinePtx& code, std::vector<Finding>& findings) {
  if (code.statement().context.may_have_carry) return;
  const ptx::Module& module = code.module();
  for (const ptx::Statement& statement : module.statements) {
    if (statement.reading && reads_carry(*statement.reading->form)) {
      findings.push_back(kAsmUnsetCarry.finding(
          statement.head.span(),
          fmt::format("'{}' takes in the carry flag, which nothing earlier in this function sets with .cc",
                      statement.reading->form->opcode)));
      return;
    }
    if (contains(split(module.mnemonic_of(statement), "."), kCarryModifier)) return;
  }
}

void check_percents(const InlinePtx& code, std::vector<Finding>& findings) {
  for (const Term& term : code.module().terms) {
    if (term.kind != ptx::TermKind::special_register || !code.text().has_single_percent(term.range.begin)) continue;
    const std::string_view name = code.module().text_of(term.range);
    const Span span = term.range.span();
    Finding finding = kAsmSinglePercent.finding(
        span, fmt::format("write '%{0}': nvcc lets a single % pass, but Clang rejects '{0}'", name));
    if (code.is_built_by_clang()) finding.severity = Severity::warning;
    finding.fixes.push_back({.title = fmt::format("Change to '%{}'", name),
                             .safe = true,
                             .edits = {code.text().percent_doubling(span.begin)}});
    findings.push_back(std::move(finding));
  }
}

/// The compiler puts a number where a constant operand stands, which may be where PTX allows no name: `.align %1`.
bool is_about_a_constant(const Finding& finding, const InlinePtx& code) {
  if (finding.rule != ptx::kPtxSyntax.name) return false;
  const std::vector<OperandUse>& uses = code.text().uses();
  const auto use = std::ranges::lower_bound(uses, finding.span.begin, {}, [](const auto& u) { return u.range.begin; });
  if (use == uses.end() || use->range.begin != finding.span.begin) return false;
  return use->number >= code.outside().size() || code.outside()[use->number].type.empty();
}

std::string nearest_name(const InlinePtx& code, std::string_view name) {
  constexpr std::size_t kMostCandidates = 200;
  constexpr std::size_t kLongestName = 64;
  if (name.size() > kLongestName) return "";
  const auto is_near = [&](std::string_view known) {
    return known != name && known.size() <= kLongestName && edit_distance(name, known) == 1;
  };
  const auto own = std::span(code.module().symbols).subspan(code.outside().size());
  for (const ptx::Symbol& symbol : own.first(std::min(own.size(), kMostCandidates))) {
    if (symbol.count == 0 && is_near(symbol.name)) return std::string(symbol.name);
  }
  constexpr std::size_t kShortestSpecial = 4;
  if (!name.starts_with('%') || name.size() < kShortestSpecial) return "";
  for (const forms::SpecialRegister& special : forms::form_tables().special_registers) {
    if (special.count == 0 && is_near(special.name)) return std::string(special.name);
  }
  return "";
}

/// Another statement, or C, may declare a name. So an unknown one is an error only if the rest of the file never
/// mentions it, and it is one slip away from a name that the template declares or from a special register.
void check_names(const InlinePtx& code, const AsmSource& source, std::vector<Finding>& findings) {
  for (const Term& term : code.module().terms) {
    if (term.kind != ptx::TermKind::name || term.symbol != kNone) continue;
    const std::string_view name = code.module().text_of(term.range);
    const std::string_view word = name.substr(name.starts_with('%') ? 1 : 0);
    if (word.empty() || is_digit(word[0]) || source.mentions_outside(word, code.statement().span)) continue;
    const std::string meant = nearest_name(code, name);
    if (meant.empty()) continue;
    Finding& finding = findings.emplace_back(ptx::kPtxUnknownSymbol.finding(
        term.range.span(), fmt::format("nothing in this file declares '{}'; did you mean '{}'?", name, meant)));
    finding.fixes.push_back({.title = fmt::format("Change to '{}'", meant), .edits = {{term.range.span(), meant}}});
  }
}

}  // namespace

std::vector<Finding> check_statement(const InlinePtx& code, const AsmSource& source) {
  const AsmStatement& statement = code.statement();
  std::vector<Finding> findings;
  if (statement.context.is_dead || !statement.has_known_template() || code.assembly() != Assembly::ptx) return findings;
  check_operand_numbers(code, findings);
  check_percents(code, findings);
  if (!code.is_exact()) return findings;
  for (Finding& finding : check_constraints(code, findings)) {
    if (!is_about_a_constant(finding, code)) findings.push_back(std::move(finding));
  }
  check_operand_access(code, findings);
  check_carry(code, findings);
  check_names(code, source, findings);
  // These would only distract from what keeps the statement from compiling.
  if (std::ranges::count(findings, Severity::error, &Finding::severity) > 0) return findings;
  check_effects(code, findings);
  check_outputs(code, findings);
  check_scopes(code, source, findings);
  check_addresses(code, source, findings);
  return findings;
}

}  // namespace clptx::lang::inline_asm
