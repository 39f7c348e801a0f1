#include "languages/host/strings/template_syntax.h"

#include <map>

#include "languages/host/strings/operator_fields.h"

namespace clptx::lang::host {
namespace {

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

/// The kind of a tag that starts with `keyword`. Template engines differ in their brackets more than in their words.
std::optional<Mark::Kind> control_kind(std::string_view keyword) {
  static const std::map<Mark::Kind, Strings> keywords{
      {Mark::Kind::first_branch, split("if unless")},
      {Mark::Kind::next_branch, split("elif elsif elseif else")},
      {Mark::Kind::end_of_branches, split("endif endunless")},
      {Mark::Kind::loop, split("for foreach each list range while with try")},
      {Mark::Kind::end, split("end endfor endforeach endwhile endwith endtry")},
      {Mark::Kind::control, split("except")}};
  const auto found = std::ranges::find_if(keywords, [&](const auto& row) { return contains(row.second, keyword); });
  return found != keywords.end() ? std::optional(found->first) : std::nullopt;
}

/// A mark at the start of some text.
struct Token {
  Mark::Kind kind = Mark::Kind::field;
  std::size_t length = 0;
  std::string value;
};

Token control_token(std::string_view tag, std::size_t length) {
  tag = trim(tag.substr(run_of(tag, "-+~#")));
  if (tag.starts_with('/')) return {Mark::Kind::end, length};
  const std::string_view keyword = tag.substr(0, word_length(tag));
  // It holds a whole statement of the template's language.
  if (keyword != "end" && word_at(tag, tag.size()) == "end") return {Mark::Kind::control, length};
  std::string_view condition = trim(tag.substr(keyword.size(), tag.find_last_not_of(":- ") + 1 - keyword.size()));
  if (condition.starts_with('(') && condition.find(')') + 1 == condition.size())
    condition = trim(condition.substr(1, condition.size() - 2));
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
  // A line of C may start with `% range`.
  const std::string_view keyword = tag.substr(0, word_length(tag));
  const bool is_tag = control_kind(keyword) && (has_text(tag, ":") || (keyword.starts_with("end") && keyword != "end"));
  return is_tag ? control_token(tag, length) : Token{};
}

bool shows_mako(std::string_view text) {
  const auto is_control = [](std::string_view line) {
    return trim(line).starts_with('%') && mako_line(line).length > 0;
  };
  return has_text(text, "${") || has_text(text, "<%") || std::ranges::any_of(split_lines(text), is_control);
}

/// Those of Mako, and of engines in the manner of ERB, PHP and FreeMarker.
Token angle_tag(std::string_view text) {
  if (text.starts_with("<?")) {
    const std::size_t length = length_through(text.substr(1), "?>");
    if (length == 0) return {};
    const Token tag = control_token(text.substr(2, length - 3), length + 1);
    // Other code may print anything.
    return tag.kind == Mark::Kind::control ? Token{.length = length + 1} : tag;
  }
  if (text.starts_with("<%=")) return {.length = length_through(text, "%>")};
  if (text.starts_with("<#") || text.starts_with("</#")) {
    const std::size_t length = length_through(text, text.starts_with("<#--") ? "-->" : ">");
    return length == 0 ? Token{} : control_token(text.substr(1, length - 2), length);
  }
  if (text.starts_with("</%")) return {Mark::Kind::control, length_through(text, ">")};
  if (!text.starts_with("<%")) return {};
  const std::string name(text.substr(2, word_length(text.substr(2))));
  if (name == "def") return {Mark::Kind::unread, length_through(text, "</%def>")};
  if (name == "doc") return {Mark::Kind::control, length_through(text, "</%doc>")};
  static const Strings tags = split("include call block namespace inherit page text self");
  if (contains(tags, name)) return {Mark::Kind::field, length_through(text, ">")};
  const std::size_t length = length_through(text.substr(1), "%>");
  const std::string_view code = text.substr(2, length - 3);
  return length == 0 ? Token{} : control_token(has_text(code, "\n") ? "" : code, length + 1);
}

Token jinja_tag(std::string_view text) {
  if (text.starts_with("{#")) return {Mark::Kind::text, length_through(text, "#}")};
  if (text.starts_with("{{")) {
    const std::string_view field = text.substr(0, length_through(text, "}}"));
    const bool is_code =
        field.find_first_of("{;", 2) < field.size() ||
        std::ranges::none_of(c_tokens(field), [](const CToken& one) { return one.kind == CToken::Kind::word; });
    if (is_code) return {};
    // Go's templates and Handlebars have their conditions and loops in these brackets too.
    const std::string_view inside = field.substr(2, field.size() - 4);
    const Strings words = split(inside.substr(run_of(inside, "-~")));
    const bool is_tag = !words.empty() && (has_text("#/", words[0].substr(0, 1)) || words[0] == "else" ||
                                           words[0] == "end" || (words.size() > 1 && control_kind(words[0])));
    return is_tag ? control_token(inside, field.size()) : Token{.length = field.size()};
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
      return syntax.assembly == nullptr ? angle_tag(text) : Token{};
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
  const bool has_ptx = shows_ptx(text);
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

void find_marks(std::string_view text, const Span& part, const TemplateSyntax& syntax, const Strings& replaced,
                std::vector<Mark>& marks) {
  for (std::uint32_t at = std::max(part.begin, marks.empty() ? 0 : marks.back().end); at < part.end;) {
    const std::string_view rest = text.substr(at);
    Token token = syntax.is_mako && (at == 0 || text[at - 1] == '\n') ? mako_line(rest) : Token{};
    if (token.length == 0) token = token_at(rest, syntax);
    for (const std::string& field : replaced) {
      if (rest.starts_with(field) && (token.kind != Mark::Kind::field || field.size() > token.length))
        token = {.length = field.size()};
    }
    const auto end = static_cast<std::uint32_t>(at + std::clamp<std::size_t>(token.length, 1, rest.size()));
    if (token.length > 0)
      marks.push_back({.kind = token.kind, .begin = at, .end = end, .value = std::move(token.value)});
    at = end;
  }
}

}  // namespace clptx::lang::host
