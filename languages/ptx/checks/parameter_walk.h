// Pairs an instruction's operands with the parameters of a reading.
#pragma once

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

std::size_t count_required(std::span<const Parameter> parameters);

bool takes_operands(std::span<const Parameter> parameters, std::size_t count);

/// Whether the operand has the brackets, braces or parentheses that the parameter calls for, and no others.
bool has_enclosure(const Module& module, const Operand& operand, const Parameter& parameter);

/// Optional parameters are filled from the left, but one that is enclosed differently is passed over if it can be.
class ParameterWalk {
 public:
  ParameterWalk(const Module& module, std::span<const Parameter> parameters, std::size_t operands);

  /// The parameter for the next operand. Null past the last.
  const Parameter* next(const Operand& operand);

 private:
  const Module& module_;
  std::span<const Parameter> left_;
  /// The optional parameters that are yet to be filled, and to be passed over.
  std::size_t to_fill_;
  std::size_t to_skip_;
};

/// How many of the statement's operands are enclosed differently from the reading's parameters, or have none.
std::size_t count_misenclosed(const Module& module, const Statement& statement, const Reading& reading);

}  // namespace clptx::lang::ptx
