#include "languages/ptx/lowering/faults.h"

#include "languages/flow/findings.h"
#include "languages/flow/verdict.h"
#include "languages/ptx/lowering/lowering.h"
#include "languages/ptx/syntax/line_table.h"
#include "support/line_index.h"

namespace clptx::lang::ptx {
namespace {

class StatementNames final : public flow::SiteNames {
 public:
  explicit StatementNames(const Module& module) : module_(module), origins_(module) {}

  [[nodiscard]] Span span(flow::Site site) const override { return module_.statements[site].head.span(); }

  [[nodiscard]] std::size_t line(flow::Site site) const override {
    if (const auto origin = origins_.origin_of(span(site).begin)) return origin->line;
    if (!lines_) lines_ = share_text(std::string(module_.text));
    return lines_->saved_position(span(site).begin).line + 1;
  }

  [[nodiscard]] std::string name(flow::Site site) const override {
    const Statement& statement = module_.statements[site];
    for (const Operand& operand : module_.operands_of(statement)) {
      const Symbol* const named = operand.terms.count == 1 ? module_.symbol_of(module_.terms_of(operand)[0]) : nullptr;
      if (named != nullptr && named->kind == SymbolKind::function) return source_name(named->name);
    }
    return module_.mnemonic_of(statement);
  }

 private:
  const Module& module_;
  mutable LineTable origins_;
  mutable SharedText lines_;
};

}  // namespace

std::vector<Note> check_flow(Module& module) {
  ModuleLowering lowering(module);
  const StatementNames names(module);
  std::vector<Note> unchecked;
  std::map<std::pair<Span, std::string>, Finding> found;
  for (const Function& kernel : module.functions) {
    if (kernel.symbol == kNone || module.symbols[kernel.symbol].kind != SymbolKind::kernel) continue;
    const std::uint32_t number = lowering.lowered(kernel).number;
    if (number == kNone) continue;
    const flow::Function& function = lowering.graph().functions[number];
    const flow::Verdict verdict = flow::check_function(lowering.graph(), function);
    if (verdict.gave_up || function.effects.stops) {
      unchecked.push_back(
          {kernel.name.span(), flow::left_out_text(source_name(module.text_of(kernel.name)),
                                                   verdict.gave_up ? flow::kOverBudget : flow::kNotFollowed)});
    }
    for (const flow::Fault& fault : verdict.faults) {
      Finding finding = flow::describe(fault, lowering.graph(), function, names);
      found.try_emplace({finding.span, finding.rule}, finding);
    }
  }
  for (auto& [key, finding] : found) module.findings.push_back(std::move(finding));
  std::ranges::stable_sort(module.findings, {}, [](const Finding& finding) { return finding.span.begin; });
  return unchecked;
}

}  // namespace clptx::lang::ptx
