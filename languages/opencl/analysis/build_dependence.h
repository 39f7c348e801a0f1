// Whether another build could give some code another meaning. A finding that code is needless, or a safe fix, must hold
// in every build, and clptx has parsed only one. So this reads the text, through all its branches, for any name that a
// flag, an `#if` or an includer decides.
#pragma once

#include <set>

#include "languages/opencl/analysis/definitions.h"
#include "languages/opencl/analysis/program.h"
#include "languages/opencl/analysis/syntax.h"

namespace clptx::lang::opencl {

class BuildDependence {
 public:
  BuildDependence(const Program& program, const Configuration& configuration)
      : program_(program), configuration_(configuration) {}

  /// These say what could differ, such as "'SCALE'", and are empty if nothing could. The first is for the types in an
  /// expression, and the second also for the values that reach it.
  std::string of_types(Syntax expression);
  std::string of_values(Syntax expression);

  /// What defines a name at file scope in this build: the text of each directive, declaration or `-D` flag.
  std::vector<std::string_view> active_definitions(std::string_view name);

 private:
  struct Defined {
    Definition definition;
    std::uint32_t file = kNone;
  };
  struct Function {
    /// The text under its `#if`s, whichever branch was taken.
    std::vector<Span> conditional;
    std::set<std::string_view> declared_in_skipped;
    std::optional<std::string> of_values;
  };

  void read_definitions();
  const std::set<std::uint32_t>& always_included_by(std::uint32_t file);
  Function& read_function(Syntax function);
  std::string of_text(const Span& span);

  const Program& program_;
  const Configuration& configuration_;
  bool has_read_ = false;
  std::multimap<std::string_view, Defined> definitions_;
  /// The names that flags define, or that the host may.
  std::set<std::string, std::less<>> supplied_;
  std::map<std::string, std::string, std::less<>> flag_values_;
  std::multimap<std::uint32_t, std::uint32_t> includes_;
  std::map<std::uint32_t, std::set<std::uint32_t>> included_;
  std::map<std::uint32_t, Function> functions_;
};

}  // namespace clptx::lang::opencl
