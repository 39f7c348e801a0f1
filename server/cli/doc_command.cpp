#include "server/cli/command.h"

#include "docgen/article/availability.h"
#include "docgen/article/ptx_lookup.h"
#include "docgen/article/search.h"
#include "docgen/render/markdown.h"
#include "model/database/search.h"
#include "model/forms/fragments.h"
#include "model/forms/usage.h"
#include "support/json.h"

namespace clptx::cli {
namespace {

struct DocOptions {
  /// A name, or words to search for.
  Strings words;
  bool search = false;
  bool concrete = false;
  std::string standard;
  std::string format = "text";
  Strings databases;
};

Json overload_json(const db::Overload& overload) {
  Json parameters = Json::array();
  for (const db::Parameter& parameter : overload.signature.parameters)
    parameters.push_back({{"type", parameter.type}, {"name", parameter.name}});
  Strings versions;
  for (const db::Version version : db::kVersions) {
    if (overload.availability.versions.has(version))
      versions.push_back(fmt::format("CL{}", db::version_number(version)));
  }
  Json json{{"name", overload.signature.name},
            {"result", overload.signature.result},
            {"parameters", parameters},
            {"versions", versions},
            {"requires", overload.availability.features}};
  if (!overload.origin.file.empty()) json["origin"] = {{"file", overload.origin.file}, {"line", overload.origin.line}};
  return json;
}

Json fact_json(const db::Fact& fact) {
  Json json = fact.attributes;
  json["kind"] = db::Fact::kKindNames.at(static_cast<std::size_t>(fact.kind));
  json["functions"] = fact.functions;
  json["types"] = fact.types;
  json["remark"] = plain_text(fact.remark);
  return json;
}

Json article_json(const std::string& name, const article::Article& article, const std::vector<db::Overload>& overloads,
                  const std::vector<db::Fact>& facts) {
  constexpr render::TerminalStyle kUnwrapped{.width = 1'000'000};
  Json json{{"name", name},
            {"language", "opencl"},
            {"summary", article.summary},
            {"category", article.category},
            {"description", ""},
            {"signatures", Json::array()},
            {"overloads", Json::array()},
            {"facts", Json::array()},
            {"sections", Json::array()}};
  for (const db::Overload& overload : overloads) {
    json["signatures"].push_back(db::to_string(overload.signature));
    json["overloads"].push_back(overload_json(overload));
  }
  for (const db::Fact& fact : facts) json["facts"].push_back(fact_json(fact));
  for (const Section& section : article.sections) {
    const std::string text = render::render_text(section.blocks, kUnwrapped);
    json["sections"].push_back({{"id", section.id}, {"title", section.title}, {"text", text}});
    if (section.id == "description") json["description"] = text;
  }
  return json;
}

/// `fragments` has the position of every element, and `layouts` the formulas behind them.
void add_fragments(Json& json, std::string_view mnemonic) {
  for (const forms::Fragment& fragment : forms::fragments_of(mnemonic)) {
    const forms::Layout& layout = fragment.layout;
    json["layouts"][std::string(fragment.operand)] = {
        {"rows", layout.rows},           {"columns", layout.columns},
        {"lanes", layout.lanes},         {"registers", layout.registers},
        {"elements", layout.elements()}, {"bits", layout.bits},
        {"row", layout.row.text()},      {"column", layout.column.text()},
        {"notes", fragment.notes},       {"confirmed", fragment.is_confirmed}};
    if (fragment.key.empty()) continue;
    Json& lanes = json["fragments"][std::string(fragment.key)];
    for (int lane = 0; lane < layout.lanes; ++lane) {
      for (int i = 0; i < layout.elements(); ++i)
        lanes[lane].push_back(Json::array({layout.row.at(lane, i), layout.column.at(lane, i)}));
    }
  }
}

Exit show_search(const DocOptions& options, const db::Database& database) {
  const article::Catalog catalog(database);
  const article::SearchIndex index(database, catalog);
  const std::vector<const article::SearchEntry*> hits = index.search(join(options.words, " "));
  Json json = Json::array();
  std::vector<std::vector<Text>> rows;
  for (const article::SearchEntry* hit : hits) {
    json.push_back({{"name", hit->name}, {"summary", hit->summary}});
    rows.push_back({{code_run(hit->name)}, {{.text = hit->summary}}});
  }
  const Blocks listing{table({"Name", "Summary"}, rows)};
  if (options.format == "json") print(dump_json(json, 2) + "\n");
  if (hits.empty()) {
    report(fmt::format("no page mentions '{}'", join(options.words, " ")));
    return Exit::findings;
  }
  if (options.format == "text") print(render_text(listing, terminal_style()) + "\n");
  if (options.format == "markdown") print(render::render_markdown(listing) + "\n");
  return Exit::fine;
}

/// The nearest names of any dialect, unless the name says which it is of.
Strings near_names_in_any_dialect(const db::Database& database, const std::string& name) {
  if (db::dialect_of(name) != db::Dialect::opencl) return db::near_names(database, name);
  Strings names;
  for (const db::Dialect dialect : db::kDialects) {
    for (const std::string& near : db::near_names(database, qualified(dialect, name))) {
      // A prefix lengthens a name, and with it the distance that counts as near.
      if (edit_distance(name, db::unqualified(near)) * 4 <= name.size() + 1 || dialect == db::Dialect::opencl)
        names.push_back(near);
    }
  }
  return names;
}

Exit report_unknown(const std::string& name, const db::Database& database) {
  if (const std::string reason = article::why_illegal(name); !reason.empty()) {
    report(reason);
    return Exit::findings;
  }
  constexpr std::size_t kMostSuggestions = 5;
  Strings names = database.equivalents_of(name);
  std::string lead = "In OpenCL C, see";
  if (names.empty()) {
    names = near_names_in_any_dialect(database, name);
    lead = "Did you mean";
  }
  if (names.empty()) {
    const article::Catalog catalog(database);
    const article::SearchIndex index(database, catalog);
    for (const article::SearchEntry* hit : index.search(name)) names.push_back(hit->name);
    lead = "A search finds";
  }
  names.resize(std::min(names.size(), kMostSuggestions));
  const std::string advice =
      fmt::format(" {} {}{}", lead, join_prose(names, "or"), lead.starts_with("Did") ? "?" : ".");
  report(fmt::format("no builtin or page is named '{}'.{}", name, names.empty() ? "" : advice));
  return Exit::findings;
}

Exit show(const DocOptions& options, const article::Article& article, const std::function<Json()>& json) {
  if (options.format == "json") print(dump_json(json(), 2) + "\n");
  if (options.format == "markdown") print(render::render_markdown(article));
  if (options.format == "text") print(render_text(article, terminal_style()));
  return Exit::fine;
}

Exit show_ptx_or_cuda(const DocOptions& options, const std::string& name, const db::Database& database) {
  auto found = article::look_up(database, name, options.concrete || options.format == "json");
  if (!found) return report_unknown(name, database);
  const auto synopsis = std::ranges::find(found->article.sections, "synopsis", &Section::id);
  if (options.concrete && synopsis != found->article.sections.end() && !found->signatures.empty())
    *synopsis = {.id = "synopsis",
                 .title = "Synopsis",
                 .blocks = {code_block(join(found->signatures, "\n"), std::string(db::dialect_name(found->dialect)))}};
  return show(options, found->article, [&] {
    Json json = article_json(std::string(db::unqualified(name)), found->article, {}, found->facts);
    json["language"] = db::dialect_name(found->dialect);
    json["signatures"] = found->signatures;
    add_fragments(json, db::unqualified(name));
    if (db::unqualified(name).starts_with('.'))
      json["instructions"] = forms::opcodes_taking(db::unqualified(name).substr(1));
    return json;
  });
}

Exit run_doc(const DocOptions& options, const db::Database& database) {
  const article::ArticleOptions shown{.version = db::parse_version(options.standard), .concrete = options.concrete};
  if (!options.standard.empty() && !shown.version) {
    throw Error("unknown language version '{}': use CL1.0, CL1.1, CL1.2, CL2.0, CL3.0 or CL3.1", options.standard);
  }
  if (const auto constant = options.search ? std::nullopt : article::look_up_constant(join(options.words, " "))) {
    return show(options, constant->article, [&] {
      Json json = article_json(constant->article.title, constant->article, {}, {});
      json.update({{"language", "ptx"}, {"constant", constant->value}, {"meaning", constant->meaning}});
      return json;
    });
  }
  if (const std::string reason = options.search ? "" : article::why_no_constant(join(options.words, " "));
      !reason.empty()) {
    report(reason);
    return Exit::findings;
  }
  if (options.search || options.words.size() > 1) return show_search(options, database);

  // A build option can be named without its hyphen, which would make it an option of this command.
  const std::string& written = options.words.front();
  const std::string name = database.has("-" + written) && !database.has(written) ? "-" + written : written;
  if (db::dialect_of(name) != db::Dialect::opencl) return show_ptx_or_cuda(options, name, database);
  article::Article article;
  std::vector<db::Overload> overloads;
  std::vector<db::Fact> facts;
  if (const auto symbol = database.symbol(name)) {
    if (shown.version && !symbol->availability.versions.has(*shown.version)) {
      report(fmt::format("'{}' is not in OpenCL C {}. It is in {}", name, version_number(*shown.version),
                         article::describe_availability(symbol->availability)));
      return Exit::findings;
    }
    article = article::symbol_article(database, *symbol, shown);
    overloads = article::overloads_in(*symbol, shown.version);
    facts = symbol->facts;
    if (const std::string namesake = db::qualified(db::Dialect::ptx, name); database.has(namesake)) {
      const Text line{{.text = "For the instruction of this name, see "}, code_run(namesake, namesake), {.text = "."}};
      article.sections.push_back({.id = "ptx", .title = "In PTX", .blocks = {paragraph(line)}});
    }
  } else if (const auto reference = database.find_page(name)) {
    const db::Page page = database.page(*reference);
    article = article::page_article(database, page, shown);
    for (const std::string& member : page.names)
      append(overloads, article::overloads_in(database.symbol(member).value_or(db::Symbol{}), shown.version));
    facts = page.facts;
  } else {
    return show_ptx_or_cuda(options, name, database);
  }
  return show(options, article, [&] { return article_json(name, article, overloads, facts); });
}

}  // namespace

Command doc_command() {
  const auto options = std::make_shared<DocOptions>();
  return {
      .name = "doc",
      .description = "Show the page on a name, or search the reference",
      .footer =
          "Give a name or a page: clptx doc vstorea_half4_rtz, clptx doc rounding-modes\n"
          "For PTX and CUDA: clptx doc cvt.rzi.s32.f32, clptx doc ptx:fma, clptx doc __fadd_rz\n"
          "To decode or make a constant: clptx doc prmt 0x5410, clptx doc lop3 '(a & b) | c'",
      .options = {{"-k,--search", &options->search, "Search by words, a name or a line of code"},
                  {"--std", &options->standard, "Show only the overloads of this version, such as CL1.2", "VERSION"},
                  {"--concrete", &options->concrete, "List every overload or PTX form, with no folding"},
                  format_option(options->format, {"text", "markdown", "json"}),
                  databases_option(options->databases)},
      .takes_words = true,
      .run = [options](const Invocation& given) {
        options->words = given.words;
        append(options->words, given.trailing);
        if (options->words.empty()) throw Error("doc needs a name, such as fract, or --search and some words");
        return run_doc(*options, project::SettingsLoader({.databases = options->databases}).database());
      }};
}

}  // namespace clptx::cli
