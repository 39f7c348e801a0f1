#include "languages/regions.h"

#include "support/text_change.h"

namespace clptx::lang {
namespace {

/// Lends out the documents of included files that have regions, so that a header is scanned once and not for each
/// kernel. A document is for one thread, so each thread that needs it at the same time opens another.
class IncludedDocuments : public Workspace::Cache {
 public:
  std::unique_ptr<Document> take(const Language& language, const std::string& path, const SharedText& text) {
    const std::scoped_lock lock(mutex_);
    const auto idle = idle_.extract(path);
    const bool is_same = idle && &idle.mapped()->language() == &language && idle.mapped()->source() == text->text();
    return is_same ? std::move(idle.mapped()) : language.open(path, text);
  }

  void put_back(std::unique_ptr<Document> document) {
    const std::scoped_lock lock(mutex_);
    idle_.emplace(document->path(), std::move(document));
  }

 private:
  std::mutex mutex_;
  std::multimap<std::string, std::unique_ptr<Document>> idle_;
};

/// The analysis of the region that held the cursor when the document was analysed, or null.
const Analysis* analysis_at(const Analysis* outer, std::string_view text, std::uint32_t offset) {
  if (outer == nullptr || outer->regions.empty()) return nullptr;
  const TextChange typed(outer->sources.lines(0).text(), text);
  offset = offset > typed.new_end ? offset - typed.new_end + typed.old_end : std::min(offset, typed.begin);
  for (const RegionAnalysis& region : outer->regions) {
    if (std::ranges::any_of(region.literals, [&](const Span& literal) { return literal.touches(offset); }))
      return region.analysis.get();
  }
  return nullptr;
}

/// Returns the numbers that the files of a region's analysis have in that of its document.
std::vector<std::uint32_t> add_files(const Analysis& inner, const SourceMap& map, Analysis& outer) {
  std::vector<std::uint32_t> numbers{0};
  for (std::uint32_t file = 1; file < inner.files.size(); ++file) {
    numbers.push_back(std::ranges::find(outer.files, inner.files[file].path, &SourceFile::path) - outer.files.begin());
    if (numbers.back() < outer.files.size()) continue;
    Span& included_at = outer.files.emplace_back(inner.files[file]).included_at;
    if (included_at.valid()) included_at = map.to_source(included_at);
    outer.sources.add(inner.sources, file);
  }
  return numbers;
}

}  // namespace

void set_file(Finding& finding, std::uint32_t file) {
  finding.span.file = file;
  for (Note& note : finding.notes) note.span.file = file;
  for (Fix& fix : finding.fixes) {
    for (Edit& edit : fix.edits) edit.span.file = file;
  }
}

void add_region_analysis(const Region& region, const Configuration& configuration, const CheckOptions& options,
                         Analysis& analysis) {
  Analysis inner = region.document->check(configuration, options);
  const std::vector<std::uint32_t> numbers = add_files(inner, region.map, analysis);
  const auto outer = [&](const Span& span) {
    if (span.file == 0) return region.map.to_source(span);
    return span.valid() ? Span{numbers.at(span.file), span.begin, span.end} : span;
  };
  for (Finding finding : inner.findings) {
    for (Note& note : finding.notes) note.span = outer(note.span);
    for (Fix& fix : finding.fixes) {
      if (finding.span.file == 0) fix.edits = region.map.to_source(fix.edits);
      for (Edit& edit : fix.edits) edit.span.file = numbers.at(finding.span.file);
    }
    finding.span = outer(finding.span);
    analysis.findings.push_back(std::move(finding));
  }
  for (const auto& [span, reason] : inner.unchecked) analysis.unchecked.push_back({outer(span), reason});
  std::vector<Span>& skipped = analysis.files.front().skipped;
  for (const Span& span : inner.files.front().skipped)
    skipped.insert(std::ranges::upper_bound(skipped, outer(span)), outer(span));
  analysis.has_compile_errors |= inner.has_compile_errors;
  if (inner.missing_include_at.valid()) analysis.missing_include_at = outer(inner.missing_include_at);
  append(analysis.missing_includes, inner.missing_includes);
  append(analysis.assumptions, inner.assumptions);
  if (options.mode == CheckOptions::Mode::editing)
    analysis.regions.push_back({region.map.literals, std::make_shared<const Analysis>(std::move(inner))});
}

std::vector<Finding> check_regions(const Document& document, const Analysis& analysis,
                                   const Configuration& configuration, const CheckOptions& options) {
  IncludedDocuments unshared;
  IncludedDocuments& included = options.workspace ? options.workspace->cache<IncludedDocuments>() : unshared;
  std::vector<Finding> findings;
  const std::size_t files = options.mode == CheckOptions::Mode::editing ? 1 : analysis.files.size();
  for (std::uint32_t file = 0; file < files; ++file) {
    bool has_regions = false;
    const auto is_active = [&](const Span& span) {
      has_regions = true;
      return !analysis.files[file].skips(span.begin);
    };
    auto header = file == 0
                      ? nullptr
                      : included.take(document.language(), analysis.files[file].path, analysis.sources.shared(file));
    for (Region& region : (header ? *header : document).regions(configuration, is_active)) {
      for (Finding& finding : std::exchange(region.document, {})->check(configuration, options).findings)
        set_file(findings.emplace_back(region.map.to_source(std::move(finding))), file);
    }
    if (header && has_regions) included.put_back(std::move(header));
  }
  return findings;
}

std::vector<InlayHint> all_inlay_hints(const Document& document, const Query& query, const Span& range) {
  std::vector<InlayHint> hints = document.inlay_hints(query, range);
  const auto is_in_range = [&](const Span& span) { return span.begin <= range.end && range.begin <= span.end; };
  for (const Region& region : document.regions(query.configuration, is_in_range)) {
    if (region.map.literals.empty()) continue;
    Query inner = query;
    inner.analysis = analysis_at(query.analysis, document.source(), region.map.literals.front().begin);
    const Span whole{0, 0, static_cast<std::uint32_t>(region.document->source().size())};
    for (InlayHint& hint : all_inlay_hints(*region.document, inner, whole)) {
      hint.offset = region.map.to_source(Span{0, hint.offset, std::min(hint.offset + 1, whole.end)}).begin;
      if (range.touches(hint.offset)) hints.push_back(std::move(hint));
    }
  }
  return hints;
}

RoutedQuery::RoutedQuery(const Document& document, const Query& query)
    : document_(&document), query_(query), cursor_(query.offset) {
  while (query_.offset != kNone) {
    const std::uint32_t offset = query_.offset;
    const auto holds_cursor = [offset](const Span& span) { return span.touches(offset); };
    std::vector<Region> near = document_->regions(query_.configuration, holds_cursor);
    const auto region = std::ranges::find_if(near, [&](const Region& one) {
      return std::ranges::any_of(one.map.literals, holds_cursor) || std::ranges::any_of(one.attached, holds_cursor);
    });
    if (region == near.end()) return;
    query_.analysis = analysis_at(query_.analysis, document_->source(), offset);
    document_ = region->document.get();
    query_.offset = region->map.from_source(offset);
    query_.outer_offset = offset;
    regions_.insert(regions_.begin(), std::move(*region));
  }
}

template <class Answer>
Answer RoutedQuery::outermost(Answer answer) const {
  for (const Region& region : regions_) answer = region.map.to_source(answer);
  return answer;
}

std::optional<Hover> RoutedQuery::hover() const {
  std::optional<Hover> found = document_->hover(query_);
  if (found) found->span = outermost(found->span);
  return found;
}

Completions RoutedQuery::complete() const {
  Completions found = document_->complete(query_);
  const Span here{.file = 0, .begin = cursor_, .end = cursor_};
  const bool replaces_word = found.replaces.begin < found.replaces.end;
  for (const Region& region : regions_) {
    found.replaces = region.map.to_source(found.replaces);
    for (Completion& item : found.items) item.label = region.map.written(item.label, found.replaces.begin);
    // A word that began in an earlier literal cannot be replaced as one range.
    const auto holds_word = [&](const Span& literal) { return literal.covers(found.replaces); };
    if (replaces_word && std::ranges::none_of(region.map.literals, holds_word)) return {.replaces = here};
  }
  found.replaces = {.file = 0, .begin = replaces_word ? found.replaces.begin : cursor_, .end = cursor_};
  return found;
}

std::vector<Location> RoutedQuery::definitions() const {
  std::vector<Location> found = document_->definitions(query_);
  for (Location& location : found) {
    if (location.path.empty()) location.span = outermost(location.span);
  }
  return found;
}

std::vector<Mention> RoutedQuery::mentions() const {
  std::vector<Mention> found = document_->mentions(query_);
  for (Mention& mention : found) mention.span = outermost(mention.span);
  return found;
}

std::optional<Span> RoutedQuery::name() const {
  const std::optional<Span> found = document_->name(query_);
  return found ? outermost(*found) : found;
}

std::vector<Edit> RoutedQuery::rename(const std::string& new_name) const {
  return outermost(document_->rename(query_, new_name));
}

std::vector<Fix> RoutedQuery::rewrites() const {
  std::vector<Fix> found = document_->rewrites(query_);
  for (Fix& fix : found) fix.edits = outermost(fix.edits);
  return found;
}

}  // namespace clptx::lang
