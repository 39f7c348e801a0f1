// Reads the notation that specs/ptx/forms/README.md describes.

#include <array>
#include <charconv>

#include "model/forms/form.h"
#include "support/error.h"

namespace clptx::forms {
namespace {

constexpr std::array<std::string_view, 6> kTypeKindNames{"bits",     "signed",    "unsigned",
                                                         "floating", "predicate", "opaque"};
constexpr std::array<std::string_view, 12> kTraitNames{"wide",   "pair", "paired", "sink",  "special", "symbol",
                                                       "packed", "not",  "select", "minus", "sized",   "shared"};

/// Removes and returns what stands before the separator, or everything.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + separator.size()));
  return piece;
}

Words pieces_of(std::string_view text, std::string_view separator) {
  Words pieces;
  while (!text.empty()) {
    if (const std::string_view piece = take_until(text, separator); !piece.empty()) pieces.push_back(piece);
  }
  return pieces;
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

int number_in(std::string_view text) {
  int number = 0;
  if (std::from_chars(text.data(), text.data() + text.size(), number).ec != std::errc())
    throw Error("'{}' is not a number", text);
  return number;
}

template <class Enum, std::size_t Size>
Enum named(const std::array<std::string_view, Size>& names, std::string_view name) {
  if (!contains(names, name)) throw Error("'{}' is unknown", name);
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

template <class Value>
Value parsed(std::string_view text) {
  const std::optional<Value> value = Value::parse(text);
  if (!value) throw Error("'{}' is neither a target nor a version", text);
  return *value;
}

bool can_apply(const Condition& condition, const Form& form) {
  return form.open_modifiers ||
         std::ranges::none_of(condition.all, [&](const Words& group) { return form.among_slots(group).empty(); });
}

class TableReader {
 public:
  FormTables read(std::string_view text) && {
    for (const std::string_view line : split_lines(text)) {
      try {
        read_line(trim(line));
      } catch (const std::exception& error) {
        throw Error("in the PTX form tables, at '{}': {}", line, error.what());
      }
    }
    finish_row();
    for (auto& [opcode, forms] : tables_.forms) add_shared_conditions(opcode, forms);
    for (auto& [opcode, forms] : tables_.unlisted_forms) add_shared_conditions(opcode, forms);
    return std::move(tables_);
  }

 private:
  /// "WORDS ; SECOND ; THIRD : TAIL"
  struct Line {
    Words words;
    std::string_view second;
    std::string_view third;
    std::string_view tail;
  };

  void add_shared_conditions(std::string_view opcode, std::vector<Form>& forms) const {
    for (const auto& [opcodes, condition] : shared_conditions_) {
      if (opcodes[0] != "*" && !contains(opcodes, opcode)) continue;
      for (Form& form : forms) {
        if (can_apply(condition, form)) form.conditions.push_back(condition);
      }
    }
  }

  void read_line(std::string_view text) {
    if (text.empty() || text[0] == '#') return;
    std::string_view body = take_until(text, " : ");
    const Line line{.words = pieces_of(take_until(body, " ; "), " "),
                    .second = take_until(body, " ; "),
                    .third = body,
                    .tail = text};
    if (read_amendment(line)) return;
    finish_row();
    if (!read_platform(line) && !read_definition(line)) read_row(line);
  }

  bool read_amendment(const Line& line) {
    const std::string_view keyword = line.words.at(0);
    if (keyword == "with") {
      row_.conditions.push_back(condition(line, 1));
    } else if (keyword == "redundant" || keyword == "unreliable") {
      ModifierNote& note = keyword == "redundant" ? row_.redundant : row_.unreliable;
      note = {.words = expand(line.words.at(1)), .reason = line.tail};
    } else if (keyword == "withdrawn") {
      row_.withdrawn = requirement(line.tail);
    } else if (keyword == "unlisted") {
      row_is_unlisted_ = true;
    } else {
      return false;
    }
    if (row_opcodes_.empty()) throw Error("no form stands above it");
    return true;
  }

  bool read_platform(const Line& line) {
    const Words& words = line.words;
    if (words[0] == "format") {
      if (words.at(1) != "1") throw Error("only format 1 is known");
    } else if (words[0] == "versions") {
      for (std::size_t i = 1; i < words.size(); ++i) tables_.versions.push_back(parsed<IsaVersion>(words[i]));
    } else if (words[0] == "targets") {
      for (std::size_t i = 2; i < words.size(); ++i)
        tables_.targets.emplace(parsed<Target>(words[i]), parsed<IsaVersion>(words[1]));
    } else if (words[0] == "renamed") {
      tables_.renamed.emplace(parsed<Target>(words.at(1)).number, parsed<Target>(words.at(2)).number);
    } else {
      return false;
    }
    return true;
  }

  bool read_definition(const Line& line) {
    const Words& words = line.words;
    if (words[0] == "type") {
      read_type(line);
    } else if (words[0] == "let") {
      const Slot& set = sets_[words.at(1)] = {.words = expand(words.at(3)), .role = line.second};
      for (const std::string_view word : set.words) {
        if (!set.role.empty()) tables_.roles.emplace(word, set.role);
      }
    } else if (words[0] == "similar") {
      tables_.similar.emplace(words.at(1), words.at(2));
      tables_.similar.emplace(words[2], words[1]);
    } else if (words[0] == "when") {
      shared_conditions_.emplace_back(expand(words.at(1)), condition(line, 3));
    } else if (words[0] == "directive") {
      for (const std::string_view name : expand(words.at(1))) tables_.directives.emplace(name, requirement(line.tail));
    } else if (words[0] == "register") {
      read_register(line);
    } else {
      return false;
    }
    return true;
  }

  void read_type(const Line& line) {
    for (const std::string_view name : expand(line.words.at(1))) {
      tables_.roles.emplace(name, kTypeRole);
      tables_.types.emplace(name, Type{.name = name,
                                       .kind = named<TypeKind>(kTypeKindNames, line.words.at(2)),
                                       .bits = number_in(line.words.at(3)),
                                       .registers = pieces_of(line.second, " "),
                                       .constants = pieces_of(line.third, " ")});
    }
  }

  void read_register(const Line& line) {
    const std::string_view last = line.words.back();
    for (const std::string_view name : expand(line.words.at(1))) {
      tables_.special_registers.push_back({.name = name,
                                           .type = line.words.at(2),
                                           .vector = contains(line.words, "vector"),
                                           .narrow = contains(line.words, "narrow"),
                                           .count = is_digit(last[0]) ? number_in(last) : 0,
                                           .requirement = requirement(line.tail)});
    }
  }

  void read_row(const Line& line) {
    std::string_view name = line.words[0];
    row_opcodes_ = expand(take_until(name, "."));
    row_.requirement = requirement(line.tail);
    for (const std::string_view text : pieces_of(name, ".")) row_.slots.emplace_back(slot(text)).leading = true;
    for (std::size_t i = 1; i < line.words.size(); ++i) {
      row_.open_modifiers = line.words[i] == "...";
      if (!row_.open_modifiers) row_.slots.push_back(slot(line.words[i]));
    }
    const bool typed = std::ranges::count(row_.slots, kTypeRole, &Slot::role) > 0;
    for (const std::string_view text : pieces_of(line.second, " ")) {
      row_.open_operands = text == "...";
      if (!row_.open_operands) row_.parameters.push_back(parameter(text, typed));
    }
  }

  void finish_row() {
    for (const std::string_view opcode : std::exchange(row_opcodes_, {}))
      (row_is_unlisted_ ? tables_.unlisted_forms : tables_.forms)[opcode].emplace_back(row_).opcode = opcode;
    row_ = {};
    row_is_unlisted_ = false;
  }

  [[nodiscard]] Words expand(std::string_view text) const {
    Words words;
    while (!text.empty()) {
      const std::string_view word = take_until(text, "|");
      if (!word.starts_with('$')) {
        words.push_back(word);
      } else if (const auto set = sets_.find(word); set != sets_.end()) {
        words.insert(words.end(), set->second.words.begin(), set->second.words.end());
      } else {
        throw Error("'{}' is not defined above", word);
      }
    }
    return words;
  }

  [[nodiscard]] Slot slot(std::string_view text) const {
    Slot slot{.role = kOptionRole, .optional = take_question_mark(text)};
    slot.words = expand(text);
    if (const auto set = sets_.find(take_until(text, "|")); set != sets_.end() && !set->second.role.empty()) {
      slot.role = set->second.role;
    } else if (const auto role = tables_.roles.find(slot.words.at(0)); role != tables_.roles.end()) {
      slot.role = role->second;
    }
    return slot;
  }

  [[nodiscard]] Parameter parameter(std::string_view text, bool typed) const {
    Parameter parameter{.optional = take_question_mark(text)};
    if (take_prefix(text, "=")) parameter.access = Access::write;
    if (take_prefix(text, "+")) parameter.access = Access::read_write;
    if (take_prefix(text, "#")) parameter.shape = Shape::constant;
    if (take_prefix(text, "@")) parameter.shape = Shape::label;
    if (take_prefix(text, "*")) parameter.shape = Shape::any;
    if (take_prefix(text, "[")) parameter.shape = Shape::address;
    std::string_view head = take_until(text, parameter.shape == Shape::address ? "]" : "/");
    parameter.name = take_until(head, ":");
    const bool has_value = parameter.shape == Shape::value || parameter.shape == Shape::constant;
    parameter.type = head.empty() && has_value && typed ? "T" : head;
    if (head.size() > 1 && !tables_.type(head)) throw Error("'{}' is not a type", head);
    for (const std::string_view trait : pieces_of(text, "/")) add_trait(parameter, trait);
    return parameter;
  }

  void add_trait(Parameter& parameter, std::string_view trait) const {
    if (trait == "vector" || take_prefix(trait, "lanes=")) {
      parameter.lanes = trait == "vector" ? 0 : number_in(trait);
      parameter.traits.push_back(Trait::braces);
    } else if (take_prefix(trait, "with=")) {
      parameter.only_with = expand(trait);
    } else if (take_prefix(trait, "step=")) {
      parameter.step = number_in(trait);
    } else if (take_prefix(trait, "guess=")) {
      parameter.guess = trait;
    } else if (take_prefix(trait, "in=")) {
      for (const std::string_view range : pieces_of(trait, ",")) {
        const Words ends = pieces_of(range, "..");
        parameter.ranges.emplace_back(number_in(ends.at(0)), number_in(ends.back()));
      }
    } else {
      parameter.traits.push_back(named<Trait>(kTraitNames, trait));
    }
  }

  [[nodiscard]] Requirement requirement(std::string_view text) const {
    Requirement requirement;
    for (const std::string_view part : pieces_of(text, " ")) {
      if (is_digit(part[0])) {
        requirement.version = parsed<IsaVersion>(part);
      } else {
        for (const std::string_view name : expand(part)) requirement.targets.push_back(parsed<Target>(name));
      }
    }
    return requirement;
  }

  [[nodiscard]] Condition condition(const Line& line, std::size_t first) const {
    Condition condition{.forbidden = line.tail == "never"};
    if (!condition.forbidden) condition.requirement = requirement(line.tail);
    for (std::size_t i = first; i < line.words.size(); ++i) {
      std::string_view group = line.words[i];
      if (group == "on") {
        condition.only_on = parsed<Target>(line.words.at(++i));
      } else if (take_prefix(group, "!")) {
        append(condition.none, expand(group));
      } else {
        condition.all.push_back(expand(group));
      }
    }
    return condition;
  }

  FormTables tables_;
  std::map<std::string_view, Slot> sets_;
  std::vector<std::pair<Words, Condition>> shared_conditions_;
  Form row_;
  Words row_opcodes_;
  bool row_is_unlisted_ = false;
};

}  // namespace

FormTables read_form_tables(std::string_view text) { return TableReader().read(text); }

}  // namespace clptx::forms
