// "Did you mean" suggestions. Clang's own typo correction is off, because it is slow and goes on parsing with its
// guess.
#pragma once

#include <cstdint>
#include <string>

namespace clang {
class DeclContext;
class Preprocessor;
}  // namespace clang

namespace clptx::lang::compiler::worker {

enum class NameUse : std::uint8_t { value, call, type };

/// The name in scope at the parser's present place that `name` is likeliest a slip for, or an empty string.
std::string nearest_in_scope(const clang::Preprocessor& preprocessor, const std::string& name, NameUse use);

/// The same among the fields of a struct or union.
std::string nearest_member(const clang::DeclContext& record, const std::string& name);

}  // namespace clptx::lang::compiler::worker
