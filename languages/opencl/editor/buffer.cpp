#include "languages/opencl/editor/buffer.h"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <utility>

#include "support/text_change.h"

extern "C" const TSLanguage* tree_sitter_opencl();

namespace clptx::lang::opencl {
namespace {

std::chrono::nanoseconds processor_time() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return std::chrono::seconds(used.tv_sec) + std::chrono::nanoseconds(used.tv_nsec);
}

/// Null if it takes too long. tree-sitter's own timeout only pauses the parse, since in 0.20 it fires early when the
/// clock passes a whole second, and since a busy machine is no fault of the text's.
TSTree* parse_within_limit(std::string_view text, const TSTree* old) {
  constexpr std::uint64_t kMicrosecondsBetweenChecks = 50'000;
  const auto limit = processor_time() + std::chrono::milliseconds(500);
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), tree_sitter_opencl());
  ts_parser_set_timeout_micros(parser.get(), kMicrosecondsBetweenChecks);
  TSTree* tree = nullptr;
  while (tree == nullptr && processor_time() < limit)
    tree = ts_parser_parse_string(parser.get(), old, text.data(), text.size());
  return tree;
}

}  // namespace

TSPoint Buffer::point(std::size_t offset) const {
  const Position position = lines_->position(offset, ColumnUnit::bytes);
  return {.row = static_cast<std::uint32_t>(position.line), .column = static_cast<std::uint32_t>(position.column)};
}

void Buffer::set_text(const SharedText& text) {
  if (text == lines_) return;
  const TextChange change(lines_->text(), text->text());
  TSInputEdit edit{.start_byte = change.begin,
                   .old_end_byte = change.old_end,
                   .new_end_byte = change.new_end,
                   .start_point = point(change.begin),
                   .old_end_point = point(change.old_end)};
  lines_ = text;
  edit.new_end_point = point(edit.new_end_byte);
  if (tree_) ts_tree_edit(tree_.get(), &edit);
  is_parsed_ = false;
}

TSNode Buffer::root() const {
  if (!std::exchange(is_parsed_, true)) tree_.reset(parse_within_limit(text(), tree_.get()));
  static const decltype(tree_) empty(parse_within_limit("", nullptr), ts_tree_delete);
  return ts_tree_root_node(tree_ ? tree_.get() : empty.get());
}

std::string_view Buffer::text(TSNode node) const {
  const Span span = span_of(node);
  return std::string_view(text()).substr(std::min<std::size_t>(span.begin, text().size()), span.end - span.begin);
}

TSNode Buffer::inert_at(std::size_t offset) const {
  const auto at = static_cast<std::uint32_t>(offset);
  TSNode node = ts_node_named_descendant_for_byte_range(root(), at, at + 1);
  const std::string_view piece = kind_of(node);
  if (piece == "string_content" || piece == "escape_sequence" || piece == "character") node = ts_node_parent(node);
  const std::string_view kind = kind_of(node);
  return kind == "comment" || kind == "string_literal" || kind == "char_literal" || kind == "system_lib_string"
             ? node
             : TSNode{};
}

std::string_view kind_of(TSNode node) { return ts_node_is_null(node) ? "" : ts_node_type(node); }

TSNode field_of(TSNode node, std::string_view name) {
  return ts_node_is_null(node) ? node : ts_node_child_by_field_name(node, name.data(), name.size());
}

Span span_of(TSNode node) {
  return ts_node_is_null(node) ? Span{}
                               : Span{.file = 0, .begin = ts_node_start_byte(node), .end = ts_node_end_byte(node)};
}

std::vector<TSNode> named_children(TSNode node) {
  std::vector<TSNode> children;
  if (ts_node_is_null(node)) return children;
  TSTreeCursor cursor = ts_tree_cursor_new(node);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor); more; more = ts_tree_cursor_goto_next_sibling(&cursor)) {
    const TSNode child = ts_tree_cursor_current_node(&cursor);
    if (ts_node_is_named(child)) children.push_back(child);
  }
  ts_tree_cursor_delete(&cursor);
  return children;
}

}  // namespace clptx::lang::opencl
