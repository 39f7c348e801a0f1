#include "tests/fuzz/targets.h"

#include "docgen/article/article.h"
#include "docgen/render/markdown.h"
#include "languages/ptx/checks/check_cache.h"
#include "languages/regions.h"
#include "model/database/file_format.h"
#include "model/database/prototype.h"
#include "server/lsp/framing.h"
#include "server/lsp/server.h"
#include "server/project/analyse.h"
#include "server/project/settings.h"

namespace clptx {
namespace {

void require_inside(const Span& span, std::string_view text) {
  if (span.file != 0 || span.begin > span.end || span.end > text.size())
    throw std::logic_error("a span is outside its text");
}

/// The server is never initialized, so no input reaches a file or a device.
bool feed_protocol(std::string_view bytes) {
  std::string answers;
  static std::string* written = nullptr;
  written = &answers;
  static lsp::Server server({}, [](std::string_view answer) { *written += answer; });
  lsp::FrameSplitter splitter;
  for (std::size_t at = 0, step = 1; at < bytes.size(); at += step++) {
    splitter.feed(bytes.substr(at, step));
    while (auto frame = splitter.next()) {
      if (!has_text(frame->body, "initialize") && !has_text(frame->body, "\\u")) server.receive(*frame);
    }
  }
  written = nullptr;
  return !has_text(answers, "-32700");
}

/// The edit types the middle of the text.
void require_same_after_edit(std::string_view text) {
  lang::ptx::CheckCache last;
  last.update(std::string(text).erase(text.size() / 2, text.size() / 16));
  const auto place = [](const Finding& finding) { return std::tie(finding.span, finding.message); };
  if (!std::ranges::equal(last.update(text), lang::ptx::read_module(text).findings, {}, place, place))
    throw std::logic_error("a check after an edit differs from a fresh one");
}

bool feed_source(std::string_view language, std::string_view text) {
  project::Settings settings;
  settings.arch = "sm_90";
  const auto opened = project::language_named(language)->open("/fuzzed", share_text(std::string(text)));
  const lang::Analysis analysis = project::analyse(*opened, settings);
  for (const Finding& finding : analysis.findings) {
    require_inside(finding.span, text);
    for (const Fix& fix : finding.fixes) {
      for (const Edit& edit : fix.edits) require_inside(edit.span, text);
    }
  }
  if (language == "ptx" && text.size() % 4 == 1) require_same_after_edit(text);
  // The editor's features take many times as long as the analysis, so only some inputs get them.
  if (text.size() % 16 != 0) return analysis.findings.empty();

  for (const std::uint32_t offset : {text.size() / 2, text.size()}) {
    const lang::RoutedQuery query(*opened, {.configuration = settings, .analysis = &analysis, .offset = offset});
    if (const auto found = query.hover()) require_inside(found->span, text);
    if (const lang::Completions found = query.complete(); !found.items.empty()) require_inside(found.replaces, text);
    for (const lang::Mention& found : query.mentions()) require_inside(found.span, text);
    std::ignore = query.signature_help();
  }
  for (const lang::OutlineItem& item : opened->outline()) require_inside(item.extent, text);
  return analysis.findings.empty();
}

/// The first line is a prototype, and each other one a placeholder with its values.
bool feed_prototype(std::string_view text) try {
  const std::vector<std::string_view> lines = split_lines(text);
  db::Placeholders placeholders;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    const std::size_t space = std::min(lines[i].find(' '), lines[i].size());
    if (space > 0)
      placeholders[std::string(lines[i].substr(0, space))] = db::placeholder_values(lines[i].substr(space));
  }
  const auto prototype = lines.empty() ? std::nullopt : db::parse_prototype(lines.front());
  return prototype && !db::expand_prototype(*prototype, placeholders).empty();
} catch (const Error&) {
  return false;
}

/// The header is written anew, so that the checksum does not stop every change.
bool feed_database(std::string_view bytes) try {
  const std::string file = db::add_database_header(bytes.substr(std::min(bytes.size(), db::kDatabaseHeaderBytes)));
  db::check_database(file, "fuzzed");
  const db::Database layer = db::Database::embedded(file);
  db::Database database = project::builtin_database();
  database.add(layer);
  for (const db::IndexEntry& brief : layer.index()) {
    const auto symbol = database.symbol(std::string(brief.name));
    if (!symbol) continue;
    render::render_markdown(article::symbol_article(database, *symbol));
    render::render_markdown(article::symbol_hover(database, *symbol, nullptr, std::nullopt));
  }
  for (const db::PageRef& page : layer.pages())
    render::render_markdown(article::page_article(database, layer.page(page)));
  return true;
} catch (const Error&) {
  return false;
}

}  // namespace

const std::map<std::string, bool (*)(std::string_view)>& fuzz_targets() {
  static const std::map<std::string, bool (*)(std::string_view)> targets{
      {"protocol", feed_protocol},
      {"inline-ptx", [](std::string_view text) { return feed_source("cuda", text); }},
      {"ptx", [](std::string_view text) { return feed_source("ptx", text); }},
      {"prototype", feed_prototype},
      {"database", feed_database}};
  return targets;
}

}  // namespace clptx

/// libFuzzer's entry. CLPTX_FUZZ names the target.
// NOLINTNEXTLINE(readability-identifier-naming,misc-use-internal-linkage)
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  const char* const name = std::getenv("CLPTX_FUZZ");
  clptx::fuzz_targets().at(name == nullptr ? "ptx" : name)({bytes, size});
  return 0;
}
