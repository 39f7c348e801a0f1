// Which overloads the user's words ask for.
#pragma once

#include <memory>
#include <vector>

#include "device/verify/opencl/call.h"
#include "model/database/database.h"

namespace clptx::verify {

struct SelectedOverload {
  std::shared_ptr<const db::Symbol> symbol;
  /// Of that symbol.
  const db::Overload* overload;
  Call call;
};

/// Each word is a name, in which `*` stands for any text, and may go on with the types of the first arguments:
/// "sin", "ldexp(float4, int)", "convert_*(double)". With an `expression` and no types, a word means its plainest
/// overload alone. Throws UnknownName if a word matches nothing.
std::vector<SelectedOverload> select_overloads(const Strings& words, const std::string& expression,
                                               const db::Database& database);

/// The user's code as a function that stands for no builtin: it takes `arity` scalars of `type`, and gives one.
SelectedOverload own_function(const std::string& expression, const std::string& type, std::size_t arity);

/// Whether the verifier has a reference for any of its overloads.
bool can_verify(const db::Symbol& symbol);

}  // namespace clptx::verify
