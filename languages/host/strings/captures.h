// Runs a tree-sitter query on a text.
#pragma once

#include <tree_sitter/api.h>

#include <map>
#include <memory>
#include <vector>

#include "support/span.h"

namespace clptx::lang::host {

struct QueryMatch {
  std::map<std::string_view, TSNode> nodes;
  /// What the pattern gives with `#set!`.
  const std::map<std::string, std::string>* properties = nullptr;
};

struct QueryResult {
  /// The nodes belong to it.
  std::unique_ptr<TSTree, decltype(&ts_tree_delete)> tree;
  std::vector<QueryMatch> matches;
};

/// A grammar with a query. Any thread may run it.
class SyntaxQuery {
 public:
  /// Throws Error if the query is invalid, or the grammar is too new for the tree-sitter library.
  SyntaxQuery(const TSLanguage* grammar, std::string_view query);

  [[nodiscard]] QueryResult run(std::string_view source) const;

 private:
  struct Pattern {
    /// For a capture, the texts that it may have.
    std::map<std::string, Strings> choices;
    std::map<std::string, std::string> properties;
  };

  [[nodiscard]] Pattern read_pattern(std::uint32_t index) const;

  const TSLanguage* grammar_;
  std::unique_ptr<TSQuery, decltype(&ts_query_delete)> query_{nullptr, ts_query_delete};
  std::vector<Pattern> patterns_;
};

inline Span span_of(TSNode node) { return {0, ts_node_start_byte(node), ts_node_end_byte(node)}; }

inline std::string_view text_of(std::string_view source, const Span& span) {
  return source.substr(span.begin, span.end - span.begin);
}

/// Without comments, but with punctuation.
std::vector<TSNode> children_of(TSNode node);

}  // namespace clptx::lang::host
