#include "docgen/render/manual.h"

#include <fmt/core.h>

#include <map>

#include "docgen/article/catalog.h"
#include "docgen/render/roff.h"

namespace clptx::render {

std::vector<GeneratedFile> man_pages(const db::Database& database) {
  std::map<std::string, std::string> texts;
  for (const db::IndexEntry& listed : database.index()) {
    const db::Symbol symbol = database.symbol(std::string(listed.name)).value_or(db::Symbol{});
    std::string file = article::file_name_for(symbol.name);
    while (texts.contains(file)) file += '_';
    article::Article article = article::symbol_article(database, symbol);
    if (!listed.variant.empty()) article.summary += fmt::format(": {}", listed.variant);
    texts.emplace(file, render_roff(article, file));
  }
  const article::Catalog catalog(database);
  for (const auto& [slug, page] : catalog.entries()) {
    // A family that is named after one of its members is reached through its members.
    if (!texts.contains(slug)) texts.emplace(slug, render_roff(article::page_article(database, page), slug));
  }
  std::vector<GeneratedFile> files;
  files.reserve(texts.size());
  for (auto& [name, text] : texts)
    files.push_back({.path = fmt::format("man3/{}.{}", name, kManSection), .text = std::move(text)});
  return files;
}

}  // namespace clptx::render
