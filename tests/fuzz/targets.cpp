#include "tests/fuzz/targets.h"

#include <cmath>

#include "device/capture/matching.h"
#include "device/capture/source_index.h"
#include "docgen/article/article.h"
#include "docgen/docbook/refentry.h"
#include "docgen/render/markdown.h"
#include "languages/ptx/check_cache.h"
#include "languages/ptx/lowering/faults.h"
#include "languages/regions.h"
#include "model/database/file_format.h"
#include "model/database/prototype.h"
#include "model/numbers/formula.h"
#include "server/lsp/framing.h"
#include "server/lsp/server.h"
#include "server/project/analyse.h"
#include "server/project/settings.h"
#include "support/temporary_folder.h"

namespace clptx {
namespace {

void require_inside(const Span& span, std::string_view text) {
  if (span.file != 0 || span.begin > span.end || span.end > text.size())
    throw std::logic_error("a span is outside its text");
}

/// Whether a message would let the server use a device.
bool allows_devices(const std::string& body) {
  const Json message = Json::parse(body, nullptr, false);
  return message.contains(Json::json_pointer("/params/settings/clptx/runCode")) ||
         message.contains(Json::json_pointer("/params/initializationOptions/runCode"));
}

/// The input is a session after `initialize`. One that begins with "{" has its messages one to a line, with no headers,
/// so that a change to a message need not mend its length. Some request must be answered, and none may fail.
bool feed_protocol(std::string_view bytes) {
  std::string answers;
  lsp::Server server({}, [&](std::string_view answer) { answers += answer; });
  // With inlinePtxOnly the server has every handler, and starts Clang only if a document needs it.
  server.receive({.body = R"({"id": 0, "method": "initialize", "params": {"capabilities": {"textDocument": {
      "publishDiagnostics": {"relatedInformation": true}}},
      "initializationOptions": {"runCode": false, "inlinePtxOnly": true}}})"});
  answers.clear();
  const auto receive = [&](const lsp::Frame& frame) {
    if (allows_devices(frame.body)) return;
    server.receive(frame);
    // A pause lets the analysis catch up, which most requests wait for.
    const auto deadline = lsp::Clock::now() + std::chrono::seconds(20);
    while (has_text(frame.body, "$/pause") && server.is_busy() && lsp::Clock::now() < deadline)
      server.wait(-1, deadline);
  };
  if (bytes.starts_with('{')) {
    for (const std::string& line : split(bytes, "\n")) receive({.body = line});
  } else {
    lsp::FrameSplitter splitter;
    for (std::size_t at = 0, step = 1; at < bytes.size(); at += step++) {
      splitter.feed(bytes.substr(at, step));
      while (const auto frame = splitter.next()) receive(*frame);
    }
  }
  return has_text(answers, R"("result":)") && !has_text(answers, R"("error":)") && !has_text(answers, "logMessage");
}

/// The edit types the middle of the text.
void require_same_after_edit(std::string_view text) {
  lang::ptx::CheckCache last;
  last.update(std::string(text).erase(text.size() / 2, text.size() / 16));
  const auto place = [](const Finding& finding) { return std::tie(finding.span, finding.message); };
  lang::ptx::Module fresh = lang::ptx::read_module(text);
  lang::ptx::check_flow(fresh);
  if (!std::ranges::equal(last.update(text), fresh.findings, {}, place, place))
    throw std::logic_error("a check after an edit differs from a fresh one");
}

bool feed_source(std::string_view language, std::string_view text) {
  project::Settings settings;
  settings.arch = "sm_90";
  const auto opened = project::language_named(language)->open("/fuzzed", share_text(std::string(text)));
  const lang::Analysis analysis = project::analyse(*opened, settings);
  for (const Finding& finding : analysis.findings) {
    if (finding.span.file != 0) continue;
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

/// Every place in a region must map to a place in its host. Clang is slow, so only some inputs are checked too.
bool feed_strings(std::string_view language, std::string_view text) {
  const auto opened = project::language_named(language)->open("/fuzzed", share_text(std::string(text)));
  const std::vector<lang::Region> regions =
      opened->regions(project::Settings(), [](const Span& /*span*/) { return true; });
  for (const lang::Region& region : regions) {
    const std::uint32_t size = region.document->source().size();
    for (const Span& literal : region.map.literals) require_inside(literal, text);
    for (std::uint32_t at = 0; at < size; ++at) require_inside(region.map.to_source(Span{0, at, at + 1}), text);
  }
  return !regions.empty() && (text.size() % 8 != 0 || feed_source(language, text));
}

/// Choosing the language looks for the marks of a template too.
bool feed_template(std::string_view text) {
  const bool is_chosen = project::language_of("k.cl", text).name == "opencl-template";
  return feed_strings("opencl-template", text) && is_chosen;
}

/// A project whose `name` is the input. It is read for a kernel, and that kernel is not checked.
bool feed_settings(const char* name, std::string_view bytes) try {
  static const TemporaryFolder projects;
  const fs::path folder = fs::path(name).stem();
  const fs::path kernel = projects.write(folder / "k.cl", "kernel void k(void) {}\n");
  projects.write(folder / "common.cl", "#define COMMON\n");
  projects.write(folder / "flags.rsp", "-DFROM_FILE");
  projects.write(folder / name, bytes);
  project::SettingsLoader loader({});
  const project::Settings settings = loader.for_file(kernel);
  for (const std::string& other : project::other_configurations(settings)) loader.for_file(kernel, other);
  return settings.has_known_build;
} catch (const Error&) {
  return false;
}

/// A file of the project, a zero byte, and a source that a host program gave to the driver.
bool feed_captured_source(std::string_view bytes) {
  const std::string_view file = bytes.substr(0, bytes.find('\0'));
  const std::string_view source = bytes.substr(std::min(file.size() + 1, bytes.size()));
  capture::SourceIndex index;
  index.add_source(source);
  index.add_file("k.cl", file);
  const capture::Build build{.source = index.pieces_of(source, [](const std::string& header) { return header; })};
  capture::unmatched_kernels(build);
  return std::ranges::count(build.source, Strings{"k.cl"}, &capture::Piece::files) > 0;
}

bool feed_docbook(std::string_view bytes) {
  static const TemporaryFolder folder;
  db::Problems problems;
  for (const docbook::Refentry& read : docbook::read_refentries(folder.write("page.xml", bytes), problems)) {
    for (const Section& section : read.page.sections) render::render_markdown(section.blocks);
  }
  return problems.empty();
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

/// A formula is read, and then computed in each of its three ways.
bool feed_formula(std::string_view text) try {
  const numbers::Formula formula(text, {"x", "y", "z"});
  const std::array<numbers::Exact, 3> values{0.75, -3, 0};
  const auto [low, high] = formula.fast(values);
  if (low > high) throw std::logic_error("an interval is upside down");
  return !formula.device_source().empty() && !std::isnan(formula.mpfr(values));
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
      {"c-strings", [](std::string_view text) { return feed_strings("cuda", text); }},
      {"python", [](std::string_view text) { return feed_strings("python", text); }},
      {"rust", [](std::string_view text) { return feed_strings("rust", text); }},
      {"template", feed_template},
      {"builds", [](std::string_view text) { return feed_settings("clptx-builds.json", text); }},
      {"compile-commands", [](std::string_view text) { return feed_settings("compile_commands.json", text); }},
      {"project-file", [](std::string_view text) { return feed_settings("clptx.toml", text); }},
      {"captured-source", feed_captured_source},
      {"docbook", feed_docbook},
      {"prototype", feed_prototype},
      {"formula", feed_formula},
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
