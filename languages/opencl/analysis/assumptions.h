// Judges each name that nothing declares: it is a mistake, or it is assumed to come from the host program.
#pragma once

#include "languages/opencl/analysis/program.h"

namespace clptx::lang::opencl {

/// Each compiler has functions of its own under this prefix, and Clang knows only those of its target.
inline constexpr std::string_view kCompilerBuiltinPrefix = "__builtin_";

/// Turns Unit::unknown_names into errors among the unit's diagnostics, or into Program::assumptions. It replaces what
/// an earlier call made of them.
void judge_unknown_names(Program& program, const ParseRequest& request);

/// One sentence on what is assumed, and on what the project shows of it.
std::string explain_assumption(const Assumption& assumption, const Program& program);

/// The compiler flag that would settle it. Where the project shows no value, it has a likely one, for the user to
/// change.
std::string flag_for(const Assumption& assumption);

}  // namespace clptx::lang::opencl
