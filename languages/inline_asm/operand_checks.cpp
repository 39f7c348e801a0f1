
#include <fmt/format.h>

#include <map>
#include <set>

#include "languages/inline_asm/checks.h"
#include "languages/inline_asm/rules.h"

namespace clptx::lang::inline_asm {
namespace {

std::string list_operands(std::size_t count) {
  if (count == 0) return "the statement has no operands";
  return count == 1 ? "the only operand is %0" : fmt::format("the operands are %0 to %{}", count - 1);
}

void report_missing_operand(const InlinePtx& code, ptx::Range range, std::vector<Finding>& findings) {
  const Span span = range.span();
  findings.push_back(kAsmOperandNumber.finding(span, fmt::format("'{}' names no operand: {}", code.source(span),
                                                                 list_operands(code.statement().operands.size()))));
}

void report_modifier(const InlinePtx& code, const OperandUse& use, std::vector<Finding>& findings) {
  const Span span = use.range.span();
  Finding finding = kAsmOperandNumber.finding(
      span,
      fmt::format("the compiler reads '{0}' as an operand with a modifier; a register of that name is written '%{0}'",
                  code.source(span)));
  finding.fixes.push_back({.title = fmt::format("Change to '%{}'", code.source(span)),
                           .edits = {code.text().percent_doubling(span.begin)}});
  findings.push_back(std::move(finding));
}

/// Deletes an input with its comma, and renumbers those after it.
Fix removal_of(const InlinePtx& code, std::uint32_t number) {
  const std::vector<AsmOperand>& operands = code.statement().operands;
  Span span = operands[number].span;
  if (number > 0 && !operands[number - 1].is_output) {
    span.begin = operands[number - 1].span.end;
  } else if (number + 1 < operands.size()) {
    span.end = operands[number + 1].span.begin;
  }
  Fix fix{.title = fmt::format("Remove operand %{}", number)};
  for (const OperandUse& use : code.text().uses()) {
    if (use.number > number && !has_text(code.source(use.range.span()), "["))
      fix.edits.push_back({.span = use.range.span(), .text = fmt::format("%{}", use.number - 1)});
  }
  fix.edits.push_back({.span = span});
  return fix;
}

void check_unused_operands(const InlinePtx& code, const std::vector<bool>& is_used, std::vector<Finding>& findings) {
  const std::vector<AsmOperand>& operands = code.statement().operands;
  bool offers_fix = operands.size() > 1;
  for (std::uint32_t i = 0; i < operands.size(); ++i) {
    const Constraint constraint(operands[i].constraint);
    // "+r" beside a template that names nothing keeps the compiler from moving the value's uses across it.
    if (is_used[i] || !constraint.letter || (constraint.is_read_write && code.text().uses().empty())) continue;
    Finding finding = kAsmUnusedOperand.finding(
        operands[i].span, fmt::format("the template never names %{}{}", i,
                                      constraint.is_write_only ? ", so this output is left undefined" : ""));
    // Each removal renumbers the whole template, so only one can be made at a time.
    if (!operands[i].is_output && std::exchange(offers_fix, false)) finding.fixes.push_back(removal_of(code, i));
    findings.push_back(std::move(finding));
  }
}

class OperandFlow {
 public:
  OperandFlow(const InlinePtx& code, std::vector<Finding>& findings) : code_(code), findings_(findings) {
    for (const AsmOperand& operand : code.statement().operands) {
      if (const auto tied = Constraint(operand.constraint).tied_to) settled_.insert(*tied);
    }
  }

  void follow(const ptx::Statement& statement) {
    // From here on, the order of the text need not be the order in which it runs.
    if (has_jumped_ && statement.kind == ptx::StatementKind::label) is_straight_ = false;
    const ptx::Module& module = code_.module();
    const bool is_known = is_understood(statement);
    const bool accumulates = is_known && may_accumulate(statement);
    std::vector<const Term*> written;
    for (const ptx::Operand& operand : module.operands_of(statement)) {
      for (const Term& term : module.terms_of(operand)) {
        if (!code_.operand_of(term) || !code_.operand_of(term)->is_certain) continue;
        const bool is_only_read = is_known && term.access == forms::Access::read;
        if (is_only_read || (accumulates && term.access == forms::Access::read_write)) read(term);
        if (!is_only_read) written.push_back(&term);
      }
    }
    for (const Term* term : written) write(*term, is_known);
    has_jumped_ = has_jumped_ || !is_known || has_shape(statement, forms::Shape::label);
  }

 private:
  /// wgmma adds to its result unless the operand scaleD is false. False is assumed if only the compiler can tell.
  [[nodiscard]] bool may_accumulate(const ptx::Statement& statement) const {
    const ptx::Module& module = code_.module();
    const std::vector<ptx::Parameter>& parameters = statement.reading->parameters;
    const std::size_t place = std::ranges::find(parameters, "scaleD", &ptx::Parameter::name) - parameters.begin();
    if (place == parameters.size() || parameters.size() != statement.operands.count) return false;
    const ptx::Operand& scale = module.operands_of(statement)[place];
    if (scale.kind != ptx::OperandKind::term) return false;
    // A predicate stands for x, after setp.ne p, x, 0.
    for (const ptx::Statement& earlier : std::span(module.statements.data(), &statement)) {
      const auto operands = module.operands_of(earlier);
      if (earlier.reading != nullptr && earlier.reading->has("ne") && operands.size() == 3 &&
          module.text_of(operands[0].range) == module.text_of(scale.range) && module.text_of(operands[2].range) == "0")
        return may_be_nonzero(operands[1]);
    }
    return may_be_nonzero(scale);
  }

  [[nodiscard]] bool may_be_nonzero(const ptx::Operand& value) const {
    if (value.kind != ptx::OperandKind::term) return false;
    const Term& term = code_.module().terms_of(value).front();
    if (term.kind == ptx::TermKind::integer) return code_.module().text_of(term.range) != "0";
    const AsmOperand* operand = code_.operand_of(term);
    if (operand == nullptr) return false;
    const ptx::OutsideOperand& outside = code_.outside()[term.symbol];
    return outside.constant ? outside.value.value_or(0) != 0 : code_.source(operand->expression) != "0";
  }

  void read(const Term& term) {
    const AsmOperand& operand = *code_.operand_of(term);
    if (!is_straight_ || !Constraint(operand.constraint).is_write_only || !settled_.insert(term.symbol).second) return;
    Finding finding = kAsmReadBeforeWrite.finding(
        term.range.span(),
        fmt::format("%{} is read before it is written, but \"{}\" does not give it the value of '{}'", term.symbol,
                    operand.constraint, code_.source(operand.expression)));
    finding.notes.push_back(operand_note(code_, term.symbol));
    finding.fixes.push_back(constraint_fix(operand, replace_all(operand.constraint, "=", "+")));
    findings_.push_back(std::move(finding));
  }

  void write(const Term& term, bool is_known) {
    const AsmOperand& operand = *code_.operand_of(term);
    const ConstraintLetter* letter = Constraint(operand.constraint).letter;
    if (!settled_.insert(term.symbol).second || !is_known || operand.is_output || letter == nullptr ||
        letter->kind != ConstraintLetter::Kind::reg)
      return;
    Finding finding = kAsmWrittenInput.finding(
        term.range.span(),
        fmt::format("%{} is written, but it is an input: the compiler assumes that it still holds '{}'", term.symbol,
                    code_.source(operand.expression)));
    finding.notes.push_back(operand_note(code_, term.symbol));
    findings_.push_back(std::move(finding));
  }

  const InlinePtx& code_;
  std::vector<Finding>& findings_;
  /// The operands that have been written or reported.
  std::set<std::uint32_t> settled_;
  bool has_jumped_ = false;
  bool is_straight_ = true;
};

/// Where the module has findings when some operands have another type.
std::set<Span> faults_with(const InlinePtx& code, const std::set<std::uint32_t>& numbers, std::string_view type,
                           bool is_constant = false) {
  std::vector<ptx::OutsideOperand> outside = code.outside();
  for (const std::uint32_t number : numbers) {
    outside[number].type = type;
    outside[number].constant = is_constant;
  }
  std::set<Span> spans;
  for (const Finding& finding : code.read_with(outside).findings) spans.insert(finding.span);
  return spans;
}

/// For each operand, the letter with which all of its misfits go away.
std::map<std::uint32_t, char> fitting_letters(const InlinePtx& code, const std::map<Span, std::uint32_t>& misfits) {
  // A b32 register fits f32 too, so the integer types are tried first, to find out which kind of value is meant.
  constexpr std::array<std::pair<std::string_view, char>, 10> kTrials{{{"u16", 'h'},
                                                                       {"u32", 'r'},
                                                                       {"f32", 'f'},
                                                                       {"u64", 'l'},
                                                                       {"f64", 'd'},
                                                                       {"b16", 'h'},
                                                                       {"b32", 'r'},
                                                                       {"b64", 'l'},
                                                                       {"b128", 'q'},
                                                                       {"", 'n'}}};
  std::set<std::uint32_t> numbers;
  for (const auto& [span, number] : misfits) numbers.insert(number);
  std::map<std::uint32_t, char> letters;
  for (const auto& [type, letter] : kTrials) {
    if (letters.size() == numbers.size()) break;
    std::set<std::uint32_t> fitting = numbers;
    for (const Span& span : faults_with(code, numbers, type, type.empty())) {
      if (const Term* term = code.module().term_at(span.begin)) fitting.erase(term->symbol);
    }
    for (const std::uint32_t number : fitting) letters.emplace(number, letter);
  }
  return letters;
}

void check_foreign_constraints(const InlinePtx& code, std::vector<Finding>& findings) {
  std::set<std::uint32_t> seen;
  for (const Term& term : code.module().terms) {
    const AsmOperand* operand = code.operand_of(term);
    if (operand == nullptr || !operand->is_certain || !seen.insert(term.symbol).second) continue;
    const Constraint constraint(operand->constraint);
    // Clang takes "m", and alternatives such as "rn".
    if (!constraint.is_foreign() || constraint.letters.size() > 1 || constraint.letters == "m") continue;
    findings.push_back(kAsmConstraint.finding(
        operand->constraint_span,
        fmt::format("PTX has no constraint \"{}\"; it has h, r, l and q for integers, f and d for floats, and n for "
                    "constants",
                    constraint.letters)));
  }
}

}  // namespace

Note operand_note(const InlinePtx& code, std::uint32_t number) {
  return {.span = code.statement().operands[number].span, .message = fmt::format("%{} is this operand", number)};
}

Fix constraint_fix(const AsmOperand& operand, const std::string& constraint) {
  return {.title = fmt::format("Change the constraint to \"{}\"", constraint),
          .edits = {{.span = operand.constraint_span, .text = constraint}}};
}

bool has_shape(const ptx::Statement& statement, forms::Shape shape) {
  return std::ranges::count(statement.reading->parameters, shape, &forms::Parameter::shape) > 0;
}

bool is_understood(const ptx::Statement& statement) {
  return statement.reading != nullptr && !statement.broken && !has_shape(statement, forms::Shape::any);
}

void check_operand_numbers(const InlinePtx& code, std::vector<Finding>& findings) {
  const AsmStatement& statement = code.statement();
  const std::size_t before = findings.size();
  std::vector<bool> is_used(statement.operands.size());
  for (const OperandUse& use : code.text().uses()) {
    if (use.has_modifier && (!statement.context.is_opencl || use.number >= is_used.size())) {
      if (!is_used.empty()) report_modifier(code, use, findings);
    } else if (use.number < is_used.size()) {
      is_used[use.number] = true;
    } else if (statement.has_known_operands()) {
      report_missing_operand(code, use.range, findings);
    }
  }
  for (const Term& term : code.module().terms) {
    const std::string_view name = code.module().text_of(term.range);
    if (!statement.is_extended && term.symbol == kNone && name.size() > 1 && name[0] == '%' && is_digit(name[1]))
      report_missing_operand(code, term.range, findings);
  }
  for (std::size_t i = 0; i < is_used.size(); ++i) {
    const std::uint32_t tied = Constraint(statement.operands[i].constraint).tied_to.value_or(kNone);
    if (tied < is_used.size() && is_used[i]) is_used[tied] = true;
  }
  // After a wrong number, the unused operand is most likely the one that was meant.
  if (statement.has_known_operands() && findings.size() == before) check_unused_operands(code, is_used, findings);
}

void check_operand_access(const InlinePtx& code, std::vector<Finding>& findings) {
  OperandFlow flow(code, findings);
  for (const ptx::Statement& statement : code.module().statements) flow.follow(statement);
}

std::vector<Finding> check_constraints(const InlinePtx& code, std::vector<Finding>& findings) {
  check_foreign_constraints(code, findings);
  const ptx::Module& module = code.module();
  std::map<Span, std::uint32_t> misfits;
  std::set<std::uint32_t> suspects;
  for (const Finding& finding : module.findings) {
    const Term* term = module.term_at(finding.span.begin);
    if (term == nullptr || code.operand_of(*term) == nullptr || term->range.span() != finding.span) continue;
    misfits.emplace(finding.span, term->symbol);
    suspects.insert(term->symbol);
  }
  if (misfits.empty()) return module.findings;
  // A fault that remains when the operand's type is unknown is not the constraint's.
  for (const Span& span : faults_with(code, suspects, "")) misfits.erase(span);

  const std::map<std::uint32_t, char> letters = fitting_letters(code, misfits);
  std::vector<Finding> others;
  std::set<std::pair<const ptx::Statement*, std::uint32_t>> reported;
  for (const Finding& cause : module.findings) {
    const auto misfit = misfits.find(cause.span);
    if (misfit == misfits.end()) {
      others.push_back(cause);
      continue;
    }
    if (!reported.emplace(module.statement_at(cause.span.begin), misfit->second).second) continue;
    const AsmOperand& operand = code.statement().operands[misfit->second];
    Finding finding = kAsmConstraint.finding(
        cause.span, fmt::format("the constraint \"{}\" does not fit: {}", operand.constraint, cause.message));
    finding.notes.push_back(operand_note(code, misfit->second));
    if (const auto letter = letters.find(misfit->second); letter != letters.end()) {
      const std::string_view old = Constraint(operand.constraint).letters;
      finding.fixes.push_back(constraint_fix(operand, replace_all(operand.constraint, old, {&letter->second, 1})));
    }
    findings.push_back(std::move(finding));
  }
  return others;
}

}  // namespace clptx::lang::inline_asm
