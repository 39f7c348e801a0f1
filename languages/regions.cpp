#include "languages/regions.h"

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

void set_file(Finding& finding, std::uint32_t file) {
  finding.span.file = file;
  for (Note& note : finding.notes) note.span.file = file;
  for (Fix& fix : finding.fixes) {
    for (Edit& edit : fix.edits) edit.span.file = file;
  }
}

}  // namespace

std::vector<Finding> check_regions(const Document& document, const Analysis& analysis,
                                   const Configuration& configuration, const CheckOptions& options) {
  IncludedDocuments unshared;
  IncludedDocuments& included = options.workspace ? options.workspace->cache<IncludedDocuments>() : unshared;
  std::vector<Finding> findings;
  const std::size_t files = options.mode == CheckOptions::Mode::editing ? 1 : analysis.files.size();
  for (std::uint32_t file = 0; file < files; ++file) {
    const std::vector<Span>& skipped = analysis.files[file].skipped;
    bool has_regions = false;
    const auto is_active = [&](const Span& span) {
      has_regions = true;
      const auto gap = std::ranges::upper_bound(skipped, span.begin, {}, &Span::end);
      return gap == skipped.end() || gap->begin > span.begin;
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
    document_ = region->document.get();
    query_.analysis = nullptr;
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
    for (Completion& item : found.items) item.label = region.map.escape(item.label);
    found.replaces = region.map.to_source(found.replaces);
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
