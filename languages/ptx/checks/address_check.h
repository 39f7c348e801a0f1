// Compares an address with the state space that its instruction works in.
#pragma once

#include <optional>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// `parameter` is one of the reading's own, and the operand is an address.
std::optional<Finding> address_fault(const Module& module, const Operand& operand, const Reading& reading,
                                     const Parameter& parameter);

/// A fault if the term names a variable in another state space.
std::optional<Finding> space_fault(const Module& module, const Term& term, const Reading& reading,
                                   const Parameter& parameter);

}  // namespace clptx::lang::ptx
