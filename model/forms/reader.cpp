// Reads the notation that specs/ptx/forms/README.md describes.

#include "model/forms/notation.h"

namespace clptx::forms {
namespace {

constexpr std::array<std::string_view, 6> kTypeKindNames{"bits",     "signed",    "unsigned",
                                                         "floating", "predicate", "opaque"};

template <class Value>
Value parsed(std::string_view text) {
  const std::optional<Value> value = Value::parse(text);
  if (!value) throw Error("'{}' is neither a target nor a version", text);
  return *value;
}

bool can_apply(const Condition& condition, const Form& form) {
  return std::ranges::none_of(condition.all, [&](const Words& group) { return form.among_slots(group).empty(); });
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
      note = {.words = defined_.words(line.words.at(1)), .reason = line.tail};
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
    } else if (words[0] == "assembled") {
      tables_.assembled = parsed<IsaVersion>(words.at(1));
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
      defined_.define_words(words.at(1), words.at(3), line.second);
    } else if (words[0] == "operands") {
      defined_.define_operands(words.at(1), line.second);
    } else if (words[0] == "measure") {
      tables_.measures.push_back(words.at(1));
    } else if (words[0] == "packs") {
      for (const std::string_view name : defined_.words(words.at(1))) tables_.packed_types.emplace(name, words.at(2));
    } else if (words[0] == "similar") {
      tables_.similar.emplace(words.at(1), words.at(2));
      tables_.similar.emplace(words[2], words[1]);
    } else if (words[0] == "when") {
      shared_conditions_.emplace_back(defined_.words(words.at(1)), condition(line, 3));
    } else if (words[0] == "directive") {
      for (const std::string_view name : defined_.words(words.at(1)))
        tables_.directives.emplace(name, requirement(line.tail));
    } else if (words[0] == "register") {
      read_register(line);
    } else {
      return false;
    }
    return true;
  }

  void read_type(const Line& line) {
    for (const std::string_view name : defined_.words(line.words.at(1))) {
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
    for (const std::string_view name : defined_.words(line.words.at(1))) {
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
    row_opcodes_ = defined_.words(take_until(name, "."));
    row_.requirement = requirement(line.tail);
    for (const std::string_view text : pieces_of(name, "."))
      row_.slots.emplace_back(defined_.slot(text)).leading = true;
    for (std::size_t i = 1; i < line.words.size(); ++i) row_.slots.push_back(defined_.slot(line.words[i]));
    const bool typed = std::ranges::count(row_.slots, kTypeRole, &Slot::role) > 0;
    row_.parameters = defined_.parameters(pieces_of(line.second, " "), typed ? "T" : "");
  }

  void finish_row() {
    for (const std::string_view opcode : std::exchange(row_opcodes_, {}))
      (row_is_unlisted_ ? tables_.unlisted_forms : tables_.forms)[opcode].emplace_back(row_).opcode = opcode;
    row_ = {};
    row_is_unlisted_ = false;
  }

  [[nodiscard]] Requirement requirement(std::string_view text) const {
    Requirement requirement;
    for (const std::string_view part : pieces_of(text, " ")) {
      if (is_digit(part[0])) {
        requirement.version = parsed<IsaVersion>(part);
      } else {
        for (const std::string_view name : defined_.words(part)) requirement.targets.push_back(parsed<Target>(name));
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
        append(condition.none, defined_.words(group));
      } else {
        condition.all.push_back(defined_.words(group));
      }
    }
    return condition;
  }

  FormTables tables_;
  Definitions defined_{tables_};
  std::vector<std::pair<Words, Condition>> shared_conditions_;
  Form row_;
  Words row_opcodes_;
  bool row_is_unlisted_ = false;
};

}  // namespace

FormTables read_form_tables(std::string_view text) { return TableReader().read(text); }

}  // namespace clptx::forms
