#include "languages/host/strings/template_syntax.h"

#include <map>

#include "support/c_lexer.h"

namespace clptx::lang::host {
namespace {

/// The length of the bytes at the start of `text` that are among `bytes`.
std::size_t run_of(std::string_view text, std::string_view bytes) {
  return std::min(text.find_first_not_of(bytes), text.size());
}

std::size_t word_length(std::string_view text) { return std::ranges::find_if_not(text, is_word_char) - text.begin(); }

/// The length up to the end of the first `closer`, or 0 if there is none.
std::size_t length_through(std::string_view text, std::string_view closer) {
  const std::size_t at = text.find(closer, 1);
  return at == std::string_view::npos ? 0 : at + closer.size();
}

/// The length of the `{...}` that `text` starts with, or 0 if it is not closed soon.
std::size_t braced_length(std::string_view text) {
  constexpr std::size_t kLongestField = 1000;
  int depth = 0;
  for (std::size_t at = 0; at < std::min(text.size(), kLongestField); ++at) {
    depth += (text[at] == '{' ? 1 : 0) - (text[at] == '}' ? 1 : 0);
    if (depth == 0) return at + 1;
  }
  return 0;
}

/// The length of the `%d`, `%(name)s` or `%1%` that `text` starts with, or 0.
std::size_t percent_field_length(std::string_view text) {
  std::size_t at = 1;
  if (text.substr(at).starts_with('(')) {
    at += 1 + word_length(text.substr(at + 1));
    if (!text.substr(at++).starts_with(')')) return 0;
  }
  const std::size_t width = run_of(text.substr(at), "#-+*.$0123456789");
  at += width;
  if (width > 0 && text.substr(at).starts_with('%')) return at + 1;
  at += run_of(text.substr(at), "hlLzjtI");
  return at < text.size() && has_text("diouxXeEfFgGcrsa", text.substr(at, 1)) ? at + 1 : 0;
}

/// Whether some % cannot be C's operator: it has no left operand, or a right one that is used nowhere else.
bool shows_percents(std::string_view text) {
  const std::vector<CToken> tokens = has_text(text, "%") ? c_tokens(text) : std::vector<CToken>();
  std::map<std::string_view, bool> is_variable;
  for (std::size_t i = 1; i < tokens.size(); ++i) {
    if (tokens[i].kind == CToken::Kind::word && !tokens[i - 1].is('%')) is_variable[tokens[i].text] = true;
  }
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const std::string_view rest = text.substr(tokens[i].begin);
    if (!tokens[i].is('%') || percent_field_length(rest) == 0) continue;
    const bool has_operand =
        i > 0 && (tokens[i - 1].kind != CToken::Kind::punctuation || has_text(")]+-", tokens[i - 1].text));
    if (!has_operand || rest[1] == '(' || (!is_digit(rest[1]) && !is_variable[tokens[i + 1].text])) return true;
  }
  return false;
}

bool shows_named_percents(std::string_view text) {
  for (std::size_t at = text.find("%("); at < text.size(); at = text.find("%(", at + 1)) {
    if (percent_field_length(text.substr(at)) > 0) return true;
  }
  return false;
}

/// Whether the braces of the code are doubled, and all single ones hold fields.
bool shows_braces(std::string_view text) {
  for (std::size_t at = text.find('{'); at < text.size(); at = text.find('{', at + 1)) {
    if (text.substr(at).starts_with("{{")) {
      ++at;
    } else if (text.substr(at, braced_length(text.substr(at))).find_first_of(";, \n") != std::string_view::npos) {
      return false;
    }
  }
  return has_text(text, "{{");
}

/// The kind of a tag that starts with `keyword`, in Mako and in Jinja.
std::optional<Mark::Kind> control_kind(std::string_view keyword) {
  if (keyword == "if") return Mark::Kind::first_branch;
  if (keyword == "elif" || keyword == "else") return Mark::Kind::next_branch;
  if (keyword == "endif") return Mark::Kind::end_of_branches;
  static const Strings others = split("for endfor while endwhile with endwith try except endtry");
  return contains(others, keyword) ? std::optional(Mark::Kind::control) : std::nullopt;
}

/// A mark at the start of some text.
struct Token {
  Mark::Kind kind = Mark::Kind::field;
  std::size_t length = 0;
  std::string value;
};

Token control_token(std::string_view tag, std::size_t length) {
  tag = trim(tag);
  const std::string_view keyword = tag.substr(0, word_length(tag));
  const std::string_view condition = trim(tag.substr(keyword.size(), tag.find_last_not_of(":- ") + 1 - keyword.size()));
  return {control_kind(keyword).value_or(Mark::Kind::control), length, std::string(condition)};
}

/// `line` starts a line.
Token mako_line(std::string_view line) {
  std::size_t end = line.find('\n');
  while (end < line.size() && trim(line.substr(0, end)).ends_with('\\')) end = line.find('\n', end + 1);
  const std::size_t length = std::min(end, line.size() - 1) + 1;
  const std::string_view code = trim(line.substr(0, length));
  if (code.starts_with("##")) return {Mark::Kind::text, length};
  if (!code.starts_with('%')) return {};
  const std::string_view tag = trim(code.substr(1));
  return control_kind(tag.substr(0, word_length(tag))) ? control_token(tag, length) : Token{};
}

bool shows_mako(std::string_view text) {
  const auto is_control = [](std::string_view line) {
    return trim(line).starts_with('%') && mako_line(line).length > 0;
  };
  return has_text(text, "${") || has_text(text, "<%") || std::ranges::any_of(split_lines(text), is_control);
}

Token mako_tag(std::string_view text) {
  if (text.starts_with("</%")) return {Mark::Kind::control, length_through(text, ">")};
  if (!text.starts_with("<%")) return {};
  const std::string name(text.substr(2, word_length(text.substr(2))));
  if (name == "def") return {Mark::Kind::unread, length_through(text, "</%def>")};
  if (name == "doc") return {Mark::Kind::control, length_through(text, "</%doc>")};
  static const Strings tags = split("include call block namespace inherit page text self");
  if (contains(tags, name)) return {Mark::Kind::field, length_through(text, ">")};
  return {Mark::Kind::control, length_through(text, "%>")};
}

Token jinja_tag(std::string_view text) {
  if (text.starts_with("{#")) return {Mark::Kind::text, length_through(text, "#}")};
  if (text.starts_with("{{")) {
    const std::string_view field = text.substr(0, length_through(text, "}}"));
    const bool is_code =
        field.empty() || field.find_first_of("{;", 2) < field.size() || is_digit(trim(field.substr(2))[0]);
    return {.length = is_code ? 0 : field.size()};
  }
  const std::size_t length = text.starts_with("{%") ? length_through(text.substr(1), "%}") : 0;
  if (length == 0) return {};
  const std::string_view tag = trim(text.substr(2, length - 3).substr(run_of(text.substr(2), "-+")));
  if (tag.starts_with("macro")) return {Mark::Kind::unread, text.find("%}", text.find("endmacro")) + 2};
  return tag.starts_with("include") ? Token{.length = length + 1} : control_token(tag, length + 1);
}

/// `$0`, `${0}`, `${0:x}` and `$$`.
Token llvm_operand(std::string_view text) {
  if (text.starts_with("$$")) return {Mark::Kind::text, 2, "$"};
  const bool is_braced = text.starts_with("${");
  const std::string_view inside = text.substr(is_braced ? 2 : 1);
  const std::string number(inside.substr(0, run_of(inside, "0123456789")));
  const std::size_t length = is_braced ? length_through(text, "}") : 1 + number.size();
  if (number.empty()) return inside.starts_with(":uid") ? Token{Mark::Kind::text, length, "0"} : Token{};
  return {Mark::Kind::operand, length, number};
}

Token brace_token(std::string_view text, bool is_operand) {
  if (text.starts_with("{{") || text.starts_with("}}")) return {Mark::Kind::text, 2, {text[0]}};
  const std::size_t length = text[0] == '{' ? braced_length(text) : 0;
  if (length == 0 || !is_operand) return {.length = length};
  return {Mark::Kind::operand, length, std::string(word_at(text, 1))};
}

Token dollar_token(std::string_view text, const TemplateSyntax& syntax) {
  if (text.starts_with("${") && syntax.has_braces) return {};
  if (syntax.assembly != nullptr)
    return syntax.assembly->syntax == AsmCall::Syntax::llvm ? llvm_operand(text) : Token{};
  const std::size_t bare = syntax.has_bare_dollars ? word_length(text.substr(1)) : 0;
  const std::size_t length = text.starts_with("${") ? braced_length(text.substr(1)) : bare;
  return {.length = length == 0 ? 0 : length + 1};
}

Token token_at(std::string_view text, const TemplateSyntax& syntax) {
  switch (text[0]) {
    case '%':
      if (!syntax.has_percents) return {};
      return text.starts_with("%%") ? Token{Mark::Kind::text, 2, "%"} : Token{.length = percent_field_length(text)};
    case '{':
    case '}':
      if (syntax.has_braces)
        return brace_token(text, syntax.assembly != nullptr && syntax.assembly->syntax == AsmCall::Syntax::rust);
      return syntax.is_jinja ? jinja_tag(text) : Token{};
    case '$':
      return dollar_token(text, syntax);
    case '<':
      return syntax.is_mako ? mako_tag(text) : Token{};
    case '@': {
      // As CMake and Autoconf fill them in.
      const std::size_t name = word_length(text.substr(1));
      return {.length = name > 0 && text.substr(name + 1).starts_with('@') ? name + 2 : 0};
    }
    default:
      return {};
  }
}

}  // namespace

TemplateSyntax TemplateSyntax::of(std::string_view text) {
  // PTX has names that start with % and $.
  const bool has_ptx = has_text(text, ".version") || has_text(text, ".entry");
  const bool has_tags = has_text(text, "{%") && has_text(text, "%}") && !has_ptx;
  const bool has_braces = !has_tags && shows_braces(text);
  const bool is_mako = !has_tags && !has_braces && shows_mako(text);
  return {.has_percents = has_ptx || has_tags || is_mako ? shows_named_percents(text) : shows_percents(text),
          .has_braces = has_braces,
          .has_bare_dollars = !has_ptx && !has_text(text, "asm"),
          .is_mako = is_mako,
          .is_jinja = true};
}

TemplateSyntax TemplateSyntax::with(Format format) const {
  TemplateSyntax known = *this;
  known.has_percents |= format == Format::percent;
  known.has_braces |= format == Format::braces;
  return known;
}

std::string TemplateSyntax::escape(std::string_view text) const {
  const bool doubles_dollars = assembly != nullptr && assembly->syntax == AsmCall::Syntax::llvm;
  std::string escaped;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    const bool is_doubled = (has_percents && c == '%') || (has_braces && (c == '{' || c == '}')) ||
                            (doubles_dollars && c == '$' && llvm_operand(text.substr(at)).kind != Mark::Kind::operand);
    escaped.append(is_doubled ? 2 : 1, c);
  }
  return escaped;
}

void find_marks(std::string_view text, std::uint32_t begin, const TemplateSyntax& syntax, const Strings& replaced,
                std::vector<Mark>& marks) {
  for (std::uint32_t at = begin; at < text.size();) {
    const std::string_view rest = text.substr(at);
    Token token = syntax.is_mako && (at == 0 || text[at - 1] == '\n') ? mako_line(rest) : Token{};
    if (token.length == 0) token = token_at(rest, syntax);
    for (const std::string& field : replaced) {
      if (rest.starts_with(field)) token = {.length = field.size()};
    }
    const auto end = static_cast<std::uint32_t>(at + std::clamp<std::size_t>(token.length, 1, rest.size()));
    if (token.length > 0)
      marks.push_back({.kind = token.kind, .begin = at, .end = end, .value = std::move(token.value)});
    at = end;
  }
}

}  // namespace clptx::lang::host
