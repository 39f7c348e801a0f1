#include "languages/ptx/checks/passes.h"

namespace clptx::lang::ptx {

void check_member_masks(Module& module) {
  for (const Statement& statement : module.statements) {
    if (statement.reading == nullptr || statement.broken || statement.operands.count == 0) continue;
    const std::vector<Parameter>& parameters = statement.reading->parameters;
    if (parameters.size() != statement.operands.count || parameters.back().name != "membermask") continue;
    const Range mask = module.operands_of(statement).back().range;
    const std::string_view text = module.text_of(mask);
    if (!text.starts_with('0') || text.find_first_not_of("0xXU") != std::string_view::npos) continue;
    Finding& finding = module.findings.emplace_back(kPtxEmptyMask.finding(
        mask.span(), "the member mask is empty, but it must hold every thread that runs this instruction"));
    finding.fixes.push_back({.title = "Name the whole warp", .edits = {{mask.span(), "0xffffffff"}}});
  }
}

}  // namespace clptx::lang::ptx
