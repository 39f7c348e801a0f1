#include "languages/ptx/document.h"

#include "languages/flow/rules.h"
#include "languages/ptx/checks/rules.h"
#include "languages/ptx/editor/features.h"
#include "languages/ptx/lowering/faults.h"
#include "languages/ptx/syntax/line_table.h"

namespace clptx::lang::ptx {
namespace {

std::vector<const RuleInfo*> all_rules() {
  std::vector<const RuleInfo*> rules(kPtxRules.begin(), kPtxRules.end());
  rules.insert(rules.end(), flow::kSharedRules.begin(), flow::kSharedRules.end());
  rules.push_back(&flow::kPtxAddressSpace);
  return rules;
}

void add_origins(const Module& module, const fs::path& folder, Analysis& analysis) {
  LineTable table(module);
  const auto add = [&](const Span& span) {
    const std::optional<SourcePosition> origin = span.valid() ? table.origin_of(span.begin) : std::nullopt;
    if (origin && !table.path_of(origin->file, folder).empty())
      analysis.origins[span.begin] = {table.path_of(origin->file, folder), origin->line, origin->column};
  };
  for (const Finding& finding : analysis.findings) {
    add(finding.span);
    for (const Note& note : finding.notes) add(note.span);
  }
}

}  // namespace

const Language& language() {
  static const Language ptx{.name = "ptx", .rules = all_rules(), .open = open_as<PtxDocument>};
  return ptx;
}

Analysis PtxDocument::check(const Configuration& /*configuration*/, const CheckOptions& options) {
  if (options.mode == CheckOptions::Mode::editing) return Analysis::of(path(), text(), last_check_.update(source()));
  Module module = read_module(source());
  Analysis analysis = Analysis::of(path(), text());
  analysis.unchecked = check_flow(module);
  analysis.findings = std::move(module.findings);
  add_origins(module, fs::path(path()).parent_path(), analysis);
  return analysis;
}

const Module& PtxDocument::parse() const { return module_.emplace(read_module(source())); }

const View& PtxDocument::view() const {
  if (std::exchange(parsed_, text()) != text() || !view_) view_.emplace(parse());
  return *view_;
}

const Term* PtxDocument::term(const Query& query) const { return name_at(view(), query.offset); }

std::optional<Hover> PtxDocument::hover(const Query& query) const {
  return ptx::hover(view(), query.configuration.database, query.offset);
}

Completions PtxDocument::complete(const Query& query) const {
  if (query.offset == kNone || contains(std::string_view("\"/>"), query.trigger)) return {};
  return ptx::complete(view(), query.configuration.database, query.offset);
}

std::optional<SignatureHelp> PtxDocument::signature_help(const Query& query) const {
  return ptx::signature_help(view(), query.configuration.database, query.offset);
}

std::vector<Location> PtxDocument::definitions(const Query& query) const {
  if (const std::optional<Location> source = source_location(view(), path(), query.offset)) return {*source};
  const Term* name = term(query);
  if (name == nullptr) return {};
  return {{.span = view().module().symbols[name->symbol].name_range.span()}};
}

std::vector<Mention> PtxDocument::mentions(const Query& query) const {
  const Term* name = term(query);
  return name != nullptr ? ptx::mentions(view(), *name) : std::vector<Mention>();
}

std::optional<Span> PtxDocument::name(const Query& query) const {
  if (const Term* found = term(query)) return found->range.span();
  if (!subject(query).empty()) throw Error("a name that is part of PTX cannot be renamed");
  return std::nullopt;
}

std::vector<Edit> PtxDocument::rename(const Query& query, const std::string& new_name) const {
  if (!name(query)) throw Error("there is no register, variable, label or function here");
  return ptx::rename(view(), *term(query), new_name);
}

std::string PtxDocument::subject(const Query& query) const {
  return query.offset == kNone ? "" : ptx::subject(view(), query.configuration.database, query.offset);
}

std::vector<OutlineItem> PtxDocument::outline() const { return ptx::outline(view()); }

std::vector<Fold> PtxDocument::folds() const { return ptx::folds(view(), *text()); }

std::vector<InlayHint> PtxDocument::inlay_hints(const Query& /*query*/, const Span& range) const {
  return constant_hints(view(), range);
}

}  // namespace clptx::lang::ptx
