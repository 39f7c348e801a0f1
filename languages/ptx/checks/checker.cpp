#include "languages/ptx/checks/checker.h"

#include "languages/ptx/checks/passes.h"

namespace clptx::lang::ptx {

Module checked(Module module) {
  check_platform(module);
  check_names(module);
  check_declarations(module);
  check_instructions(module);
  check_member_masks(module);
  if (!module.is_fragment) add_hints(module);
  std::ranges::stable_sort(module.findings, {}, [](const Finding& finding) { return finding.span.begin; });
  return module;
}

}  // namespace clptx::lang::ptx
