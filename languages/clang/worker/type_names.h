#pragma once

#include <clang/AST/Type.h>

#include <string>

namespace clptx::lang::compiler::worker {

/// Spells the type of a value as OpenCL does, with the user's typedefs resolved: "uint4", "const __global half *".
/// The language's own typedefs, such as size_t, keep their names.
std::string value_type_name(clang::QualType type, const clang::ASTContext& context);

}  // namespace clptx::lang::compiler::worker
