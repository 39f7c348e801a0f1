#include "languages/inline_asm/host_checks.h"

#include "languages/clang/compiler.h"
#include "languages/inline_asm/header_checks.h"

namespace clptx::lang::inline_asm {
namespace {

/// Scans each file of an analysis on first use.
class WrittenSources {
 public:
  WrittenSources(const Analysis& analysis, std::shared_ptr<const AsmSource> main)
      : sources_(analysis.sources), scanned_{{0, std::move(main)}} {}

  const AsmSource& operator()(std::uint32_t file) {
    std::shared_ptr<const AsmSource>& scanned = scanned_[file];
    if (!scanned) scanned = std::make_shared<AsmSource>(sources_.shared(file), scanned_.at(0)->is_opencl());
    return *scanned;
  }

 private:
  const Sources& sources_;
  std::map<std::uint32_t, std::shared_ptr<const AsmSource>> scanned_;
};

/// Where the statements of an OpenCL C text need the preprocessor, so that kernels scan their headers once.
class ExpansionSites : public Workspace::Cache {
 public:
  /// A file whose digest is known is not read a second time.
  std::vector<Span> of(const Analysis& analysis, std::uint32_t file, const Configuration& configuration) {
    std::uint64_t digest = analysis.files[file].digest;
    if (digest == 0) digest = std::hash<std::string>()(analysis.sources.lines(file).text());
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = sites_.try_emplace({digest, configuration.arch});
    if (!is_new) return entry->second;
    const SharedText& text = analysis.sources.shared(file);
    if (!has_text(text->text(), "asm")) return {};
    const AsmSource source(text, true);
    for (const AsmStatement& statement : source.statements()) {
      if (needs_expanding(text->text(), statement, configuration)) entry->second.push_back(statement.span);
    }
    // A macro may stand for the keyword.
    for (const preprocessor::Directives directives(text); const preprocessor::Directive& directive : directives.all()) {
      for (const CToken& token : directive.tokens) {
        if (preprocessor::is_asm_keyword(token) && source.statement_at(token.begin) == nullptr)
          entry->second.push_back(token.span());
      }
    }
    return entry->second;
  }

 private:
  std::mutex mutex_;
  std::map<std::pair<std::size_t, std::string>, std::vector<Span>> sites_;
};

}  // namespace

CudaBuild::CudaBuild(const std::string& path, const SharedText& text, const Configuration& configuration,
                     const CheckOptions& options)
    : configuration_(configuration),
      headers_(path, text, configuration, options),
      source_(std::make_shared<AsmSource>(text, false, &headers_)) {
  std::vector<Span> sites;
  bool has_conditional = false;
  for (const AsmStatement& statement : source_->statements()) {
    has_conditional |= statement.context.is_conditional;
    if (!statement.context.is_in_macro && needs_expanding(text->text(), statement, configuration))
      sites.push_back(statement.span);
  }
  for (const NameUse& use : source_->macro_uses()) {
    if (!use.context.is_dead && source_->statement_at(use.name.begin) == nullptr) sites.push_back(use.name);
  }
  const auto mentions_asm = [&](const std::string& header) { return headers_.mentions_asm(header); };
  const bool checks_headers = !configuration.arch.empty() && options.mode != CheckOptions::Mode::editing &&
                              std::ranges::any_of(std::span(headers_.paths()).subspan(1), mentions_asm);
  if (sites.empty() && !has_conditional && !checks_headers) return;
  std::ranges::sort(sites);
  variants_ = preprocess_variants(headers_, sites, configuration, options);
  for (AsmStatement& statement : source_->statements())
    apply_truth(variants_.branches.at(statement.span.begin), configuration, statement.context);
  if (checks_headers)
    in_headers_ = check_called_headers(headers_, variants_.branches, configuration, options.workspace.get());
}

void CudaBuild::complete(Analysis& analysis) const {
  if (source_->statements().empty() && source_->macro_uses().empty() && in_headers_.empty()) return;
  std::vector<SourceFile> files;
  for (const std::string& path : headers_.paths()) files.push_back({.path = path});
  const Sources sources(files, headers_.text(), headers_.unsaved());
  for (std::uint32_t i = 1; i < files.size(); ++i) {
    analysis.files.push_back(files[i]);
    analysis.sources.add(sources, i);
  }
  append(analysis.findings, in_headers_);
  WrittenSources written(analysis, source_);
  check_expansions(variants_.expansions, {0}, std::ref(written), configuration_, analysis);

  // A suppression in code that this build leaves out may be for another.
  std::vector<Span>& skipped = analysis.files.front().skipped;
  const auto& code = variants_.branches.code;
  for (auto from = code.begin(); std::next(from) != code.end(); ++from) {
    AsmContext context;
    apply_truth(from->second, configuration_, context);
    if (context.is_dead) skipped.push_back({.file = 0, .begin = from->first, .end = std::next(from)->first});
  }
  std::ranges::sort(skipped);
}

void check_opencl_expansions(const Strings& arguments, const Configuration& configuration, const CheckOptions& options,
                             Analysis& analysis) {
  ExpansionSites unshared;
  const bool is_editing = options.mode == CheckOptions::Mode::editing;
  ExpansionSites& in_headers = options.workspace ? options.workspace->cache<ExpansionSites>() : unshared;
  bool has_site = false;
  std::vector<std::uint32_t> checked;
  Strings paths;
  for (std::uint32_t file = 0; file < analysis.files.size(); ++file) {
    paths.push_back(analysis.files[file].path);
    const auto is_read = [&](const Span& site) { return !analysis.files[file].skips(site.begin); };
    if (std::ranges::none_of((file == 0 ? unshared : in_headers).of(analysis, file, configuration), is_read)) continue;
    has_site = true;
    if (file == 0) checked.push_back(file);
  }
  if (!has_site) return;

  compiler::Job job{.source = {.path = paths.front(), .text = analysis.sources.lines(0).text()},
                    .unsaved = configuration.host_texts,
                    .arguments = arguments};
  append(job.unsaved, options.unsaved);
  compiler::Preprocessed run = compiler::preprocess(
      {.job = std::move(job), .is_opencl = true}, {.time_limit = configuration.time_limit, .give_up = options.give_up});
  std::vector<preprocessor::Variant> variants;
  for (compiler::Expansion& expansion : preprocessor::take_expansions(run, paths)) {
    const Span first = expansion.tokens.front().shown;
    if (first.valid() && (first.file == 0 || !is_editing) && !analysis.files[first.file].skips(first.begin))
      variants.push_back({.expansion = std::move(expansion)});
  }
  WrittenSources written(analysis, std::make_shared<AsmSource>(analysis.sources.shared(0), true));
  check_expansions(variants, checked, std::ref(written), configuration, analysis);
}

}  // namespace clptx::lang::inline_asm
