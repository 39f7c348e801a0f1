// Where the rest of a project shows that a kernel is given a name: in the options that the host program builds, or in
// another source that it may join to this one. None of that is certain, so it only ever withholds an error, and tells
// the user where to look.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "languages/features.h"
#include "languages/workspace.h"

namespace clptx::lang::opencl {

/// One place that may supply a name.
struct Supplier {
  /// A later kind is better evidence.
  enum class Kind : std::uint8_t {
    /// It is a word in a macro's body or in a string, which code that the host inserts may come from.
    fragment,
    /// The host program passes it as a first argument, perhaps to a macro that turns it into an option.
    argument,
    /// Another kernel uses it as a value or a type too, and does not declare it either.
    sibling,
    /// The host program has it as a string of its own, or declares it in a string.
    mention,
    /// A source declares it at file scope.
    declaration,
    /// There is a `#define` for it.
    macro,
    /// There is a `-D` option for it.
    option,
  };

  Kind kind = Kind::fragment;
  Location place;
  /// What would follow the name in a `-D` option, such as "=float4" or "(x)=x"; empty if that is not known.
  std::string definition;
};

using Suppliers = std::unordered_map<std::string, Supplier>;

/// Build options that decide whether a kernel compiles. Each is supplied under its own name.
inline constexpr std::string_view kSinglePrecisionOption = "-cl-single-precision-constant";
inline constexpr std::string_view kCppOption = "-cl-std=CLC++";
/// AMD's own C++, in which a kernel may be a template.
inline constexpr std::string_view kAmdCppOption = "-x clc++";
/// The host may put this ahead of the source.
inline constexpr std::string_view kHalfPragma = "#pragma OPENCL EXTENSION cl_khr_fp16";

/// Whether a file is a kernel, or in one of the languages and build files that host programs are written in.
bool may_supply(const fs::path& path);

/// Adds what one file supplies, keeping the best evidence for each name.
void add_suppliers(const std::string& path, std::string_view text, Suppliers& suppliers);

/// It reads a folder when a search first reaches it. Any thread may use it.
class ProjectIndex : public Workspace::Cache {
 public:
  /// How far a search goes, counted in files from the nearest outwards.
  enum class Reach : std::uint16_t { nearby = 1'000, project = 20'000 };

  /// `kernel` is the file that has the use.
  std::optional<Supplier> supplier_of(const std::string& name, const fs::path& kernel, Reach reach);

  /// The nearest folder from which `#include` would find the header.
  std::optional<fs::path> folder_holding(const fs::path& header, const fs::path& kernel);

  void forget(const fs::path& folder) override;

 private:
  struct Folder {
    fs::path path;
    bool is_listed = false;
    std::vector<Folder*> children;
    std::vector<fs::path> files;
    /// Of all its entries.
    std::unordered_set<std::string> names;
    bool is_read = false;
    Suppliers suppliers;
    /// For each name that sources use and do not declare, the first two of them.
    std::unordered_map<std::string, std::vector<Location>> users;
  };

  Folder& folder_at(const fs::path& path);
  void list(Folder& folder);
  static void read_files(Folder& folder);
  /// Lists and visits the project's folders, the nearest to `start` first, until `is_done` says so.
  void search_from(const fs::path& start, const std::function<bool(Folder&)>& is_done);

  std::mutex mutex_;
  /// None is ever erased, since they point at each other.
  std::unordered_map<std::string, Folder> folders_;
};

}  // namespace clptx::lang::opencl
