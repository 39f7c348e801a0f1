// Compares an instruction's operands with what a reading of its mnemonic takes, and its addresses with the state space
// that it works in.
#pragma once

#include <optional>
#include <vector>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Adds at most one finding for each operand, or one for their number.
void check_operands(const Module& module, const Statement& statement, const Reading& reading,
                    std::vector<Finding>& findings);

/// The guard must be a predicate.
void check_guard(const Module& module, const Term& guard, std::vector<Finding>& findings);

inline constexpr std::string_view kGenericSpace = "generic";

/// The state space of one of the reading's own parameters; empty if the mnemonic does not tell. A copy has one modifier
/// for its destination and one for its source, and a barrier that follows them is beside the destination.
std::string_view address_space(const Reading& reading, const Parameter& parameter);

/// `parameter` is one of the reading's own, and the operand is an address.
std::optional<Finding> address_fault(const Module& module, const Operand& operand, const Reading& reading,
                                     const Parameter& parameter);

/// A fault if the term names a variable in another state space.
std::optional<Finding> space_fault(const Module& module, const Term& term, const Reading& reading,
                                   const Parameter& parameter);

}  // namespace clptx::lang::ptx
