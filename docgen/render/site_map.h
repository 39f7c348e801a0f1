// Which files the HTML site has, and where each name leads. All of them stand in one folder.
#pragma once

#include <map>

#include "docgen/article/catalog.h"
#include "docgen/render/html.h"

namespace clptx::render {

using article::Catalog;

class SiteMap {
 public:
  struct Category {
    /// The part of the index that it stands in: a language, the rules or the imported pages.
    std::string group;
    std::string title;
    std::string url;
    std::vector<const Catalog::Entry*> entries;
  };

  /// A name with a file of its own: a variant, whose parts are explained there, or one that no single page covers.
  struct NamePage {
    db::Symbol symbol;
    std::string url;
    /// Null if it has no page.
    const Catalog::Entry* family = nullptr;
  };

  explicit SiteMap(const db::Database& database);
  SiteMap(const SiteMap&) = delete;
  SiteMap& operator=(const SiteMap&) = delete;

  /// In the order of the index.
  [[nodiscard]] const std::vector<Category>& categories() const { return categories_; }
  [[nodiscard]] const Category& category_of(const Catalog::Entry& entry) const;
  [[nodiscard]] const std::vector<NamePage>& name_pages() const { return name_pages_; }
  [[nodiscard]] bool has_own_page(const std::string& name) const { return with_own_page_.contains(name); }

  /// Takes a name, a page id, or a PTX form, which leads to the builder. Gives null for what is not documented.
  [[nodiscard]] const LinkTarget* find(const std::string& target) const;

  [[nodiscard]] const Catalog& catalog() const { return catalog_; }

 private:
  void add_categories(article::FileNames& files);
  void add_name(db::Symbol symbol, article::FileNames& files);

  Catalog catalog_;
  std::vector<Category> categories_;
  std::vector<NamePage> name_pages_;
  std::set<std::string> with_own_page_;
  /// Those of PTX forms are added as they are asked for.
  mutable std::map<std::string, LinkTarget> targets_;
};

inline std::string url_of(const Catalog::Entry& entry) { return entry.slug + ".html"; }

}  // namespace clptx::render
