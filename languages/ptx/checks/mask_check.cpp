#include "languages/ptx/checks/passes.h"
#include "languages/ptx/syntax/lexer.h"

namespace clptx::lang::ptx {

void check_member_masks(Module& module) {
  for (const Statement& statement : module.statements) {
    if (statement.reading == nullptr || statement.broken || statement.operands.count == 0) continue;
    const std::vector<Parameter>& parameters = statement.reading->parameters;
    if (parameters.size() != statement.operands.count || parameters.back().name != "membermask") continue;
    const Operand& operand = module.operands_of(statement).back();
    if (operand.kind != OperandKind::term) continue;
    const Range mask = operand.range;
    const Symbol* constant = module.symbol_of(module.terms_of(operand).front());
    if (constant != nullptr ? constant->value != 0 : integer_value(module.text_of(mask)) != 0U) continue;
    Finding& finding = module.findings.emplace_back(kPtxEmptyMask.finding(
        mask.span(), "the member mask is empty, but it must hold every thread that runs this instruction"));
    finding.fixes.push_back({.title = "Name the whole warp", .edits = {{mask.span(), "0xffffffff"}}});
  }
}

}  // namespace clptx::lang::ptx
