#include "languages/host/strings/template_file.h"

#include <array>

#include "languages/host/strings/operator_fields.h"
#include "languages/host/strings/template_syntax.h"
#include "model/numbers/types.h"
#include "support/conditionals.h"

namespace clptx::lang::host {
namespace {

/// Where the quote is that a semicolon follows, or else the end.
std::size_t closing_quote(std::string_view text) {
  std::size_t at = text.find('"');
  while (at < text.size() && !trim(text.substr(at + 1, 8)).starts_with(';')) at = text.find('"', at + 1);
  return std::min(at, text.size());
}

/// The contents of each `name = "`, with lines of code after it, up to `";`. C has no such literal.
std::vector<Span> multiline_strings(std::string_view source) {
  std::vector<Span> found;
  std::size_t start = 0;
  CToken last;
  for (CLexer lexer(source); const CToken token = lexer.next_code(); last = token) {
    if (!last.is('=') || trim(token.text) != "\"") continue;
    const std::size_t begin = start + token.begin + 1;
    const std::size_t end = begin + closing_quote(source.substr(begin));
    if (end == source.size()) break;
    found.push_back({0, static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(end)});
    start = end + 1;
    lexer = CLexer(source.substr(start));
  }
  return found;
}

/// Of the field or tag of any engine that `text` starts with, or 0.
std::size_t mark_length(std::string_view text) {
  std::vector<Mark> marks;
  find_marks(text, {0, 0, 1}, {.is_mako = true, .is_jinja = true}, {}, marks);
  return marks.empty() ? 0 : marks.front().end;
}

/// `{{a}}` is C too where it is all of an initialiser, and so is `{{a, b}}`.
bool may_be_initialiser(std::string_view field, const CToken& second_last, const CToken& last, const CToken& type,
                        std::string_view after) {
  const bool is_scalar = last.is('=') && second_last.kind == CToken::Kind::word && numbers::parse_value_type(type.text);
  const CToken next = CLexer(after).next_code();
  return has_text(field.substr(0, field.find('(')), ",") ||
         (!is_scalar && last.kind == CToken::Kind::punctuation && has_text("=,{)", last.text) &&
          (!next || has_text(";,})#", next.text)));
}

/// Reads on from each token that may start a field or a tag.
class SureMarks {
 public:
  explicit SureMarks(std::string_view text) : text_(text) {}

  std::optional<Span> first() {
    CLexer lexer(text_);
    ConditionalStack conditionals;
    // The depth of the outermost `#if 0`, under which anything may stand.
    std::size_t dead_from = kNone;
    for (CToken token; (token = lexer.next_code());) {
      if (token.kind == CToken::Kind::directive) {
        const std::string_view name = (token = lexer.next_code()).text;
        if (conditionals.depth() == dead_from && (name == "endif" || name.starts_with("el"))) dead_from = kNone;
        conditionals.read(name);
        if (name == "if" && CLexer(lexer).next_code().text == "0")
          dead_from = std::min(dead_from, conditionals.depth());
        const bool is_prose = name == "error" || name == "warning";
        while (is_prose && token.kind != CToken::Kind::directive_end) token = lexer.next_code();
      }
      if (const auto length = static_cast<std::uint32_t>(length_at(token)); length > 0 && dead_from == kNone)
        return Span{0, token.begin, token.begin + length};
      before_ = {token, before_[0], before_[1]};
    }
    return std::nullopt;
  }

 private:
  std::size_t length_at(const CToken& token) {
    if (token.kind == CToken::Kind::word && token.text.ends_with('$')) {
      const std::size_t length = mark_length(text_.substr(token.end() - 1));
      return length > 0 ? token.text.size() - 1 + length : 0;
    }
    if (token.kind != CToken::Kind::punctuation) return 0;
    const std::string_view rest = text_.substr(token.begin);
    if (token.is('%')) return percent_length(rest);
    if (token.is('{')) return brace_length(rest);
    if (token.is('<') && rest.substr(1, 1).find_first_of("?%#/") != 0)
      return angled_word_length(rest, before_[1], before_[0]);
    return token.is('<') || token.is('@') ? mark_length(rest) : 0;
  }

  std::size_t percent_length(std::string_view rest) {
    const std::size_t format = percent_field_length(rest);
    const std::size_t word = word_length(rest.substr(1));
    const bool has_left_operand = ends_operand(before_[1], before_[0]);
    if (is_named_field(rest, has_left_operand)) return format;
    const std::string_view before = text_.substr(0, text_.size() - rest.size());
    const bool starts_line = has_text(before.substr(before_[0].end()), "\n") || before_[0].text.empty();
    if (const std::size_t line = starts_line ? mark_length(rest) : 0; line > 0)
      return trim(rest.substr(0, line)).size();
    if (has_left_operand) return 0;
    if (format > word) return format;
    if (!word_fields_) word_fields_ = word_fields(text_);
    const auto is_here = [&](const std::string& field) { return rest.starts_with(field); };
    return std::ranges::any_of(*word_fields_, is_here) ? word + 1 : 0;
  }

  std::size_t brace_length(std::string_view rest) {
    if (!rest.starts_with("{{")) return rest.starts_with("{%") ? mark_length(rest) : 0;
    const std::size_t length = mark_length(rest);
    if (length > 0 &&
        !may_be_initialiser(rest.substr(0, length), before_[1], before_[0], before_[2], rest.substr(length)))
      return length;
    if (length > 0 || !before_[0].is(')')) return 0;
    if (!has_doubled_braces_) has_doubled_braces_ = TemplateSyntax::of(text_).has_braces;
    return *has_doubled_braces_ ? 2 : 0;
  }

  std::string_view text_;
  /// The last tokens, the nearest first.
  std::array<CToken, 3> before_;
  std::optional<Strings> word_fields_;
  std::optional<bool> has_doubled_braces_;
};

}  // namespace

std::optional<Span> template_sign(std::string_view source) {
  const std::vector<Span> strings = has_text(source, "\";") ? multiline_strings(source) : std::vector<Span>();
  return strings.empty() ? SureMarks(source).first() : Span{0, strings.front().begin - 1, strings.front().begin};
}

HostSource read_template_file(std::string_view source) {
  HostSource found;
  for (const Span& string : multiline_strings(source)) {
    const Quoting quoting{.escapes = Quoting::Escapes::c, .closer = "\"", .is_multiline = true};
    found.strings.push_back({.pieces = {{.span = string, .quoting = quoting}}});
  }
  if (!found.strings.empty()) return found;
  const Span whole{0, static_cast<std::uint32_t>(source.size() - without_byte_order_mark(source).size()),
                   static_cast<std::uint32_t>(source.size())};
  found.strings.push_back({.pieces = {{.span = whole, .quoting = {.is_multiline = true}}}});
  return found;
}

}  // namespace clptx::lang::host
