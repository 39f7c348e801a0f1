#pragma once

#include <string>
#include <vector>

#include "support/finding.h"

namespace clptx::lint {

/// A text and what rounds of edits have made of it. It follows each line through the edits, so a diff needs no search.
class Revision {
 public:
  explicit Revision(std::string original);

  [[nodiscard]] const std::string& original() const { return original_; }
  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] bool is_changed() const { return text_ != original_; }

  /// The edits are of the present text and do not overlap. A line ending that they insert becomes the text's own kind.
  void apply(std::vector<Edit> edits);

  /// A unified diff that `patch -p1` and `git apply` take. Empty if nothing has changed.
  [[nodiscard]] std::string diff(const std::string& path) const;

 private:
  std::string original_;
  std::string text_;
  /// Where each line of the original begins in the present text, and then the text's end.
  std::vector<std::size_t> starts_;
};

}  // namespace clptx::lint
