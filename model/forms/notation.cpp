#include "model/forms/notation.h"

#include <charconv>

namespace clptx::forms {
namespace {

constexpr std::array<std::string_view, 16> kTraitNames{"wide",   "pair",  "paired", "sink",   "special", "symbol",
                                                       "packed", "not",   "select", "minus",  "sized",   "shared",
                                                       "braces", "loose", "matrix", "layered"};

/// Splits only at separators that no bracket or brace encloses.
Words outer_pieces(std::string_view text, char separator) {
  Words pieces;
  int depth = 0;
  std::size_t begin = 0;
  for (std::size_t i = 0; i <= text.size(); ++i) {
    const char c = i < text.size() ? text[i] : separator;
    if (c == '[' || c == '{') ++depth;
    if (c == ']' || c == '}') --depth;
    if (c != separator || depth > 0) continue;
    pieces.push_back(text.substr(begin, i - begin));
    begin = i + 1;
  }
  if (depth != 0) throw Error("a bracket is unpaired in '{}'", text);
  return pieces;
}

}  // namespace

std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + separator.size()));
  return piece;
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
  const bool found = text.starts_with(prefix);
  if (found) text.remove_prefix(prefix.size());
  return found;
}

bool take_question_mark(std::string_view& text) {
  const bool found = text.ends_with('?');
  if (found) text.remove_suffix(1);
  return found;
}

Words pieces_of(std::string_view text, std::string_view separator) {
  Words pieces;
  while (!text.empty()) {
    if (const std::string_view piece = take_until(text, separator); !piece.empty()) pieces.push_back(piece);
  }
  return pieces;
}

int number_in(std::string_view text) {
  int number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
    throw Error("'{}' is not a number", text);
  return number;
}

void Definitions::define_words(std::string_view name, std::string_view words, std::string_view role) {
  const auto [set, is_new] = sets_.try_emplace(name, Slot{.words = this->words(words), .role = role});
  if (!is_new) throw Error("'{}' is defined above", name);
  for (const std::string_view word : set->second.words) {
    if (!role.empty()) tables_.roles.emplace(word, role);
  }
}

void Definitions::define_operands(std::string_view name, std::string_view operands) {
  if (!operands_.emplace(name, pieces_of(operands, " ")).second) throw Error("'{}' is defined above", name);
}

Words Definitions::words(std::string_view text) const {
  Words words;
  for (std::string_view word : pieces_of(text, "|")) {
    if (word.starts_with('$')) {
      const auto set = sets_.find(word);
      if (set == sets_.end()) throw Error("'{}' is not defined above", word);
      append(words, set->second.words);
    } else if (has_text(word, "<")) {
      const std::string_view before = take_until(word, "<");
      const int first = number_in(take_until(word, ".."));
      const int last = number_in(take_until(word, "/"));
      const int step = std::max(1, number_in(take_until(word, ">")));
      for (int number = first; number <= last; number += step)
        words.emplace_back(tables_.numbered_words.emplace_back(fmt::format("{}{}{}", before, number, word)));
    } else {
      words.push_back(word);
    }
  }
  return words;
}

Slot Definitions::slot(std::string_view text) const {
  Slot slot{.role = kOptionRole, .optional = take_question_mark(text)};
  slot.words = words(text);
  if (const auto set = sets_.find(take_until(text, "|")); set != sets_.end() && !set->second.role.empty()) {
    slot.role = set->second.role;
  } else if (const auto role = tables_.roles.find(slot.words.at(0)); role != tables_.roles.end()) {
    slot.role = role->second;
  }
  return slot;
}

std::vector<Parameter> Definitions::parameters(const Words& pieces, std::string_view default_type) const {
  std::vector<Parameter> parameters;
  for (const std::string_view piece : pieces) {
    if (!piece.starts_with('$')) {
      parameters.push_back(parameter(piece, default_type));
    } else if (const auto list = operands_.find(piece); list != operands_.end()) {
      append(parameters, this->parameters(list->second, default_type));
    } else {
      throw Error("'{}' is not defined above", piece);
    }
  }
  return parameters;
}

Parameter Definitions::parameter(std::string_view text, std::string_view default_type) const {
  Parameter parameter{.optional = take_question_mark(text)};
  if (take_prefix(text, "=")) parameter.access = Access::write;
  if (take_prefix(text, "+")) parameter.access = Access::read_write;
  if (take_prefix(text, "#")) parameter.shape = Shape::constant;
  if (take_prefix(text, "@")) parameter.shape = Shape::label;
  if (take_prefix(text, "*")) parameter.shape = Shape::any;
  const Words pieces = outer_pieces(text, '/');
  for (const std::string_view trait : std::span(pieces).subspan(1)) add_trait(parameter, trait);
  std::string_view head = pieces[0];
  if (take_prefix(head, "(")) {
    parameter.shape = Shape::list;
    parameter.name = take_until(head, ")");
  } else if (head.starts_with('[') || head.starts_with('{')) {
    parameter.parts = parameters(outer_pieces(head.substr(1, head.size() - 2), ','), "");
    parameter.name = parameter.parts[0].name;
    if (head.starts_with('{')) {
      parameter.type = parameter.parts[0].type;
      parameter.lanes = static_cast<int>(parameter.parts.size());
      parameter.traits.push_back(Trait::braces);
    } else {
      parameter.shape = Shape::address;
      if (parameter.parts.size() == 1 && parameter.parts[0].type.empty()) parameter.parts.clear();
    }
  } else {
    std::string_view typed_name = take_until(head, "{");
    parameter.size = take_until(head, "}");
    if (!parameter.size.empty()) parameter.traits.push_back(Trait::braces);
    parameter.name = take_until(typed_name, ":");
    const bool has_value = parameter.shape == Shape::value || parameter.shape == Shape::constant;
    parameter.type = typed_name.empty() && has_value ? default_type : typed_name;
    if (typed_name.size() > 1 && !tables_.type(typed_name)) throw Error("'{}' is not a type", typed_name);
  }
  return parameter;
}

void Definitions::add_trait(Parameter& parameter, std::string_view trait) const {
  if (trait == "vector") {
    parameter.lanes = 0;
    append(parameter.traits, {Trait::braces, Trait::loose});
  } else if (take_prefix(trait, "with=")) {
    parameter.only_with = words(trait);
  } else if (take_prefix(trait, "step=")) {
    parameter.step = number_in(trait);
  } else if (take_prefix(trait, "guess=")) {
    parameter.guess = trait;
  } else if (take_prefix(trait, "in=")) {
    for (const std::string_view range : pieces_of(trait, "|")) {
      const Words ends = pieces_of(range, "..");
      parameter.ranges.emplace_back(number_in(ends.at(0)), number_in(ends.back()));
    }
  } else {
    parameter.traits.push_back(named<Trait>(kTraitNames, trait));
  }
}

}  // namespace clptx::forms
