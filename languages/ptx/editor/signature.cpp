
#include <fmt/format.h>

#include "languages/ptx/checks/parameter_walk.h"
#include "languages/ptx/editor/features.h"
#include "model/database/ptx_guide.h"
#include "model/forms/listing.h"

namespace clptx::lang::ptx {
namespace {

SignatureChoice signature_choice(std::string label, const std::vector<Parameter>& parameters,
                                 const std::optional<db::Guide>& guide, std::string_view mnemonic) {
  SignatureChoice choice{.label = std::move(label), .documentation = guide ? guide->symbol().summary : ""};
  std::size_t at = std::min(choice.label.find(' '), choice.label.size());
  for (const Parameter& parameter : parameters) {
    const std::string spelled = forms::spelled(parameter);
    const std::size_t begin = choice.label.find(spelled, at);
    if (begin == std::string::npos) break;
    at = begin + spelled.size();
    Strings parts;
    for (const Parameter& part : forms::flattened({parameter})) {
      Strings facts;
      if (parameter.parts.size() > 1) facts.emplace_back(part.name);
      if (const std::string type = forms::type_text(part); !type.empty()) facts.push_back(type);
      if (const Text meaning = guide ? guide->operand(part.name, mnemonic) : Text{}; !meaning.empty())
        facts.push_back(plain_text(meaning));
      parts.push_back(join(facts, ": "));
    }
    choice.parameters.push_back({.begin = begin, .end = at, .documentation = join(parts, "\n")});
  }
  return choice;
}

/// Each operand has one place in a signature, so a reading comes with and without each optional parameter that is not
/// its last. Those that the statement's operands fit best come first.
std::vector<Reading> signature_readings(const Module& module, const Cursor& cursor, std::string_view mnemonic) {
  std::vector<Reading> readings = forms::readings_of(mnemonic);
  for (std::size_t i = 0; i < readings.size(); ++i) {
    for (std::size_t j = 0; j + 1 < readings[i].parameters.size(); ++j) {
      if (!std::exchange(readings[i].parameters[j].optional, false)) continue;
      Reading without = readings[i];
      without.parameters.erase(without.parameters.begin() + static_cast<std::ptrdiff_t>(j));
      readings.push_back(std::move(without));
    }
  }
  const Statement* const statement = module.statement_at(cursor.head.begin);
  std::ranges::stable_sort(readings, {}, [&](const Reading& reading) {
    return std::pair(cursor.operand >= reading.parameters.size(),
                     statement ? count_misenclosed(module, *statement, reading) : 0);
  });
  return readings;
}

/// In the arguments of a call, the signature is the function's own.
std::optional<SignatureHelp> callee_signature(const View& view, const Cursor& cursor, std::uint32_t offset) {
  const Module& module = view.module();
  const std::string_view before = view.code({cursor.head.end, offset});
  const std::size_t open = before.find_last_of("()");
  if (open == std::string_view::npos || before[open] != '(') return std::nullopt;
  const std::size_t name_end = before.substr(0, open).find_last_not_of(", \t\r\n");
  const Term* callee = name_end == std::string_view::npos ? nullptr : module.term_at(cursor.head.end + name_end);
  if (callee == nullptr || callee->symbol == kNone || module.symbols[callee->symbol].function == kNone)
    return std::nullopt;
  const Symbol& function = module.symbols[callee->symbol];
  const Slice parameters = module.functions[function.function].parameters;
  SignatureChoice choice{.label = std::string(function.name) + "("};
  for (const Symbol& parameter : std::span(module.symbols).subspan(parameters.first, parameters.count)) {
    if (!choice.parameters.empty()) choice.label += ", ";
    const std::size_t begin = choice.label.size();
    choice.label += declaration_of(view, parameter);
    choice.parameters.push_back({.begin = begin, .end = choice.label.size()});
  }
  choice.label += ")";
  return SignatureHelp{.choices = {std::move(choice)},
                       .argument = static_cast<std::size_t>(std::ranges::count(before.substr(open), ','))};
}

}  // namespace

std::optional<SignatureHelp> signature_help(const View& view, const db::Database& database, std::uint32_t offset) {
  const Cursor cursor = view.cursor(offset);
  if (cursor.place != Cursor::Place::operands) return std::nullopt;
  if (auto help = callee_signature(view, cursor, offset)) return help;
  const std::string mnemonic = view.squeezed(cursor.head);
  const Strings words = split(mnemonic, ".");
  const auto forms = words.empty() ? forms::form_tables().forms.end() : forms::form_tables().forms.find(words.front());
  if (forms == forms::form_tables().forms.end()) return std::nullopt;

  const auto guide = db::Guide::find(database, mnemonic);
  SignatureHelp help{.argument = cursor.operand};
  for (const Reading& reading : signature_readings(view.module(), cursor, mnemonic)) {
    std::string label = forms::with_operands(mnemonic, reading.parameters);
    if (std::ranges::count(help.choices, label, &SignatureChoice::label) == 0)
      help.choices.push_back(signature_choice(std::move(label), reading.parameters, guide, mnemonic));
  }
  if (help.choices.empty()) {
    // The forms that have the most of the modifiers typed so far come first.
    std::vector<std::pair<std::ptrdiff_t, const forms::Form*>> ranked;
    for (const forms::Form& form : forms->second) {
      const auto is_known = [&](const std::string& word) {
        return std::ranges::any_of(form.slots, [&](const forms::Slot& slot) { return contains(slot.words, word); });
      };
      if (form.requirement.allows(view.module().platform))
        ranked.emplace_back(-std::ranges::count_if(words, is_known), &form);
    }
    std::ranges::sort(ranked);
    for (const auto& [rank, form] : ranked)
      help.choices.push_back(signature_choice(forms::synopsis(*form), form->parameters, guide, mnemonic));
  }
  return help.choices.empty() ? std::nullopt : std::optional(std::move(help));
}

}  // namespace clptx::lang::ptx
