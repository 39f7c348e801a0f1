
#include <fmt/core.h>

#include <unordered_map>

#include "languages/ptx/checks/operand_check.h"
#include "languages/ptx/checks/parameter_walk.h"
#include "languages/ptx/checks/passes.h"

namespace clptx::lang::ptx {
namespace {

const RuleInfo& rule_for(forms::FaultKind kind) {
  if (kind == forms::FaultKind::unknown_opcode) return kPtxUnknownInstruction;
  return kind == forms::FaultKind::rounding ? kPtxRounding : kPtxModifier;
}

class Checker {
 public:
  explicit Checker(Module& module) : module_(module) {}

  void run() {
    for (Statement& statement : module_.statements) {
      if (statement.kind == StatementKind::instruction && statement.head.end > statement.head.begin) check(statement);
    }
    for (const Term& term : module_.terms) {
      if (term.kind == TermKind::special_register)
        require(module_, term.range, forms::form_tables().special_register(module_.text_of(term.range))->requirement);
    }
  }

 private:
  /// What is the same for every use of a mnemonic.
  struct Known {
    const forms::Match* match = nullptr;
    /// For each reading.
    std::vector<std::optional<forms::Fault>> platform_faults;
  };

  const Known& look_up(const Statement& statement) {
    const auto [entry, added] = known_.try_emplace(module_.text_of(statement.head));
    Known& known = entry->second;
    if (!added) return known;
    const std::string mnemonic = module_.mnemonic_of(statement);
    known.match = &module_.matches.emplace_back(forms::match(mnemonic, module_.platform));
    for (const Reading& reading : known.match->readings)
      known.platform_faults.push_back(forms::platform_fault(mnemonic, reading, module_.platform));
    return known;
  }

  /// The reading with the fewest faults, brackets and then the number of operands weighing most.
  [[nodiscard]] std::size_t best_reading(const Statement& statement, const Known& known) const {
    const std::vector<Reading>& readings = known.match->readings;
    if (readings.size() == 1) return 0;
    std::vector<std::tuple<std::size_t, bool, std::size_t, bool>> ranks;
    for (std::size_t i = 0; i < readings.size(); ++i) {
      std::vector<Finding> faults;
      if (!statement.broken) check_operands(module_, statement, readings[i], faults);
      ranks.emplace_back(count_misenclosed(module_, statement, readings[i]),
                         !takes_operands(readings[i].parameters, statement.operands.count), faults.size(),
                         known.platform_faults[i].has_value());
    }
    return std::ranges::min_element(ranks) - ranks.begin();
  }

  void check(Statement& statement) {
    const Known& known = look_up(statement);
    if (statement.guard != kNone) check_guard(module_, module_.terms[statement.guard], module_.findings);
    if (known.match->readings.empty()) {
      if (const std::optional<forms::Fault>& fault = known.match->fault) report(statement, *fault);
      return;
    }
    const std::size_t best = best_reading(statement, known);
    const Reading& reading = *(statement.reading = &known.match->readings[best]);
    if (const std::optional<forms::Fault>& fault = known.platform_faults[best]) report(statement, *fault);
    if (!reading.form->unreliable.words.empty()) report_unreliable(statement, reading);
    mark_writes(statement, reading);
    if (statement.broken) return;
    const std::size_t first = module_.findings.size();
    if (reading.form->opcode == "call") {
      check_call(module_, statement);
    } else {
      check_operands(module_, statement, reading, module_.findings);
    }
    for (Finding& finding : std::span(module_.findings).subspan(first))
      mark_if_unassembled(finding, reading.requirement);
  }

  /// The manual has its own mistakes, so what rests on it alone is no error.
  void mark_if_unassembled(Finding& finding, const forms::Requirement& form) const {
    if (form.version <= forms::form_tables().assembled || !form.allows(module_.platform)) return;
    finding.severity = Severity::warning;
    finding.message +=
        fmt::format(" (by the manual of PTX ISA {}; no assembler has checked this)", form.version.text());
    for (Fix& fix : finding.fixes) fix.safe = false;
  }

  void report_unreliable(const Statement& statement, const Reading& reading) {
    const forms::ModifierNote& unreliable = reading.form->unreliable;
    for (const forms::Modifier& modifier : reading.modifiers) {
      if (!contains(unreliable.words, modifier.word)) continue;
      const auto end = static_cast<std::uint32_t>(modifier.offset + 1 + modifier.word.size());
      module_.findings.push_back(
          kPtxUnreliableForm.finding(locate(statement, {.begin = modifier.offset, .end = end}).span(),
                                     fmt::format("ptxas accepts .{}, but {}", modifier.word, unreliable.reason)));
    }
  }

  void mark_writes(const Statement& statement, const Reading& reading) {
    ParameterWalk parameters(module_, reading.parameters, statement.operands.count);
    for (const Operand& operand : module_.operands_of(statement)) {
      const Parameter* const parameter = parameters.next(operand);
      if (!parameter || operand.kind == OperandKind::address) continue;
      for (std::uint32_t i = 0; i < operand.terms.count; ++i)
        module_.terms[operand.terms.first + i].access = parameter->access;
    }
  }

  /// Where a fault's bytes of the mnemonic are in the source, which may have spaces between modifiers.
  [[nodiscard]] Range locate(const Statement& statement, const forms::Fault& fault) const {
    const std::string mnemonic = module_.mnemonic_of(statement);
    const std::string_view head = module_.text_of(statement.head);
    const std::string_view culprit = std::string_view(mnemonic).substr(fault.begin, fault.end - fault.begin);
    const std::size_t found = head.find(culprit, fault.begin);
    if (found == std::string_view::npos) return statement.head;
    const auto begin = static_cast<std::uint32_t>(statement.head.begin + found);
    return {begin, begin + fault.end - fault.begin};
  }

  void report(const Statement& statement, const forms::Fault& fault) {
    const Range range = locate(statement, fault);
    const bool is_platform = fault.kind == forms::FaultKind::target || fault.kind == forms::FaultKind::version;
    Finding finding = is_platform ? platform_finding(module_, range, fault.message, fault.needed)
                                  : rule_for(fault.kind).finding(range.span(), fault.message);
    for (const forms::Repair& repair : fault.repairs) {
      Fix& fix = finding.fixes.emplace_back(Fix{.title = fmt::format("Change to '{}'", repair.mnemonic),
                                                .safe = repair.safe,
                                                .edits = {mnemonic_edit(module_, statement, repair.mnemonic)}});
      if (is_platform) add_guessed_operand(statement, repair, fix);
    }
    if (may_be_new(statement, fault)) {
      finding = doubted(std::move(finding));
    } else if (!is_platform && !fault.is_slip) {
      mark_if_unassembled(finding, fault.needed);
    }
    module_.findings.push_back(std::move(finding));
  }

  /// The rounding of scalars is settled, while each version adds modifiers and packed formats.
  [[nodiscard]] bool may_be_new(const Statement& statement, const forms::Fault& fault) const {
    const std::optional<forms::Target>& target = module_.platform.target;
    if (!module_.is_newer_than_tables() || fault.is_slip || fault.kind == forms::FaultKind::version) return false;
    if (fault.kind == forms::FaultKind::target)
      return target && forms::form_tables().is_later(*target) && !fault.needed.targets.empty();
    const std::string_view head = module_.text_of(statement.head);
    return fault.kind != forms::FaultKind::rounding || has_text(head, "x2") || has_text(head, "x4");
  }

  /// The successor of a withdrawn form may take one more operand.
  void add_guessed_operand(const Statement& statement, const forms::Repair& repair, Fix& fix) const {
    const std::span<const Operand> operands = module_.operands_of(statement);
    for (const Reading& reading : forms::readings_of(repair.mnemonic)) {
      if (operands.empty() || reading.parameters.size() != operands.size() + 1) continue;
      const Parameter& last = reading.parameters.back();
      const Range end{operands.back().range.end, operands.back().range.end};
      fix.edits.push_back({.span = end.span(), .text = fmt::format(", {}", last.guess)});
      fix.title += fmt::format(" with {} {}", last.name, last.guess);
    }
  }

  Module& module_;
  std::unordered_map<std::string_view, Known> known_;
};

}  // namespace

Edit mnemonic_edit(const Module& module, const Statement& statement, std::string_view wanted) {
  const std::string_view head = module.text_of(statement.head);
  const auto ends_word = [](std::string_view text, std::size_t offset) {
    return offset == text.size() || text[offset] == '.';
  };
  std::size_t same_front = std::ranges::mismatch(head, wanted).in1 - head.begin();
  while (same_front > 0 && !(ends_word(head, same_front) && ends_word(wanted, same_front))) --same_front;
  const std::string_view old_rest = head.substr(same_front);
  const std::string_view new_rest = wanted.substr(same_front);
  std::size_t same_back = 0;
  const std::size_t shorter = std::min(old_rest.size(), new_rest.size());
  while (same_back < shorter && old_rest.ends_with(new_rest.substr(new_rest.size() - same_back - 1))) ++same_back;
  while (!ends_word(old_rest, old_rest.size() - same_back)) --same_back;
  const Range changed{static_cast<std::uint32_t>(statement.head.begin + same_front),
                      static_cast<std::uint32_t>(statement.head.end - same_back)};
  return {.span = changed.span(), .text = std::string(new_rest.substr(0, new_rest.size() - same_back))};
}

void check_instructions(Module& module) { Checker(module).run(); }

}  // namespace clptx::lang::ptx
