// An article is the documentation of one name or page, in no output format yet. Every renderer starts from it.
#pragma once

#include <optional>

#include "model/database/database.h"

namespace clptx::article {

using db::Database, db::Fact, db::Page, db::NamePart, db::Symbol;

struct Article {
  std::string title;
  std::string summary;
  std::string category;
  std::vector<Section> sections;
};

struct ArticleOptions {
  /// Shows only the overloads of this version.
  std::optional<db::Version> version;
  /// Lists every overload, in place of generic signatures such as "gentype sin(gentype x)".
  bool concrete = false;
  /// Keeps every row of a long table of facts, as `concrete` does too.
  bool unabridged = false;
};

std::vector<db::Overload> overloads_in(const Symbol& symbol, std::optional<db::Version> version);

/// One line for each overload.
Strings concrete_lines(const std::vector<db::Overload>& overloads);

/// The full article on one name: its own signatures and facts, and the prose of its family.
Article symbol_article(const Database& database, const Symbol& symbol, const ArticleOptions& options = {});

/// The full article on a family or a topic.
Article page_article(const Database& database, const Page& page, const ArticleOptions& options = {});

/// The summary that hover shows. `call` is the overload that is meant, if that is known.
Blocks symbol_hover(const Database& database, const Symbol& symbol, const db::Overload* call,
                    std::optional<db::Version> version);

}  // namespace clptx::article
