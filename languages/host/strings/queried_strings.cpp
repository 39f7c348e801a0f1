#include "languages/host/strings/queried_strings.h"

#include <ranges>

#include "languages/host/strings/asm_operands.h"
#include "languages/host/strings/captures.h"

extern "C" {
const TSLanguage* tree_sitter_python();
const TSLanguage* tree_sitter_rust();
extern const char clptx_python_query_begin[];  // NOLINT(*-avoid-c-arrays)
extern const char clptx_rust_query_begin[];    // NOLINT(*-avoid-c-arrays)
}

namespace clptx::lang::host {
namespace {

/// Reads the prefix and the quotes of a literal, such as `rf"""` or `br##"`.
Piece literal_piece(std::string_view source, const Span& span, Quoting::Escapes escapes) {
  const std::string_view text = text_of(source, span);
  const std::size_t quote = std::min(text.find_first_of("\"'"), text.size() - 1);
  const std::string prefix = lower_case(text.substr(0, quote));
  const bool is_rust = escapes == Quoting::Escapes::rust;
  const std::size_t quotes = !is_rust && text.substr(quote).starts_with(std::string(3, text[quote])) ? 3 : 1;
  Piece piece{.span = span,
              .quoting = {.escapes = has_text(prefix, "r") ? Quoting::Escapes::none : escapes,
                          .closer = std::string(quotes, text[quote]).append(std::ranges::count(prefix, '#'), '#'),
                          .is_multiline = is_rust || quotes == 3},
              .format = has_text(prefix, "f") || has_text(prefix, "t") ? Format::braces : Format::none};
  piece.span.begin += quote + quotes;
  if (text.substr(quote + quotes).ends_with(piece.quoting.closer)) piece.span.end -= piece.quoting.closer.size();
  return piece;
}

class QueriedReader {
 public:
  QueriedReader(std::string_view source, const SyntaxQuery& query, Quoting::Escapes escapes)
      : source_(source), escapes_(escapes), result_(query.run(source)) {
    for (const QueryMatch& match : result_.matches) note(match);
  }

  HostSource read() && {
    for (const auto& [name, format] : formats_) {
      for (const TSNode& value : bindings_[name]) nodes_[value.id].variable_format = format;
    }
    for (const QueryMatch& match : result_.matches) {
      if (const auto call = match.nodes.find("llvm_asm"); call != match.nodes.end())
        read_llvm_call(call->second, *match.properties);
      if (const auto call = match.nodes.find("rust_asm"); call != match.nodes.end()) read_rust_call(call->second);
    }
    // The outermost first.
    std::ranges::sort(roots_, {},
                      [](TSNode node) { return std::pair(ts_node_start_byte(node), kNone - ts_node_end_byte(node)); });
    for (const TSNode& root : roots_) {
      if (!nodes_[root.id].is_taken) keep({.pieces = pieces_of(root)});
    }
    std::ranges::stable_sort(found_.strings, {}, [](const HostString& string) { return string.span().begin; });
    std::ranges::sort(found_.comments);
    return std::move(found_);
  }

 private:
  /// What the query says of a node.
  struct Meaning {
    bool is_literal = false;
    bool is_join = false;
    bool is_interpolation = false;
    /// The node stands for this one, with the fields of `format` filled in.
    std::optional<TSNode> value;
    Format format = Format::none;
    /// It is assigned to a variable whose fields are filled in elsewhere.
    Format variable_format = Format::none;
    /// It is prose, or a part of a string that has been read.
    bool is_taken = false;
  };

  [[nodiscard]] std::string_view text(TSNode node) const { return text_of(source_, span_of(node)); }

  void note(const QueryMatch& match) {
    for (const auto& [capture, node] : match.nodes) {
      if (capture == "comment") {
        const auto length = static_cast<std::uint32_t>(trim(text(node)).size());
        found_.comments.push_back({0, ts_node_start_byte(node), ts_node_start_byte(node) + length});
      }
      if (capture == "conditional") conditionals_.push_back(span_of(node));
      if (capture == "name") bindings_[text(node)].push_back(match.nodes.at("bound"));
      if (capture == "replaced")
        add_once(found_.replaced, std::string(text_of(source_, literal_piece(source_, span_of(node), escapes_).span)));
      if (capture == "prose") nodes_[node.id].is_taken = true;
      if (capture == "interpolation") nodes_[node.id].is_interpolation = true;
      if (capture == "literal" && !text(node).empty()) root(node).is_literal = true;
      if (capture == "join") root(node).is_join = true;
      if (capture == "same") note_value(node, match.nodes.at("value"), Format::none);
      if (capture == "percent") note_value(node, match.nodes.at("value"), Format::percent);
      if (capture == "braces") note_value(node, match.nodes.at("value"), Format::braces);
    }
  }

  Meaning& root(TSNode node) {
    roots_.push_back(node);
    return nodes_[node.id];
  }

  void note_value(TSNode node, TSNode value, Format format) {
    Meaning& meaning = root(node);
    if (!meaning.value || ts_node_start_byte(value) < ts_node_start_byte(*meaning.value)) meaning.value = value;
    meaning.format = format;
    if (format != Format::none && ts_node_child_count(value) == 0) formats_[text(value)] = format;
  }

  static void add_hole(const Span& span, std::vector<Piece>& pieces) {
    if (pieces.empty() || pieces.back().kind != Piece::Kind::hole)
      pieces.push_back({.kind = Piece::Kind::hole, .span = span});
    pieces.back().span.end = span.end;
  }

  void add_literal_node(TSNode node, Format format, std::vector<Piece>& pieces) {
    Piece rest = literal_piece(source_, span_of(node), escapes_);
    if (rest.format == Format::none) rest.format = format;
    for (const TSNode& child : children_of(node)) {
      // In broken code the parser may take text before the first quote for one.
      if (!nodes_[child.id].is_interpolation || ts_node_start_byte(child) < rest.span.begin) continue;
      pieces.emplace_back(rest).span.end = ts_node_start_byte(child);
      add_hole(span_of(child), pieces);
      rest.span.begin = std::min(ts_node_end_byte(child), rest.span.end);
    }
    pieces.push_back(rest);
  }

  /// A long chain of `+` is a deep tree, so this does not recurse.
  std::vector<Piece> pieces_of(TSNode root) {
    std::vector<Piece> pieces;
    for (std::vector<std::pair<TSNode, Format>> pending{{root, Format::none}}; !pending.empty();) {
      auto [node, format] = pending.back();
      pending.pop_back();
      Meaning& meaning = nodes_[node.id];
      meaning.is_taken = true;
      if (meaning.variable_format != Format::none) format = meaning.variable_format;
      if (meaning.is_literal) {
        add_literal_node(node, format, pieces);
      } else if (meaning.value) {
        pending.emplace_back(*meaning.value, meaning.format != Format::none ? meaning.format : format);
      } else if (meaning.is_join) {
        const std::vector<TSNode> children = children_of(node);
        for (const TSNode& child : std::views::reverse(children)) {
          if (ts_node_is_named(child)) pending.emplace_back(child, format);
        }
      } else {
        add_hole(span_of(node), pieces);
      }
    }
    return pieces;
  }

  void keep(HostString string) {
    if (std::ranges::count(string.pieces, Piece::Kind::literal, &Piece::kind) > 0)
      found_.strings.push_back(std::move(string));
  }

  [[nodiscard]] bool is_conditional(TSNode node) const {
    return std::ranges::any_of(conditionals_, [&](const Span& span) { return span.covers(span_of(node)); });
  }

  /// `place` is a position and a keyword. A variable that is assigned once stands for its value.
  std::optional<TSNode> argument(TSNode arguments, const std::string& place) {
    const Strings words = split(place);
    std::optional<TSNode> found;
    int position = 0;
    for (const TSNode& child : children_of(arguments)) {
      if (!ts_node_is_named(child)) continue;
      const TSNode keyword = ts_node_child_by_field_name(child, "name", 4);
      if (ts_node_is_null(keyword)) {
        if (std::to_string(position++) == words.at(0)) found = child;
      } else if (text(keyword) == words.at(1)) {
        found = children_of(child).back();
      }
    }
    const auto bound = found ? bindings_.find(text(*found)) : bindings_.end();
    return bound != bindings_.end() && bound->second.size() == 1 ? bound->second.front() : found;
  }

  void read_llvm_call(TSNode arguments, const std::map<std::string, std::string>& places) {
    const auto assembly = argument(arguments, places.at("template"));
    const auto constraints = argument(arguments, places.at("constraints"));
    if (!assembly || nodes_[assembly->id].is_taken) return;
    AsmCall call{.has_known_operands = constraints.has_value(), .is_conditional = is_conditional(arguments)};
    MappedText list;
    for (const Piece& piece : constraints ? pieces_of(*constraints) : std::vector<Piece>()) {
      call.has_known_operands &= piece.kind == Piece::Kind::literal && piece.format == Format::none;
      if (call.has_known_operands) add_literal(source_, piece, list);
    }
    if (call.has_known_operands) read_llvm_constraints(list, call);
    keep({.pieces = pieces_of(*assembly), .assembly = std::move(call)});
  }

  /// The arguments are only tokens. Each template is a literal or a macro, and is a line of its own.
  void read_rust_call(TSNode arguments) {
    AsmCall call{.syntax = AsmCall::Syntax::rust, .is_conditional = is_conditional(arguments)};
    std::vector<Piece> pieces;
    const std::vector<TSNode> tokens = children_of(arguments);
    for (std::size_t first = 1, end = 1; end + 1 < tokens.size(); first = ++end) {
      while (end + 1 < tokens.size() && text(tokens[end]) != ",") ++end;
      if (end == first) continue;
      const Span span{0, ts_node_start_byte(tokens[first]), ts_node_end_byte(tokens[end - 1])};
      const bool is_template = first == 1 || nodes_[tokens[first].id].is_literal || text(tokens[first + 1]) == "!";
      if (!is_template || !call.operands.empty()) {
        read_rust_operand(source_, span, call);
        continue;
      }
      if (!pieces.empty()) pieces.push_back({.kind = Piece::Kind::line_break, .span = span_of(tokens[first - 1])});
      append(pieces, pieces_of(tokens[end - 1]));
    }
    keep({.pieces = std::move(pieces), .assembly = std::move(call)});
  }

  std::string_view source_;
  Quoting::Escapes escapes_;
  QueryResult result_;
  HostSource found_;
  std::map<const void*, Meaning> nodes_;
  /// The nodes that may give strings.
  std::vector<TSNode> roots_;
  /// Both are by the names of variables.
  std::map<std::string_view, std::vector<TSNode>> bindings_;
  std::map<std::string_view, Format> formats_;
  std::vector<Span> conditionals_;
};

}  // namespace

HostSource read_python_strings(std::string_view source) {
  static const SyntaxQuery query(tree_sitter_python(), clptx_python_query_begin);
  return QueriedReader(source, query, Quoting::Escapes::python).read();
}

HostSource read_rust_strings(std::string_view source) {
  static const SyntaxQuery query(tree_sitter_rust(), clptx_rust_query_begin);
  return QueriedReader(source, query, Quoting::Escapes::rust).read();
}

}  // namespace clptx::lang::host
