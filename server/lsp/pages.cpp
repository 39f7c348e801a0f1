#include "server/lsp/pages.h"

#include "device/verify/report/store.h"
#include "docgen/article/ptx_lookup.h"
#include "docgen/render/html.h"
#include "docgen/render/markdown.h"
#include "server/lsp/places.h"
#include "support/platform/system.h"

namespace clptx::lsp {
namespace {

std::optional<article::Article> article_named(const db::Database& database, const std::string& name) {
  if (db::dialect_of(name) == db::Dialect::opencl) {
    if (const auto symbol = database.symbol(name))
      return article::symbol_article(database, *symbol, {.unabridged = true});
    if (const auto page = database.find_page(name))
      return article::page_article(database, database.page(*page), {.unabridged = true});
  }
  auto found = article::look_up(database, name, false);
  return found ? std::optional(std::move(found->article)) : std::nullopt;
}

/// Finds the names that have pages. Their address is the name after "clptx:", for the client to open.
class PageLinks {
 public:
  explicit PageLinks(const db::Database& database) : database_(database) {}

  const render::LinkTarget* find(const std::string& name) {
    const auto [known, is_new] = targets_.try_emplace(name);
    if (is_new) {
      const auto symbol = database_.symbol(name);
      const bool is_form = db::dialect_of(name) == db::Dialect::ptx && database_.has(name.substr(0, name.find('.')));
      if (symbol || is_form || database_.find_page(name))
        known->second = {.url = "clptx:" + render::escape_html(name), .kind = symbol.value_or(db::Symbol{}).kind};
    }
    return known->second.url.empty() ? nullptr : &known->second;
  }

  /// Adds the name that each link's text leads to.
  void collect(const Blocks& blocks, Json& links) {
    for (const Block& block : blocks) {
      for (const Run& run : block.text) {
        if (find(run.link) != nullptr) links[run.text] = run.link;
      }
      collect(block.children, links);
    }
  }

 private:
  const db::Database& database_;
  std::map<std::string, render::LinkTarget> targets_;
};

std::string written_rule_page(const std::string& rule) {
  const fs::path installed = platform::shared_data_folder() / "html" / (rule + ".html");
  std::error_code ignored;
  if (fs::exists(installed, ignored)) return uri_of_path(installed);
  const auto article = article_named(project::builtin_database(), rule);
  if (!article || verify::store_folder().empty()) return "";
  const fs::path path = verify::store_folder().parent_path() / "rules" / (rule + ".md");
  fs::create_directories(path.parent_path(), ignored);
  try {
    write_file(path, render::render_markdown(*article));
  } catch (const Error&) {
    return "";
  }
  return uri_of_path(path);
}

}  // namespace

Json page_result(const db::Database& database, const std::string& name) {
  const auto article = article_named(database, name);
  if (!article) throw Error("no builtin or page is named '{}'", name);
  PageLinks pages(database);
  render::HtmlWriter writer([&](const std::string& target) { return pages.find(target); }, "clptx:" + name);
  std::string html = fmt::format("<h1>{}</h1>\n<p class=\"summary\">{}</p>\n", render::escape_html(article->title),
                                 render::escape_html(article->summary));
  Json links = Json::object();
  for (const Section& section : article->sections) {
    html += fmt::format("<section><h2>{}</h2>\n{}</section>\n", render::escape_html(section.title),
                        writer.blocks(section.blocks));
    pages.collect(section.blocks, links);
  }
  return {{"name", name},
          {"title", article->title},
          {"markdown", render::render_markdown(*article)},
          {"html", html},
          {"links", links}};
}

std::string rule_page_uri(const std::string& rule) {
  // Only the main thread makes diagnostics.
  static std::map<std::string, std::string> uris;
  const auto [uri, is_new] = uris.try_emplace(rule);
  if (is_new) uri->second = written_rule_page(rule);
  return uri->second;
}

}  // namespace clptx::lsp
