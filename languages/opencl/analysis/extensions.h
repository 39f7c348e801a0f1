// Drivers have extensions that Clang lacks. The database holds their declarations.
#pragma once

#include <set>

#include "languages/clang/unit.h"
#include "languages/configuration.h"

namespace clptx::lang::opencl {

/// Returns an `#if` condition that holds where the macros of `availability` are as it asks. With `flags`, an extension
/// that they do not rule out counts as present, though Clang defines no macro for it.
std::string condition_of(const db::Availability& availability, const CompileFlags* flags);

/// The extensions that a pragma in active code enables.
std::set<std::string> enabled_extensions(const compiler::Unit& unit, const Sources& sources);

/// Declares the types and constants that Clang lacks among `names` and in the signatures of the functions among them.
/// For an extension among them, declares what its pragma brings.
std::string driver_declarations(const std::set<std::string>& names, const Configuration& configuration);

}  // namespace clptx::lang::opencl
