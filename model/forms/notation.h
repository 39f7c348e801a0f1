// Takes apart the text of the form tables. Each function throws Error at what it cannot read.
#pragma once

#include <array>

#include "model/forms/form.h"
#include "support/error.h"

namespace clptx::forms {

/// Removes and returns what stands before the separator, or everything.
std::string_view take_until(std::string_view& text, std::string_view separator);

bool take_prefix(std::string_view& text, std::string_view prefix);

bool take_question_mark(std::string_view& text);

/// Leaves out empty pieces.
Words pieces_of(std::string_view text, std::string_view separator);

int number_in(std::string_view text);

template <class Enum, std::size_t Size>
Enum named(const std::array<std::string_view, Size>& names, std::string_view name) {
  if (!contains(names, name)) throw Error("'{}' is unknown", name);
  return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

/// What `let` and `operands` lines have defined so far.
class Definitions {
 public:
  explicit Definitions(FormTables& tables) : tables_(tables) {}

  void define_words(std::string_view name, std::string_view words, std::string_view role);
  void define_operands(std::string_view name, std::string_view operands);

  /// Reads "a|$set|x<2..8/2>".
  [[nodiscard]] Words words(std::string_view text) const;
  [[nodiscard]] Slot slot(std::string_view text) const;
  /// An operand that names no type has `default_type`.
  [[nodiscard]] std::vector<Parameter> parameters(const Words& pieces, std::string_view default_type) const;

 private:
  [[nodiscard]] Parameter parameter(std::string_view text, std::string_view default_type) const;
  void add_trait(Parameter& parameter, std::string_view trait) const;

  FormTables& tables_;
  std::map<std::string_view, Slot> sets_;
  std::map<std::string_view, Words> operands_;
};

}  // namespace clptx::forms
