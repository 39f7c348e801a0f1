// Clang's table of builtins is quick, but lacks the vendors' functions and knows nothing of imported ones, and a user's
// function of the same name hides it. Where a unit shows any of that, the source is parsed again behind a prelude that
// declares those names from the database.
#pragma once

#include <set>

#include "languages/clang/unit.h"
#include "languages/configuration.h"

namespace clptx::lang::opencl {

using compiler::Diagnostic, compiler::Unit, db::Version;

class Prelude {
 public:
  Prelude(const Configuration& configuration, Version version) : configuration_(configuration), version_(version) {}

  /// Returns a Job::prelude that declares the builtins which this unit and earlier ones lacked or hid.
  std::string extend(const Unit& unit, const Sources& sources);

 private:
  const Configuration& configuration_;
  const db::Database& database_ = configuration_.database;
  Version version_;
  std::set<std::string> builtins_;
};

/// Whether the name that a diagnostic is about stands before "(", or in a macro that may put it there.
bool may_be_called(const Diagnostic& diagnostic, const Sources& sources);

}  // namespace clptx::lang::opencl
