#include "docgen/render/site.h"

#include <fmt/core.h>

#include "docgen/article/fragment_article.h"
#include "docgen/article/variant.h"
#include "docgen/render/form_builder.h"
#include "docgen/render/fragment_figure.h"
#include "docgen/render/number_line.h"
#include "docgen/render/search_script.h"
#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"
#include "support/version.h"

extern "C" const char clptx_site_style_begin[], clptx_site_script_begin[], clptx_search_script_begin[],
    clptx_builder_script_begin[], clptx_fragments_script_begin[];

namespace clptx::render {
namespace {

constexpr std::string_view kSiteTitle = "OpenCL C and PTX reference";

/// What goes around a page's own HTML.
struct Frame {
  std::string title;
  std::string summary;
  std::string breadcrumbs;
  std::string siblings;
  /// Links to the sections.
  std::string contents;
};

std::string html_link(std::string_view url, std::string_view text, std::string_view attributes = "") {
  return fmt::format("<a href=\"{}\"{}>{}</a>\n", url, attributes, escape_html(text));
}

std::string navigation(std::string_view name, std::string_view heading, const std::string& links) {
  if (links.empty()) return "";
  return fmt::format("<nav class=\"{0}\" aria-label=\"{1}\"><h2>{1}</h2>\n{2}</nav>\n", name, escape_html(heading),
                     links);
}

std::string framed(const Frame& frame, const std::string& body) {
  return fmt::format(
      R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="generator" content="clptx {0}">
<meta name="description" content="{2}">
<title>{1} · clptx</title>
<link rel="stylesheet" href="site.css">
<script src="site.js"></script>
<script src="search.js" defer></script>
<script src="search-index.js" defer></script>
</head>
<body>
<header class="bar">
<a class="brand" href="index.html"><b>clptx</b> <span>reference</span></a>
<div class="search" role="search">
<input type="search" role="combobox" aria-label="Search" aria-controls="search:results" aria-expanded="false"
  autocomplete="off" spellcheck="false" placeholder="Press / to search">
<ul class="results" id="search:results" role="listbox" tabindex="-1" hidden></ul>
</div>
<button class="theme" type="button" aria-label="Switch between light and dark" title="Light or dark">◐</button>
</header>
<div class="layout{3}">
<main>
<p class="trail">{4}</p>
<h1>{1}</h1>
<p class="summary">{2}</p>
{7}{5}</main>
{6}{8}</div>
</body>
</html>
)",
      kVersion, escape_html(frame.title), escape_html(frame.summary), frame.siblings.empty() ? " wide" : "",
      frame.breadcrumbs, body, frame.siblings,
      frame.contents.empty()
          ? ""
          : "<details class=\"outline\"><summary>On this page</summary>\n" + frame.contents + "</details>\n",
      navigation("contents", "On this page", frame.contents));
}

std::string disclosure(const std::string& summary, const std::string& html) {
  return fmt::format("<details><summary>{}</summary>\n{}</details>\n", summary, html);
}

/// A small family that is named after one of its members goes by all of them: "fmax, fmin".
std::string family_title(const db::Page& page) {
  constexpr std::size_t kLongest = 40;
  const std::string members = join(page.names, ", ");
  return contains(page.names, page.title) && members.size() <= kLongest ? members : page.title;
}

std::string title_link(const Catalog::Entry& entry, std::string_view attributes = "") {
  return html_link(url_of(entry), family_title(entry.page), attributes);
}

std::string group_link(const SiteMap::Category& category) {
  return html_link("index.html#" + article::file_name_for(category.group), category.group);
}

class SiteWriter {
 public:
  explicit SiteWriter(const db::Database& database) : database_(database), map_(database) {}

  std::vector<GeneratedFile> write() && {
    files_ = {{.path = "site.css", .text = clptx_site_style_begin},
              {.path = "site.js", .text = clptx_site_script_begin},
              {.path = "fragments.js", .text = clptx_fragments_script_begin},
              {.path = "builder.js", .text = clptx_builder_script_begin},
              {.path = "search.js", .text = clptx_search_script_begin},
              {.path = "search-index.js", .text = search_script(database_, map_)}};
    add_front_page();
    add_builder();
    for (const SiteMap::Category& category : map_.categories()) {
      add_category_page(category);
      for (const Catalog::Entry* entry : category.entries) add_family_page(*entry);
    }
    for (const SiteMap::NamePage& page : map_.name_pages()) add_name_page(page);
    return std::move(files_);
  }

 private:
  /// HTML to put at the end of a section, by the section's id.
  using Extras = std::map<std::string, std::string>;

  [[nodiscard]] HtmlWriter writer_for(const std::string& url, std::set<std::string> anchors = {}) const {
    return {[this](const std::string& target) { return map_.find(target); }, url, std::move(anchors)};
  }

  void add_front_page() {
    constexpr std::size_t kMostOnCard = 72;
    std::string body;
    std::string group;
    std::string groups;
    for (const SiteMap::Category& category : map_.categories()) {
      if (std::exchange(group, category.group) != category.group) {
        body += fmt::format("{}<h2 id=\"{}\">{}</h2>\n<div class=\"cards\">\n", body.empty() ? "" : "</div>\n",
                            article::file_name_for(group), group);
        groups += group_link(category);
      }
      const auto shown = std::span(category.entries).first(std::min(category.entries.size(), kMostOnCard));
      std::string links;
      for (const Catalog::Entry* entry : shown)
        links += title_link(*entry, fmt::format(R"( title="{}")", escape_html(entry->page.purpose)));
      if (const std::size_t rest = category.entries.size() - shown.size(); rest > 0)
        links += html_link(category.url, fmt::format("and {} more", rest));
      body += fmt::format("<div class=\"card\"><h3>{}<small>{}</small></h3>\n<div class=\"names\">{}</div></div>\n",
                          html_link(category.url, category.title), category.entries.size(), links);
    }
    const Frame frame{.title = std::string(kSiteTitle),
                      .summary =
                          "What each builtin and instruction does, exactly. The search knows every variant of a "
                          "name, such as vstorea_half4_rtz, and how PTX and CUDA spell it."};
    files_.push_back(
        {.path = "index.html",
         .text = framed(frame, "<p class=\"names groups\">" + groups + html_link(kBuilderUrl, "PTX form builder") +
                                   "</p>\n" + body + "</div>\n")});
  }

  void add_builder() {
    const Frame frame{.title = "PTX form builder",
                      .summary = "Choose a target and modifiers. Only legal choices are offered.",
                      .breadcrumbs = html_link("index.html#PTX", "PTX")};
    files_.push_back({.path = std::string(kBuilderUrl), .text = framed(frame, builder_html())});
    const HtmlWriter writer = writer_for(std::string(kBuilderUrl) + ".js");
    const std::vector<db::GlossaryEntry> shared = database_.page({.id = std::string(db::kSharedGlossary)}).glossary;
    for (const std::string_view opcode : forms::opcodes())
      files_.push_back(
          {.path = builder_script_name(opcode), .text = builder_script(database_, opcode, shared, writer)});
  }

  /// The names that a page's title does not show.
  [[nodiscard]] std::string member_links(const db::Page& page) const {
    constexpr std::size_t kMostMembers = 24;
    if (page.names.size() < 2 || page.names.size() > kMostMembers || family_title(page) != page.title) return "";
    std::string links;
    for (const std::string& name : page.names) {
      if (const LinkTarget* target = map_.find(name)) links += html_link(target->url, db::unqualified(name));
    }
    return "<div class=\"names\">" + links + "</div>";
  }

  void add_category_page(const SiteMap::Category& category) {
    std::string items;
    for (const Catalog::Entry* entry : category.entries) {
      items += fmt::format("<dt>{}</dt><dd>{}{}</dd>\n", title_link(*entry), escape_html(entry->page.purpose),
                           member_links(entry->page));
    }
    std::string links;
    for (const SiteMap::Category& other : map_.categories()) {
      if (other.group == category.group) links += html_link(other.url, other.title, marker_if(&other == &category));
    }
    const Frame frame{.title = category.title,
                      .summary = counted(category.entries.size(), "page"),
                      .breadcrumbs = group_link(category),
                      .siblings = navigation("siblings", category.group, links)};
    files_.push_back({.path = category.url, .text = framed(frame, "<dl>\n" + items + "</dl>\n")});
  }

  static std::string_view marker_if(bool is_current) { return is_current ? R"( aria-current="page")" : ""; }

  /// The breadcrumbs and the siblings of a family's page and of its names' pages.
  [[nodiscard]] Frame frame_within(const Catalog::Entry& entry) const {
    // Hundreds of imported pages may share a category, and a list of all on each would grow with their square.
    constexpr std::ptrdiff_t kMostEachWay = 64;
    const SiteMap::Category& category = map_.category_of(entry);
    const auto here = std::ranges::find(category.entries, &entry);
    const auto end = here + std::min(category.entries.end() - here, kMostEachWay);
    std::string links;
    for (auto other = here - std::min(here - category.entries.begin(), kMostEachWay); other != end; ++other)
      links += title_link(**other, marker_if(other == here));
    return {.breadcrumbs = group_link(category) + "› " + html_link(category.url, category.title),
            .siblings = navigation("siblings", category.title, links)};
  }

  [[nodiscard]] static std::string concrete_signatures(const std::vector<db::Overload>& overloads,
                                                       const article::Article& article, const HtmlWriter& writer) {
    const auto synopsis = std::ranges::find(article.sections, "synopsis", &Section::id);
    if (overloads.size() < 2 || synopsis == article.sections.end()) return "";
    const std::string generic = plain_text(synopsis->blocks.front().text);
    if (std::cmp_equal(std::ranges::count(generic, '('), overloads.size())) return "";
    const Block listing = code_block(join(article::concrete_lines(overloads), "\n"), synopsis->blocks.front().language);
    return disclosure(fmt::format("All {} signatures", overloads.size()), writer.listing(listing));
  }

  void add_family_page(const Catalog::Entry& entry) {
    constexpr std::size_t kMostSignatures = 1000;
    article::Article article = article::page_article(database_, entry.page, {.unabridged = true});
    article.title = family_title(entry.page);
    std::set<std::string> anchors;
    std::vector<db::Overload> overloads;
    std::string variants;
    std::set<std::string_view> destinations;
    const std::vector<db::NamePart> modes = article::rounding_suffixes(database_);
    for (const std::string& name : entry.page.names) {
      db::Symbol symbol = database_.symbol(name).value_or(db::Symbol{});
      anchors.emplace(db::unqualified(name));
      if (symbol.part(db::NamePart::kRounding) != nullptr || std::ranges::count(modes, name, &db::NamePart::text) > 0)
        destinations.insert(destination_of(symbol));
      append(overloads, std::move(symbol.overloads));
      if (map_.has_own_page(name)) variants += html_link(map_.find(name)->url, db::unqualified(name));
    }
    HtmlWriter writer = writer_for(url_of(entry), std::move(anchors));
    Extras extras;
    if (overloads.size() <= kMostSignatures || variants.empty())
      extras["synopsis"] = concrete_signatures(overloads, article, writer);
    if (!variants.empty())
      extras["synopsis"] += disclosure("The page of each name", "<div class=\"names\">" + variants + "</div>\n");
    if (!destinations.empty() && db::dialect_of(entry.page.id) == db::Dialect::opencl)
      extras["description"] = rounding_figure(database_, destinations.size() == 1 ? *destinations.begin() : "int", "");
    if (entry.page.section("forms") != nullptr && db::dialect_of(entry.page.id) == db::Dialect::ptx) {
      const std::string url = builder_url(db::unqualified(entry.page.names.front()));
      extras["synopsis"] += "<p>" + html_link(url, "Build a form", R"( class="button")") + "</p>\n";
    }
    const auto grids = std::ranges::find(article.sections, article::kFragmentsSection, &Section::id);
    if (grids != article.sections.end() && !forms::fragment_examples(db::unqualified(entry.page.id)).empty()) {
      extras[grids->id] = fragment_figure(db::unqualified(entry.page.id)) +
                          disclosure("As text", writer.blocks(std::exchange(grids->blocks, {})));
    }
    add_article(url_of(entry), article, frame_within(entry), writer, std::move(extras));
  }

  void add_name_page(const SiteMap::NamePage& page) {
    const article::Article article = article::symbol_article(database_, page.symbol, {.unabridged = true});
    HtmlWriter writer = writer_for(page.url);
    Extras extras{{"synopsis", concrete_signatures(page.symbol.overloads, article, writer)}};
    if (const db::NamePart* rounding = page.symbol.part(db::NamePart::kRounding))
      extras["variant"] = rounding_figure(database_, destination_of(page.symbol), rounding->mode);
    Frame frame = page.family == nullptr ? Frame{} : frame_within(*page.family);
    if (page.family != nullptr) frame.breadcrumbs += "› " + title_link(*page.family);
    add_article(page.url, article, std::move(frame), writer, std::move(extras));
  }

  void add_article(const std::string& url, const article::Article& article, Frame frame, HtmlWriter& writer,
                   Extras extras) {
    article::FileNames ids;
    std::string body;
    std::string links;
    for (const Section& section : article.sections) {
      const std::string id = ids.claim(section.id);
      const std::string link = html_link("#" + id, section.title);
      links += link;
      for (const Block& block : section.blocks) {
        if (block.kind == Block::Kind::heading && section.id == "forms")
          links += html_link("#" + heading_anchor(block), plain_text(block.text), R"( class="part")");
      }
      body += fmt::format("<section id=\"{}\">\n<h2>{}</h2>\n{}{}</section>\n", id, link, writer.blocks(section.blocks),
                          std::exchange(extras[section.id], ""));
    }
    frame.title = article.title;
    frame.summary = article.summary;
    if (!frame.siblings.empty()) frame.contents = links;
    files_.push_back({.path = url, .text = framed(frame, body)});
  }

  const db::Database& database_;
  SiteMap map_;
  std::vector<GeneratedFile> files_;
};

}  // namespace

std::vector<GeneratedFile> html_site(const db::Database& database) { return SiteWriter(database).write(); }

}  // namespace clptx::render
