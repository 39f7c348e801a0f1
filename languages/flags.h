#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/database/version.h"
#include "support/files.h"

namespace clptx::lang {

/// Compiler flags that are safe to take from an untrusted project: only those known to affect parsing are kept, so no
/// flag can load a plugin, run a program or write a file.
class CompileFlags {
 public:
  /// Adds flags as Clang's driver or clBuildProgram takes them. Later ones win, and paths are relative to `folder`.
  /// Returns the options that were dropped. Throws Error for a missing value or an unknown language version.
  Strings add(const Strings& flags, const fs::path& folder);

  /// The version that the flags choose. C++ for OpenCL counts as the OpenCL C that it is built on.
  [[nodiscard]] std::optional<db::Version> version() const { return version_; }

  [[nodiscard]] bool is_cpp() const { return standard_.starts_with("clc++"); }

  [[nodiscard]] bool has(std::string_view flag) const { return contains(arguments_, flag); }

  /// False if the flags turn the extension off, or describe a device that lacks it.
  [[nodiscard]] bool may_have(std::string_view extension) const;

  /// Where `#include` looks after the includer's own folder.
  [[nodiscard]] std::vector<fs::path> include_folders() const;

  /// Returns Job::arguments. `fallback` applies if the flags choose no version.
  [[nodiscard]] Strings arguments(db::Version fallback) const;

 private:
  void choose_standard(const std::string& name);

  Strings arguments_;
  std::string target_ = "spir64";
  std::string standard_;
  std::optional<db::Version> version_;
  bool allows_asm_ = true;
};

}  // namespace clptx::lang
