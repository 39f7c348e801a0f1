#include "languages/host/strings/captures.h"

#include <span>

#include "support/error.h"

namespace clptx::lang::host {

SyntaxQuery::SyntaxQuery(const TSLanguage* grammar, std::string_view query) : grammar_(grammar) {
  std::uint32_t offset = 0;
  TSQueryError error = TSQueryErrorNone;
  query_.reset(ts_query_new(grammar, query.data(), query.size(), &offset, &error));
  if (error == TSQueryErrorLanguage) throw Error("the tree-sitter library cannot read this language's grammar");
  if (!query_) throw Error("the query for strings is invalid at '{}'", split_lines(query.substr(offset)).front());
  for (std::uint32_t i = 0; i < ts_query_pattern_count(query_.get()); ++i) patterns_.push_back(read_pattern(i));
}

SyntaxQuery::Pattern SyntaxQuery::read_pattern(std::uint32_t index) const {
  std::uint32_t count = 0;
  const TSQueryPredicateStep* steps = ts_query_predicates_for_pattern(query_.get(), index, &count);
  Pattern pattern;
  Strings words;
  for (const auto& [type, id] : std::span(steps, count)) {
    if (type != TSQueryPredicateStepTypeDone) {
      std::uint32_t length = 0;
      const auto read =
          type == TSQueryPredicateStepTypeCapture ? ts_query_capture_name_for_id : ts_query_string_value_for_id;
      const char* word = read(query_.get(), id, &length);
      words.emplace_back(word, length);
      continue;
    }
    if (words.at(0) == "set!") {
      pattern.properties[words.at(1)] = words.at(2);
    } else {
      pattern.choices[words.at(1)] = {words.begin() + 2, words.end()};
    }
    words.clear();
  }
  return pattern;
}

QueryResult SyntaxQuery::run(std::string_view source) const {
  const std::unique_ptr<TSParser, decltype(&ts_parser_delete)> parser(ts_parser_new(), ts_parser_delete);
  ts_parser_set_language(parser.get(), grammar_);
  // tree-sitter takes a byte that is not UTF-8 for an error, and these languages give such bytes no meaning.
  std::string ascii(source);
  std::ranges::replace_if(ascii, [](char c) { return static_cast<unsigned char>(c) >= 0x80; }, '_');
  if (source.starts_with(kByteOrderMark)) ascii.replace(0, kByteOrderMark.size(), kByteOrderMark);
  QueryResult result{.tree{ts_parser_parse_string(parser.get(), nullptr, ascii.data(), ascii.size()), ts_tree_delete}};

  const std::unique_ptr<TSQueryCursor, decltype(&ts_query_cursor_delete)> cursor(ts_query_cursor_new(),
                                                                                 ts_query_cursor_delete);
  ts_query_cursor_exec(cursor.get(), query_.get(), ts_tree_root_node(result.tree.get()));
  for (TSQueryMatch found; ts_query_cursor_next_match(cursor.get(), &found);) {
    const Pattern& pattern = patterns_.at(found.pattern_index);
    QueryMatch match{.properties = &pattern.properties};
    for (const auto& [node, id] : std::span(found.captures, found.capture_count)) {
      std::uint32_t length = 0;
      const char* name = ts_query_capture_name_for_id(query_.get(), id, &length);
      match.nodes.emplace(std::string_view(name, length), node);
    }
    const auto holds = [&](const auto& choice) {
      const auto node = match.nodes.find(choice.first);
      return node != match.nodes.end() && contains(choice.second, text_of(source, span_of(node->second)));
    };
    if (std::ranges::all_of(pattern.choices, holds)) result.matches.push_back(std::move(match));
  }
  return result;
}

std::vector<TSNode> children_of(TSNode node) {
  std::vector<TSNode> children;
  TSTreeCursor cursor = ts_tree_cursor_new(node);
  for (bool more = ts_tree_cursor_goto_first_child(&cursor); more; more = ts_tree_cursor_goto_next_sibling(&cursor)) {
    const TSNode child = ts_tree_cursor_current_node(&cursor);
    if (!ts_node_is_extra(child) || ts_node_has_error(child)) children.push_back(child);
  }
  ts_tree_cursor_delete(&cursor);
  return children;
}

}  // namespace clptx::lang::host
