#pragma once

#include <tree_sitter/api.h>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "support/line_index.h"
#include "support/span.h"

namespace clptx::lang::opencl {

/// A text with its tree-sitter tree, which gives structure to code that does not compile. The tree is brought up to
/// date when it is next asked for, so a buffer is for one thread.
class Buffer {
 public:
  explicit Buffer(SharedText text) : lines_(std::move(text)) {}

  [[nodiscard]] const LineIndex& lines() const { return *lines_; }
  [[nodiscard]] const std::string& text() const { return lines_->text(); }
  [[nodiscard]] std::string_view text(TSNode node) const;

  /// Only the part that differs will be parsed again.
  void set_text(const SharedText& text);

  /// A text that takes too long to parse has the tree of an empty one.
  [[nodiscard]] TSNode root() const;

  /// The comment or quoted literal that holds the byte at `offset`, or a null node.
  [[nodiscard]] TSNode inert_at(std::size_t offset) const;

 private:
  [[nodiscard]] TSPoint point(std::size_t offset) const;

  SharedText lines_;
  mutable std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree_{nullptr, ts_tree_delete};
  mutable bool is_parsed_ = false;
};

/// These take null nodes too.
std::string_view kind_of(TSNode node);
TSNode field_of(TSNode node, std::string_view name);
Span span_of(TSNode node);
std::vector<TSNode> named_children(TSNode node);

}  // namespace clptx::lang::opencl
