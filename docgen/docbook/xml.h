// XML from untrusted folders. Nothing is fetched, no DTD is read, and an entity may only name a file below the folder
// being imported. HTML's character entities stand in for DocBook's.
#pragma once

#include <map>
#include <optional>
#include <set>

#include "model/database/reference.h"
#include "support/files.h"

namespace clptx::docbook {

/// An element, or text if the name is empty. Names in clptx's namespace start with "x:", whatever the file's prefix;
/// other names have no prefix.
struct XmlNode {
  std::string name;
  std::string text;
  std::map<std::string, std::string> attributes;
  std::vector<XmlNode> children;
  std::uint32_t line = 0;

  [[nodiscard]] std::string attribute(const std::string& key) const;

  /// The outermost elements of that name at any depth, this one included.
  [[nodiscard]] std::vector<const XmlNode*> find_all(std::string_view element) const;

  [[nodiscard]] std::string all_text() const;

  /// All the text, with each run of white space as one space.
  [[nodiscard]] std::string words() const;
};

struct XmlFile {
  /// Empty if the file is not well formed.
  std::optional<XmlNode> root;
  std::optional<db::Problem> problem;
  /// The name of the first element, even if the rest is malformed.
  std::string first_element;
  /// The files that it took in as entities.
  std::set<fs::path> entities;
};

XmlFile read_xml(const fs::path& path, const fs::path& folder);

}  // namespace clptx::docbook
