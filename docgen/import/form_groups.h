// The section "Forms" of an opcode's page: all its forms, in groups that the page names.
#pragma once

#include "model/database/ptx_guide.h"

namespace clptx::importer {

/// An `x:group`: the forms with one purpose.
struct FormGroup {
  std::string title;
  /// A form is in the first group that selects its plainest mnemonic.
  std::string selector;
  Text introduction;
};

/// Throws Error if there are groups and one has no form, or a form has no group.
Blocks grouped_forms(const db::Guide& guide, const Strings& opcodes, const std::vector<FormGroup>& groups);

}  // namespace clptx::importer
