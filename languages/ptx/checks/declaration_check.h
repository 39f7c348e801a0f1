// What ptxas rejects in a declaration that parses. Each check adds at most one finding, and its symbols have a type.
#pragma once

#include <string>

#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// Where a declaration stands. A fragment may be inside a function or outside.
enum class Site : std::uint8_t { file, body, fragment, kernel_parameter, function_parameter };

/// ".align 8 .b8[16]", ".v2 .f32"
std::string spelled_type(const Symbol& symbol);

/// Only a hint in a module that is newer than the tables.
Finding& report_declaration(Module& module, Range range, std::string message);

/// The parameters of a function without a body take no storage, so fewer rules hold for them.
void check_declaration(Module& module, const Symbol& symbol, Site site, bool takes_storage);

/// Returns false if the variable cannot have an initial value.
bool check_initialized(Module& module, const Symbol& symbol, bool external);

/// One element, made of these terms. Returns false if it does not fit.
bool check_initial_value(Module& module, const Symbol& symbol, Range range, std::span<const Term> terms);

/// `name` is that of the later one.
void check_same_signature(Module& module, const Function& earlier, const Function& later, Range name);

}  // namespace clptx::lang::ptx
