#include "languages/host/strings/operator_fields.h"

#include <set>

#include "model/numbers/types.h"

namespace clptx::lang::host {
namespace {

/// A % that a name or a format follows at once.
struct Percent {
  std::string_view rest;
  std::string_view word;
  bool has_left_operand = false;
  /// The word stands elsewhere without a %.
  bool is_variable = false;
};

std::vector<Percent> percents_in(std::string_view text, const std::vector<CToken>& tokens) {
  std::set<std::string_view> variables;
  std::vector<Percent> found;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const auto back = [&](std::size_t count) { return i >= count ? tokens[i - count] : CToken(); };
    if (tokens[i].kind == CToken::Kind::word && !back(1).is('%')) variables.insert(tokens[i].text);
    if (!tokens[i].is('%') || tokens[i + 1].begin != tokens[i].end()) continue;
    found.push_back({.rest = text.substr(tokens[i].begin),
                     .word = tokens[i + 1].kind == CToken::Kind::word ? tokens[i + 1].text : "",
                     .has_left_operand = ends_operand(back(2), back(1))});
  }
  for (Percent& one : found) one.is_variable = variables.contains(one.word);
  return found;
}

Strings percent_words(const std::vector<Percent>& percents) {
  std::set<std::string> fields;
  bool is_sure = false;
  for (const Percent& one : percents) {
    const std::size_t length = 1 + one.word.size();
    if (one.word.empty() || percent_field_length(one.rest) >= length || (one.is_variable && one.has_left_operand))
      continue;
    const bool is_closed = one.rest.substr(length).starts_with('%') && word_length(one.rest.substr(length + 1)) == 0;
    // Ahead of a variable, it is a slip of the hand.
    is_sure = is_sure || (!one.has_left_operand && (!one.is_variable || is_closed));
    fields.emplace(one.rest.substr(0, length + (is_closed ? 1 : 0)));
  }
  return is_sure ? Strings(fields.begin(), fields.end()) : Strings();
}

}  // namespace

bool ends_operand(const CToken& second_last, const CToken& last) {
  static const Strings keywords = split("void const return else case global local constant private unsigned inline");
  if (last.kind == CToken::Kind::punctuation)
    return has_text(")]", last.text) || (has_text("+-", last.text) && second_last.text == last.text);
  if (last.kind != CToken::Kind::word) return !last.text.empty();
  return second_last.text != "define" && !numbers::parse_value_type(last.text) &&
         !contains(keywords, last.text.substr(last.text.starts_with("__") ? 2 : 0));
}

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

bool is_named_field(std::string_view text, bool has_left_operand) {
  const std::size_t length = text.starts_with("%(") ? percent_field_length(text) : 0;
  if (length == 0 || !has_left_operand) return length > 0;
  const std::string_view name = word_at(text, 2);
  const std::string_view flags = text.substr(name.size() + 3, length - name.size() - 4);
  const std::string_view rest = text.substr(length);
  const bool may_be_cast = numbers::parse_value_type(name) || name == "unsigned" || name == "size_t" ||
                           (word_length(rest) > 0 && rest[0] != '_');
  return !may_be_cast && run_of(flags, ".0123456789") == flags.size() && !flags.ends_with('.');
}

std::size_t angled_word_length(std::string_view rest, const CToken& second_last, const CToken& last) {
  const std::size_t word = rest.starts_with('<') ? word_length(rest.substr(1)) : 0;
  const bool is_field =
      word > 0 && rest.substr(word + 1).starts_with('>') && !last.is('<') && !ends_operand(second_last, last);
  return is_field ? word + 2 : 0;
}

bool shows_ptx(std::string_view text) { return has_text(text, ".version") || has_text(text, ".entry"); }

bool shows_percents(std::string_view text) {
  return has_text(text, "%") && std::ranges::any_of(percents_in(text, c_tokens(text)), [](const Percent& one) {
           if (one.rest.starts_with("%(")) return is_named_field(one.rest, one.has_left_operand);
           return percent_field_length(one.rest) > 0 &&
                  (!one.has_left_operand || (!is_digit(one.rest[1]) && !one.is_variable));
         });
}

bool shows_named_percents(std::string_view text) {
  for (std::size_t at = text.find("%("); at < text.size(); at = text.find("%(", at + 1)) {
    if (percent_field_length(text.substr(at)) > 0) return true;
  }
  return false;
}

Strings word_fields(std::string_view text) {
  if (shows_ptx(text)) return {};
  const std::vector<CToken> tokens = c_tokens(text);
  Strings fields = has_text(text, "%") ? percent_words(percents_in(text, tokens)) : Strings();
  for (std::size_t i = 2; i < tokens.size(); ++i) {
    const std::string_view rest = text.substr(tokens[i].begin);
    if (const std::size_t length = angled_word_length(rest, tokens[i - 2], tokens[i - 1]); length > 0)
      add_once(fields, std::string(rest.substr(0, length)));
  }
  return fields;
}

}  // namespace clptx::lang::host
