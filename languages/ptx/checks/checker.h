#pragma once

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Gives each instruction of a parsed module its reading and each term its access, and reports what ptxas would.
void check_instructions(Module& module);

/// Reports what is legal but may not compute what the author meant. It needs the readings.
void add_hints(Module& module);

/// An edit that makes a statement's mnemonic `wanted`, and touches only the modifiers that differ.
Edit mnemonic_edit(const Module& module, const Statement& statement, std::string_view wanted);

}  // namespace clptx::lang::ptx
