#include "model/database/prototype.h"

#include <array>
#include <set>

#include "model/numbers/types.h"
#include "support/error.h"

namespace clptx::db {
namespace {

using namespace std::string_view_literals;

constexpr std::array kSpaces{"global"sv, "local"sv, "constant"sv, "private"sv, "generic"sv};
constexpr std::array kAccess{"read_only"sv, "write_only"sv, "read_write"sv};
constexpr std::array kIntegers{"char"sv, "short"sv, "int"sv, "long"sv};
constexpr std::array kModifiers{"const"sv, "volatile"sv, "restrict"sv, "struct"sv, "enum"sv, "pipe"sv};

std::string_view without_underscores(std::string_view word) { return word.starts_with("__") ? word.substr(2) : word; }

bool is_qualifier(std::string_view word) {
  word = without_underscores(word);
  return contains(kSpaces, word) || contains(kAccess, word) || contains(kModifiers, word);
}

std::optional<Parameter> parse_parameter(std::string_view text) {
  if (const auto block = text.find("(^"); block != std::string_view::npos) {
    const std::string name(word_at(text, block + 2));
    return Parameter{.type = join(split(replace_all(text, "(^" + name, " (^")), " "), .name = name};
  }
  if (has_text(text, "(")) return Parameter{.type = join(split(text), " ")};
  const std::size_t bound = std::min(text.find('['), text.size());
  const std::string_view declarator = trim(text.substr(0, bound));
  Strings words = split(declarator, " \t\r\n*");
  const auto is_word = [](const std::string& word) { return std::ranges::all_of(word, is_word_char); };
  if (words.empty() || !std::ranges::all_of(words, is_word)) return std::nullopt;
  const std::string last = words.back();
  words.pop_back();
  const bool named = !declarator.ends_with('*') && !is_qualifier(last) && !contains(kIntegers, last) &&
                     !std::ranges::all_of(words, is_qualifier);
  const std::string_view type = named ? declarator.substr(0, declarator.size() - last.size()) : declarator;
  return Parameter{.type = join(split(type), " ") + join(split(text.substr(bound)), ""), .name = named ? last : ""};
}

/// Returns what stands between the commas of the parenthesised list at the start of `text`.
std::optional<Strings> split_arguments(std::string_view text) {
  Strings arguments{""};
  int depth = 0;
  for (const char c : text) {
    if (c == ')' && --depth == 0) return arguments;
    if (c == ',' && depth == 1) {
      arguments.emplace_back();
    } else if (depth > 0) {
      arguments.back() += c;
    }
    if (c == '(') ++depth;
  }
  return std::nullopt;
}

/// Binds one placeholder at a time, as substitution comes upon it, so that a prototype multiplies only by those it
/// uses.
class Expander {
 public:
  Expander(const Signature& prototype, const Placeholders& placeholders)
      : prototype_(prototype), placeholders_(placeholders) {}

  std::vector<Expansion> run() && {
    expand();
    return std::move(results_);
  }

 private:
  void expand() {
    constexpr std::size_t kMostSteps = 20'000;
    constexpr std::size_t kMostPlaceholders = 32;
    if (++steps_ > kMostSteps || bound_.size() > kMostPlaceholders) {
      throw Error("the prototype of {} stands for too many overloads", prototype_.name);
    }
    unbound_.clear();
    Expansion expansion{.signature = prototype_};
    expansion.signature.name = name(expansion.parts);
    for (Parameter& parameter : expansion.signature.parameters) parameter.type = type(parameter.type);
    expansion.signature.result = type(prototype_.result);
    if (unbound_.empty()) {
      if (seen_.insert(to_string(expansion.signature)).second) results_.push_back(std::move(expansion));
      return;
    }
    const std::string next = unbound_;
    for (const NamePart& value : placeholders_.at(next)) {
      bound_[next] = &value;
      expand();
    }
    bound_.erase(next);
  }

  const NamePart& value_of(const std::string& placeholder) {
    static const NamePart unknown;
    if (const auto found = bound_.find(placeholder); found != bound_.end()) return *found->second;
    if (unbound_.empty()) unbound_ = placeholder;
    return unknown;
  }

  std::string name(std::vector<NamePart>& parts) {
    std::string result;
    std::string_view rest = prototype_.name;
    while (!rest.empty()) {
      const std::size_t close = rest.find('}');
      const std::string placeholder(rest.starts_with('{') ? rest.substr(1, close - 1) : "");
      if (close == std::string_view::npos || !placeholders_.contains(placeholder)) {
        result += rest.front();
        rest.remove_prefix(1);
        continue;
      }
      const NamePart& part = value_of(placeholder);
      result += part.text;
      if (!part.kind.empty() || !part.brief.empty() || !part.meaning.empty()) parts.push_back(part);
      rest.remove_prefix(close + 1);
    }
    return result;
  }

  std::string type(std::string_view written) {
    std::string result;
    while (!written.empty()) {
      const std::string_view word = word_at(written, 0);
      result += word.empty() ? std::string(1, written.front()) : resolve(std::string(word));
      written.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return canonical_type(result);
  }

  std::string resolve(const std::string& word) {
    if (placeholders_.contains(word)) return vector_of(value_of(word).text, false);
    if (placeholders_.contains("A") && (word == "C" || word == "M")) return replace_all(resolve("A"), "atomic_", "");
    if (word.size() != 8 || !word.ends_with("gentype") || !placeholders_.contains("gentype"))
      return vector_of(word, true);
    auto derived = numbers::parse_value_type(resolve("gentype"));
    if (!derived) return word;
    if (word.front() == 's') derived->width = 1;
    if (word.front() == 'i')
      derived->element = numbers::integer_like(derived->element, numbers::ScalarType::Kind::signed_integer);
    if (word.front() == 'u')
      derived->element = numbers::integer_like(derived->element, numbers::ScalarType::Kind::unsigned_integer);
    return derived->name();
  }

  /// Gives "floatn" or, if `generic`, "gentypem" its width.
  std::string vector_of(const std::string& word, bool generic) {
    const std::string width = word.empty() ? "" : word.substr(word.size() - 1);
    if ((width != "n" && width != "m") || !placeholders_.contains(width)) return word;
    const std::string stem = word.substr(0, word.size() - 1);
    const auto element =
        numbers::parse_value_type(generic && !stem.ends_with('n') && !stem.ends_with('m') ? resolve(stem) : stem);
    return element ? std::string(element->element.name) + value_of(width).text : word;
  }

  const Signature& prototype_;
  const Placeholders& placeholders_;
  std::map<std::string, const NamePart*> bound_;
  std::string unbound_;
  std::size_t steps_ = 0;
  std::set<std::string> seen_;
  std::vector<Expansion> results_;
};

}  // namespace

std::vector<NamePart> placeholder_values(std::string_view list) {
  std::vector<NamePart> values;
  for (const std::string& value : split(list)) values.push_back({.text = value == "-" ? "" : value});
  return values;
}

std::optional<Signature> parse_prototype(std::string_view text) {
  const std::size_t open = text.find('(');
  const auto arguments = open == std::string_view::npos ? std::nullopt : split_arguments(text.substr(open));
  if (!arguments) return std::nullopt;
  const std::string_view head = trim(text.substr(0, open));
  const std::size_t name_at = head.find_last_of(" \t\r\n*") + 1;
  Signature signature{.result = join(split(head.substr(0, name_at)), " "), .name = std::string(head.substr(name_at))};
  const auto only = [](std::string_view allowed) {
    return [allowed](char c) { return is_word_char(c) || allowed.find(c) != std::string_view::npos; };
  };
  if (signature.result.empty() || signature.name.empty() || !std::ranges::all_of(signature.result, only(" *")) ||
      !std::ranges::all_of(signature.name, only(".{}"))) {
    return std::nullopt;
  }
  for (const std::string& argument : *arguments) {
    if (trim(argument) == "...") {
      signature.variadic = true;
    } else if (!trim(argument).empty() && trim(argument) != "void") {
      const auto parameter = parse_parameter(argument);
      if (!parameter) return std::nullopt;
      signature.parameters.push_back(*parameter);
    }
  }
  return signature;
}

std::string canonical_type(std::string_view type) {
  if (has_text(type, "(")) return std::string(type);
  const std::size_t end = std::min(type.find_first_of("*["), type.size());
  const Strings written = split(type.substr(0, end));
  const auto stars = std::ranges::count(type, '*');
  const std::string_view bound = type.substr(std::min(type.find('['), type.size()));
  Strings words;
  Strings base;
  for (const std::string_view qualifier : {"const"sv, "volatile"sv}) {
    if (end < type.size() && contains(written, qualifier)) words.emplace_back(qualifier);
  }
  for (const std::string& word : written) {
    const std::string bare(without_underscores(word));
    if (contains(kSpaces, bare)) {
      if (bare != "generic") words.push_back("__" + bare);
    } else if (!contains(Strings{"const", "volatile", "restrict", "signed", "unsigned"}, word)) {
      base.push_back(contains(kAccess, bare) ? bare : word);
    }
  }
  if (contains(written, "unsigned")) base = {"u" + (base.empty() ? "int" : base.front())};
  // An image is read-only unless it says otherwise.
  if (base.size() == 1 && base.front().starts_with("image") && base.front().ends_with("_t"))
    words.emplace_back("read_only");
  append(words, base);
  if (stars > 0) words.emplace_back(stars, '*');
  return join(words, " ").append(bound);
}

std::vector<Expansion> expand_prototype(const Signature& prototype, const Placeholders& placeholders) {
  return Expander(prototype, placeholders).run();
}

}  // namespace clptx::db
