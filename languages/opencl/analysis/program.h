// The one analysis behind the linter, the editor and eval. It takes text and returns plain structs with byte offsets.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "languages/clang/compiler.h"
#include "server/project/language_choice.h"
#include "server/project/settings.h"
#include "support/finding.h"
#include "support/sources.h"

namespace clptx::lang::opencl {

using compiler::Unit;
using db::Version;

class Includers;
class ParseCache;
class SharedHeaders;

struct AnalysisRequest {
  SourceText source;
  std::vector<SourceText> unsaved;
  project::Settings settings;
  compiler::Detail detail = compiler::Detail::all_files;
  project::SourceLanguage language = project::SourceLanguage::opencl;
  /// With Detail::main_file, this makes repeated analyses of one document quick.
  std::shared_ptr<ParseCache> parse_cache;
  /// With Detail::all_files, this makes the analyses of kernels with the same headers quick.
  std::shared_ptr<SharedHeaders> shared_headers;
  /// With this, a source that has errors by itself is read as an includer reads it, if it has fewer there.
  std::shared_ptr<Includers> includers;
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

  /// Whether a file is read only because it comes ahead of the source in the includer.
  [[nodiscard]] bool is_borrowed(std::uint32_t file) const {
    return !includer.empty() && file != 0 && !unit.files[file].included_at.valid();
  }
};

/// The program of a source that Clang does not read: one file, and an empty unit.
Program unparsed_program(const SourceText& source);

struct Analysis {
  Program program;
  /// In the order of the source.
  std::vector<Finding> findings;
  /// The source could not be checked, as when Clang crashes. The one finding says why.
  bool failed = false;
};

/// The settings' rule choices and the source's suppression comments are applied to the findings.
Analysis analyse(const AnalysisRequest& request, compiler::Compiler& compiler,
                 const std::function<bool()>& give_up = {});

}  // namespace clptx::lang::opencl
