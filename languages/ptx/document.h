#pragma once

#include "languages/document.h"
#include "languages/ptx/check_cache.h"
#include "languages/ptx/editor/view.h"

namespace clptx::lang::ptx {

const Language& language();

/// A .ptx file, which is checked for the target and version that it states. Its features read the present text
/// themselves, and never wait for an analysis.
class PtxDocument : public Document {
 public:
  PtxDocument(std::string path, SharedText text) : Document(ptx::language(), std::move(path), std::move(text)) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override;
  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override;
  [[nodiscard]] Completions complete(const Query& query) const override;
  [[nodiscard]] std::optional<SignatureHelp> signature_help(const Query& query) const override;
  [[nodiscard]] std::vector<Location> definitions(const Query& query) const override;
  [[nodiscard]] std::vector<Mention> mentions(const Query& query) const override;
  [[nodiscard]] std::optional<Span> name(const Query& query) const override;
  [[nodiscard]] std::vector<Edit> rename(const Query& query, const std::string& new_name) const override;
  [[nodiscard]] std::string subject(const Query& query) const override;
  [[nodiscard]] std::vector<OutlineItem> outline() const override;
  [[nodiscard]] std::vector<Fold> folds() const override;
  [[nodiscard]] std::vector<InlayHint> inlay_hints(const Query& query, const Span& range) const override;

 protected:
  /// Parses and checks the present text. The module lasts until the next call.
  [[nodiscard]] virtual const Module& parse() const;
  [[nodiscard]] const View& view() const;
  /// The user's own name at the cursor, or null.
  [[nodiscard]] virtual const Term* term(const Query& query) const;

 private:
  CheckCache last_check_;
  mutable std::optional<Module> module_;
  mutable std::optional<View> view_;
  /// The text that those two are of.
  mutable SharedText parsed_;
};

}  // namespace clptx::lang::ptx
