// The one place where checks and requests go into regions, and where their answers are mapped back through escapes.
#pragma once

#include "languages/document.h"

namespace clptx::lang {

/// Checks the regions of the files that an analysis of `document` has read, except in code that `#if` left out, and
/// returns their findings at their places in those files.
std::vector<Finding> check_regions(const Document& document, const Analysis& analysis,
                                   const Configuration& configuration, const CheckOptions& options);

/// Checks one region of the document, and adds all that comes of it to the document's analysis: findings, the files
/// that the region includes, and what it left out.
void add_region_analysis(const Region& region, const Configuration& configuration, const CheckOptions& options,
                         Analysis& analysis);

/// Moves a finding of a file that was checked by itself to that file's number in an analysis.
void set_file(Finding& finding, std::uint32_t file);

/// The hints of the document and of its regions, in the document's own bytes.
std::vector<InlayHint> all_inlay_hints(const Document& document, const Query& query, const Span& range);

/// Asks the innermost region at the cursor, or else the document itself, and gives the answers in the document's own
/// bytes. See Document for what each means. The document must outlive it.
class RoutedQuery {
 public:
  RoutedQuery(const Document& document, const Query& query);

  [[nodiscard]] Need need(bool is_typing) const { return document_->need(query_, is_typing); }
  [[nodiscard]] std::optional<Hover> hover() const;
  [[nodiscard]] Completions complete() const;
  [[nodiscard]] std::optional<SignatureHelp> signature_help() const { return document_->signature_help(query_); }
  [[nodiscard]] std::vector<Location> definitions() const;
  [[nodiscard]] std::vector<Mention> mentions() const;
  [[nodiscard]] std::optional<Span> name() const;
  [[nodiscard]] std::unique_ptr<NameSearch> search() const { return document_->search(query_); }
  [[nodiscard]] std::vector<Edit> rename(const std::string& new_name) const;
  [[nodiscard]] std::vector<Fix> rewrites() const;
  [[nodiscard]] std::string subject() const { return document_->subject(query_); }

 private:
  /// Takes a span or edits out through each region.
  template <class Answer>
  [[nodiscard]] Answer outermost(Answer answer) const;

  /// The innermost first.
  std::vector<Region> regions_;
  const Document* document_;
  Query query_;
  std::uint32_t cursor_;
};

}  // namespace clptx::lang
