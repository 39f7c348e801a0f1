#include "languages/host/strings/shape.h"

#include "languages/host/strings/signs.h"
#include "model/numbers/types.h"
#include "support/conditionals.h"

namespace clptx::lang::host {
namespace {

constexpr std::string_view kCutOff = "the string ends in the middle of this, so the host may add the rest";

/// A token outside directives, with the brackets that are open around it.
struct PlacedToken : CToken {
  int braces = 0;
  int parentheses = 0;

  [[nodiscard]] bool is_outermost() const { return braces <= 0 && parentheses <= 0; }
};

/// The code of a string. Each branch of an #if may open the same brace, so each starts from the same count.
struct Outline {
  explicit Outline(std::string_view text) {
    const std::vector<CToken> all = c_tokens(text);
    ConditionalStack<PlacedToken> conditionals;
    PlacedToken next;
    for (std::size_t i = 0; all[i]; ++i) {
      static_cast<CToken&>(next) = all[i];
      if (next.kind != CToken::Kind::directive) {
        add(next);
        continue;
      }
      const ConditionalStep step = conditionals.read(all[i + 1].text, next);
      while (all[i].kind != CToken::Kind::directive_end) ++i;
      const Span line{0, next.begin, all[i].end()};
      if (step == ConditionalStep::opened) unpaired.push_back(line);
      if (step == ConditionalStep::closed) unpaired.pop_back();
      if (step == ConditionalStep::unmatched) unpaired.insert(unpaired.begin(), line);
      if (step == ConditionalStep::next_branch) next = conditionals.innermost();
    }
    open_braces = next.braces;
  }

  std::vector<PlacedToken> tokens;
  /// Conditional directives whose partners are not in the string.
  std::vector<Span> unpaired;
  int open_braces = 0;

 private:
  void add(PlacedToken& token) {
    if (token.is('}')) --token.braces;
    if (token.is(')') || token.is(']')) --token.parentheses;
    if (token.is('{') || token.is('}')) token.parentheses = 0;
    tokens.push_back(token);
    if (token.is('{')) ++token.braces;
    if (token.is('(') || token.is('[')) ++token.parentheses;
  }
};

bool is_statement_keyword(std::string_view word) {
  static const Strings keywords = split("if else for while do switch return case break continue");
  return contains(keywords, word);
}

/// A lower-case word that may be the user's name for a type or a variable.
bool is_plain_name(const CToken& token) {
  static const Strings keywords = split(
      "kernel global local constant private const static inline extern volatile restrict typedef struct union enum "
      "void "
      "unsigned signed bool");
  return token.kind == CToken::Kind::word &&
         std::ranges::all_of(token.text.substr(1), [](char c) { return c >= 'a' && c <= 'z'; }) &&
         !contains(keywords, token.text) && !is_statement_keyword(token.text) && !numbers::parse_value_type(token.text);
}

/// Outside functions, C has neither three names in a row nor the punctuation of sentences.
bool reads_as_prose(const Outline& outline) {
  int names = 0;
  bool is_in_value = false;
  for (const PlacedToken& token : outline.tokens) {
    if (!token.is_outermost()) continue;
    names = is_plain_name(token) ? names + 1 : 0;
    is_in_value = (is_in_value || token.is('=') || is_statement_keyword(token.text)) && !token.is(';');
    const bool is_punctuation =
        token.is(':') || token.is('`') || token.kind == CToken::Kind::character || token.is_string();
    if (names > 2 || (is_punctuation && !is_in_value)) return true;
  }
  return false;
}

/// The kernels of Metal start as OpenCL's do, and those of OKL with `@kernel`.
bool is_other_language(std::span<const CToken> tokens) {
  static const Strings spaces = split("device threadgroup");
  for (std::size_t i = 1; i + 1 < tokens.size(); ++i) {
    const bool starts_parameter = tokens[i - 1].is('(') || tokens[i - 1].is(',') || tokens[i - 1].text == "const";
    if ((starts_parameter && contains(spaces, tokens[i].text) && tokens[i + 1].kind == CToken::Kind::word) ||
        (tokens[i].is('[') && tokens[i + 1].is('[')) || tokens[i].text == "metal_stdlib" ||
        (tokens[i - 1].is('@') && tokens[i].text == "kernel"))
      return true;
  }
  return false;
}

bool starts_cpp(const CToken& word, const CToken& next) {
  return (word.text == "template" && next.is('<')) ||
         ((word.text == "class" || word.text == "namespace") && next.kind == CToken::Kind::word);
}

bool is_ptx_module(std::span<const CToken> tokens) {
  if (!tokens.front().is('.') || std::ranges::none_of(tokens, [](const CToken& token) { return token.is('{'); }))
    return false;
  const auto has_directive = [&](std::string_view name) {
    const auto is_it = [&](const CToken& dot, const CToken& word) { return dot.is('.') && word.text == name; };
    return std::ranges::adjacent_find(tokens, is_it) != tokens.end();
  };
  return has_directive("entry") || (tokens[1].text == "version" && has_directive("target"));
}

/// Whether a function is defined, and nothing stands outside one that only a function can hold. After the start of a
/// kernel, such a thing is a mistake.
bool is_outside_functions(const Outline& outline, bool defines_kernel) {
  std::size_t open = 0;
  bool has_function = false;
  for (std::size_t i = 0; i < outline.tokens.size() && !(has_function && defines_kernel); ++i) {
    const PlacedToken& token = outline.tokens[i];
    if (token.braces < 0 || (token.parentheses < 0 && !has_function)) return false;
    if (!token.is_outermost()) continue;
    if (is_statement_keyword(token.text)) return false;
    if (token.is('(')) open = i;
    has_function |= token.is('{') && open >= 2 && outline.tokens[i - 1].is(')') && !outline.tokens[open - 2].is('=') &&
                    !outline.tokens[open - 2].is(';');
  }
  return has_function;
}

bool has_kernel(std::span<const CToken> tokens) {
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (starts_kernel(tokens.subspan(i))) return true;
  }
  return false;
}

}  // namespace

Code code_of(std::string_view text, std::string& why_not) {
  const std::vector<CToken> tokens = c_tokens(text);
  if (is_ptx_module(tokens)) return Code::ptx;
  const auto has = [&](std::string_view word) { return std::ranges::count(tokens, word, &CToken::text) > 0; };
  const bool defines_kernel = has_kernel(tokens) && has("{");
  if (!defines_kernel && (has("__global__") || has("__device__")))
    return has("{") && (has("asm") || has("__asm__") || has("__asm")) ? Code::cuda : Code::none;
  bool has_sign = defines_kernel;
  for (std::size_t i = 0; !has_sign && i + 1 < tokens.size(); ++i) {
    const bool is_member = i > 0 && (tokens[i - 1].is('.') || tokens[i - 1].is('>') || tokens[i - 1].is(':'));
    // Many languages have variables that are `local` or `constant`.
    const bool is_common = tokens[i].text == "local" || tokens[i].text == "constant";
    const bool is_parameter =
        i > 0 && tokens[i - 1].is('(') && tokens[i].text == "global" && tokens[i + 1].kind == CToken::Kind::word;
    has_sign = is_parameter || (!is_member && !is_common && is_only_opencl(tokens[i].text, tokens[i + 1]));
  }
  if (!has_sign || (!defines_kernel && !has(";")) || is_other_language(tokens)) return Code::none;
  const bool is_cpp = std::ranges::adjacent_find(tokens, starts_cpp) != tokens.end();
  if (!is_cpp && !reads_as_prose(Outline(text))) return Code::opencl;
  if (defines_kernel)
    why_not = std::string(is_cpp ? "the kernel is in C++" : "the string has other text around its kernel") +
              "; the comment clptx-language(opencl) has it checked";
  return Code::none;
}

bool is_function_body(std::string_view text) {
  const std::vector<PlacedToken> tokens = Outline(text).tokens;
  bool has_statement = false;
  for (std::size_t i = 0, first = 0; i < tokens.size(); ++i) {
    const PlacedToken& token = tokens[i];
    if (!token.is_outermost()) continue;
    const bool is_declaration = first + 1 < tokens.size() && tokens[first].kind == CToken::Kind::word &&
                                !is_statement_keyword(tokens[first].text) &&
                                (tokens[first + 1].kind == CToken::Kind::word ||
                                 (tokens[first + 1].is('*') && !tokens[std::min(first + 2, i)].is('=')));
    if (token.is('{') && is_declaration && tokens[i - 1].is(')')) return false;
    has_statement |= is_statement_keyword(token.text) || (token.is('=') && !is_declaration);
    if (token.is(';') || token.is('}')) first = i + 1;
  }
  return has_statement;
}

Shape shape_of(std::string_view text, Code code, bool has_branches) {
  const Outline outline(text);
  const auto size = static_cast<std::uint32_t>(text.size());
  Shape shape{.is_part = outline.open_braces > 0};
  if (code == Code::ptx) shape.is_part |= outline.tokens.size() < 2 || outline.tokens[1].text != "version";
  if (code == Code::opencl) {
    const bool defines_kernel = has_kernel(c_tokens(text));
    shape.is_part |= !defines_kernel;
    shape.is_statements = !is_outside_functions(outline, defines_kernel);
    for (const Span& line : outline.unpaired)
      shape.cut_off.push_back({line, "the rest of this conditional is not in the string"});
  }
  const auto ends_statement = [](const CToken& token) { return token.is(';') || token.is('{') || token.is('}'); };
  auto tail = outline.tokens.end();
  while (tail != outline.tokens.begin() && !ends_statement(tail[-1])) --tail;
  const bool has_tail = tail != outline.tokens.end();
  // A macro that makes declarations needs no semicolon.
  const bool may_be_macro = has_tail && outline.tokens.back().is(')') && outline.tokens.back().is_outermost();
  if (code != Code::cuda && !shape.is_statements && (outline.open_braces > 0 || (has_tail && !may_be_macro))) {
    shape.cut_off.push_back({{0, (has_tail ? *tail : outline.tokens.back()).begin, size}, std::string(kCutOff)});
  }
  const auto stray = std::ranges::find_if(outline.tokens, [](const PlacedToken& token) { return token.braces < 0; });
  if (has_branches && !shape.is_statements && stray != outline.tokens.end()) {
    const auto closer = std::find_if(std::make_reverse_iterator(stray), outline.tokens.rend(),
                                     [](const PlacedToken& token) { return token.is('}') && token.braces == 0; });
    shape.cut_off.push_back({{0, (closer != outline.tokens.rend() ? *closer : *stray).begin, size},
                             "the braces of the template's branches do not match in the choice that was checked"});
  }
  shape.is_part |= !shape.cut_off.empty() || shape.is_statements;
  return shape;
}

TopLevel declaration_around(std::string_view text, std::uint32_t offset) {
  const auto size = static_cast<std::uint32_t>(text.size());
  TopLevel found{.span = {0, 0, size}, .head = {0, 0, size}};
  const Outline outline(text);
  for (const PlacedToken& token : outline.tokens) {
    if (!token.is_outermost()) continue;
    if (token.is('{')) found.head.end = std::min(found.head.end, token.begin);
    if (!token.is('}') && !token.is(';')) continue;
    if (token.begin >= offset)
      return {{0, found.span.begin, token.end()}, {0, found.span.begin, std::min(found.head.end, token.end())}};
    found = {.span = {0, token.end(), size}, .head = {0, token.end(), size}};
  }
  return found;
}

}  // namespace clptx::lang::host
