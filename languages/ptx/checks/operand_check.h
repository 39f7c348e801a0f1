// Compares an instruction's operands with what a reading of its mnemonic takes.
#pragma once

#include <vector>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

bool takes_operands(const Reading& reading, std::size_t count);

/// The parameter for each operand in turn. Optional ones are filled from the left.
class ParameterWalk {
 public:
  ParameterWalk(const Reading& reading, std::size_t operands);

  /// Null past the last.
  const Parameter* next();

 private:
  std::span<const Parameter> left_;
  std::size_t spare_;
};

/// Adds at most one finding for each operand, or one for their number.
void check_operands(const Module& module, const Statement& statement, const Reading& reading,
                    std::vector<Finding>& findings);

/// The guard must be a predicate.
void check_guard(const Module& module, const Term& guard, std::vector<Finding>& findings);

}  // namespace clptx::lang::ptx
