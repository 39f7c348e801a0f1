#pragma once

#include <map>
#include <set>

#include "docgen/docbook/refentry.h"
#include "model/database/database.h"

namespace clptx::importer {

using docbook::Refentry;

/// Joins sources and pages into a library. Sources give the signatures, and pages give them prose and parameter names.
/// Add all the sources first, since each page is checked against them.
class LibraryBuilder {
 public:
  /// `base` is what the library will be laid over; it is empty when building the built-in one.
  LibraryBuilder(const db::Database& base, db::Problems& problems) : base_(base), problems_(problems) {}

  void add_source(const std::vector<db::SourceOverload>& overloads);

  /// Adds one tree of pages. A name that an earlier tree documents keeps that tree's pages, and a page that has nothing
  /// else to offer is only checked.
  void add_pages(std::vector<Refentry> refentries);

  db::Library finish() &&;

 private:
  const std::vector<db::Overload>& known_overloads(const std::string& name);
  db::Symbol& symbol(const std::string& name);
  std::string unused_page_id(const std::string& wanted);
  void add_overload(const db::Overload& overload);
  void add_page(Refentry refentry);
  [[nodiscard]] bool is_documented_earlier(const std::string& name) const;
  [[nodiscard]] std::string inherited_category(const db::Page& page) const;
  void add_prototype(const docbook::PagePrototype& prototype, bool documents_known_names, Refentry& refentry);
  void report_unknown_names(const Refentry& refentry);
  void add_entries(Refentry& refentry);
  void add_mentioned_names(Refentry& refentry);
  void attach(Refentry& refentry);
  void add_pages_from_comments();

  const db::Database& base_;
  db::Problems& problems_;
  db::Library library_;
  std::map<std::string, std::vector<db::Overload>> known_;
  /// The overload_key of each overload in the library.
  std::set<std::string> overload_keys_;
  /// By page id: how many pages have wanted it.
  std::map<std::string, int> copies_;
  /// The names of the page that is being added.
  std::set<std::string> names_on_page_;
  /// By name: the signatures on its pages, and the first commented one in its sources, with all their comments.
  std::map<std::string, std::vector<db::Overload>> written_;
  std::map<std::string, db::SourceOverload> commented_;
  /// By name: the tree whose pages it has.
  std::map<std::string, int> trees_;
  /// By page id: the first tree that has it.
  std::map<std::string, int> page_trees_;
  int tree_ = 0;
};

}  // namespace clptx::importer
