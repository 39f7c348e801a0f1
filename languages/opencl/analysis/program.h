#pragma once

#include "languages/analysis.h"
#include "languages/clang/compiler.h"
#include "languages/opencl/analysis/project_index.h"

namespace clptx::lang::opencl {

using compiler::Unit, db::Version;

/// Those of kernels and their headers.
inline const Strings& source_extensions() {
  static const Strings extensions{".cl", ".clh", ".ocl", ".h", ".inc"};
  return extensions;
}

struct ParseRequest {
  std::string path;
  SharedText text;
  Configuration configuration;
  compiler::Detail detail = compiler::Detail::all_files;
  CheckOptions options;
};

/// A name or a build option that is taken to come from the host program.
struct Assumption {
  std::string name;
  compiler::UnknownName::Role role = compiler::UnknownName::Role::value;
  bool has_arguments = false;
  /// For a type, the swizzles or fields that are taken of its variables.
  Strings members;
  /// It was given to Clang as a flag, in place of a stand-in.
  bool is_in_flags = false;
  /// It comes from the device and not the host.
  bool is_extension = false;
  /// Its first use, in the main file if it has one there.
  Span span;
  /// For a header that was found elsewhere in the project and read, the definition is the folder to search.
  std::optional<Supplier> supplier;

  [[nodiscard]] bool is_option() const { return name.starts_with('-') || name == kHalfPragma; }
};

/// A source as Clang read it.
struct Program {
  Unit unit;
  Sources sources;
  Version version = Version::cl12;
  /// If no version was set and the source is read as OpenCL C 3.0: the first error that 1.2 has and 3.0 has not.
  std::optional<Note> needs_newer_version;
  /// If the source is read as an includer reads it, that includer's path.
  std::string includer;

  std::vector<Assumption> assumptions;
};

/// What an analysis of OpenCL C was made from. Null for one that failed, or is of another language.
inline const Program* program_of(const Analysis& analysis) { return std::any_cast<Program>(&analysis.details); }

}  // namespace clptx::lang::opencl
