// The passes over a parsed module. Each adds to the module's findings.
#pragma once

#include <string>

#include "languages/ptx/checks/rules.h"

namespace clptx::lang::ptx {

/// requirements.cpp: the header, and the directives that the target or the version rules out.
void check_platform(Module& module);

/// name_check.cpp: names that are declared twice, and in a whole file those that are never declared.
void check_names(Module& module);

/// declaration_check.cpp: what ptxas rejects in variables and functions that parse.
void check_declarations(Module& module);

/// instruction_check.cpp: gives each instruction its reading and each term its access, and reports what ptxas would.
void check_instructions(Module& module);

/// call_check.cpp: compares a call with the function or prototype that it names.
void check_call(Module& module, const Statement& statement);

/// mask_check.cpp: member masks that name no thread. It needs the readings.
void check_member_masks(Module& module);

/// hints.cpp: what is legal but may not compute what the author meant. It needs the readings.
void add_hints(Module& module);

/// ".align 8 .b8[16]", ".v2 .f32"
std::string spelled_type(const Symbol& symbol);

/// An edit that makes a statement's mnemonic `wanted`, and touches only the modifiers that differ.
Edit mnemonic_edit(const Module& module, const Statement& statement, std::string_view wanted);

/// Makes an error a hint, for what a module that is newer than the form tables may be right to have.
Finding doubted(Finding finding);

/// With a fix that raises the module's header to what is needed, if there is a header.
Finding platform_finding(const Module& module, Range range, std::string message, const forms::Requirement& needed);

/// Reports the text at `range` if the platform lacks what it needs.
void require(Module& module, Range range, const forms::Requirement& needed);

}  // namespace clptx::lang::ptx
