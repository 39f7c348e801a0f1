#pragma once

#include <memory>
#include <optional>

#include "model/database/dialect.h"
#include "model/database/reference.h"
#include "support/files.h"

namespace clptx::db {

namespace stored {
struct Library;
}

/// What a list of names shows. The views last as long as the database.
struct IndexEntry {
  std::string_view name;
  Symbol::Kind kind = Symbol::Kind::function;
  std::string_view summary;
  std::string_view variant;
  VersionSet versions;
  bool is_opencl_c = true;
};

/// A stack of database files, read in place. A later layer's prose hides an earlier one's; overloads add up, and facts
/// show through where a later layer has none. Copies are cheap, and any thread may read.
class Database {
 public:
  /// Reads bytes that are known to be good and that outlive the database.
  static Database embedded(std::string_view file);

  /// Throws Error if the file is missing or damaged.
  static Database open(const fs::path& path);

  /// Lays another database over this one.
  void add(const Database& above) { append(layers_, above.layers_); }

  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::optional<Symbol> symbol(const std::string& name) const;

  /// Every symbol of every dialect once, sorted by name.
  [[nodiscard]] std::vector<IndexEntry> index() const;

  /// Finds a page by its id, in the topmost layer that has one.
  [[nodiscard]] std::optional<PageRef> find_page(const std::string& id) const;
  [[nodiscard]] Page page(const PageRef& reference) const;

  /// The pages of every layer, the topmost first.
  [[nodiscard]] std::vector<PageRef> pages() const;

  /// The saturation and rounding suffixes that any name has.
  [[nodiscard]] std::vector<NamePart> suffixes() const;

  /// The symbols of a dialect that give `foreign_name` as their PTX, CUDA or LLVM equivalent: exact ones first, then
  /// short ones.
  [[nodiscard]] Strings equivalents_of(std::string_view foreign_name, Dialect dialect = Dialect::opencl) const;

 private:
  struct Layer {
    std::shared_ptr<const std::string> bytes;
    const stored::Library* library = nullptr;
  };
  std::vector<Layer> layers_;
};

}  // namespace clptx::db
