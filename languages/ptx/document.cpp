#include "languages/ptx/document.h"

#include "languages/ptx/checks/rules.h"
#include "languages/ptx/editor/features.h"

namespace clptx::lang::ptx {

const Language& language() {
  static const Language ptx{.name = "ptx", .rules = {kPtxRules.begin(), kPtxRules.end()}, .open = open_as<PtxDocument>};
  return ptx;
}

Analysis PtxDocument::check(const Configuration& /*configuration*/, const CheckOptions& options) {
  const bool is_editing = options.mode == CheckOptions::Mode::editing;
  return Analysis::of(path(), text(), is_editing ? last_check_.update(source()) : read_module(source()).findings);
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
