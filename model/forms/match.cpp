#include "model/forms/match.h"

#include <fmt/core.h>

#include "model/forms/slot_assignment.h"

namespace clptx::forms {
namespace {

std::string_view resolved_type(std::string_view type, const Words& types) {
  if (type.size() != 1) return type;
  const Type* const written = form_tables().type(types.at(type == "W" ? 0 : type[0] - 'T'));
  if (type != "W") return written->name;
  return form_tables().type(fmt::format("{}{}", written->name[0], written->bits * 2))->name;
}

Reading read_as(const Form& form, const SplitMnemonic& written) {
  const SlotAssignment fit(form, written);
  Reading reading{.form = &form, .requirement = form.requirement};
  for (std::size_t i = 0; i < written.words.size(); ++i) {
    std::string_view role = written.is_type(i) ? kTypeRole : "";
    if (fit.slots[i] != SlotAssignment::kUnmatched) role = form.slots[fit.slots[i]].role;
    reading.modifiers.push_back({.word = std::string(written.words[i]), .role = role, .offset = written.offset(i)});
  }
  for (const Condition& condition : form.conditions) {
    if (!condition.only_on && applies(condition, written.words)) reading.requirement.add(condition.requirement);
  }
  const Words types = reading.words(kTypeRole);
  const Words vector = reading.words(kVectorRole);
  for (Parameter parameter : form.parameters) {
    if (!parameter.only_with.empty() && !applies({.all = {parameter.only_with}}, written.words)) continue;
    parameter.only_with.clear();
    parameter.type = resolved_type(parameter.type, types);
    parameter.resolved = form_tables().type(parameter.type);
    if (parameter.lanes == 0 && !vector.empty()) parameter.lanes = vector[0].back() - '0';
    parameter.lanes = std::max(parameter.lanes, 1);
    reading.parameters.push_back(std::move(parameter));
  }
  return reading;
}

std::vector<Reading> listed_readings(const SplitMnemonic& written) {
  std::vector<Reading> readings;
  for (const Form& form : forms_of(written.opcode)) {
    if (is_legal(form, written)) readings.push_back(read_as(form, written));
  }
  return readings;
}

std::vector<Reading> unlisted_readings(const SplitMnemonic& written, const Platform& platform) {
  const auto unlisted = form_tables().unlisted_forms.find(written.opcode);
  if (unlisted == form_tables().unlisted_forms.end()) return {};
  std::vector<Reading> readings;
  for (const Form& form : unlisted->second) {
    // A form of an early version counts only if the code says that it is that old.
    if (form.withdrawn && (!platform.version || is_withdrawn(form, platform))) continue;
    if (is_legal(form, written, {.version = form.withdrawn ? platform.version : std::nullopt}))
      readings.push_back(read_as(form, written));
  }
  return readings;
}

/// The word to blame for what the platform lacks, or the number of words.
std::size_t too_new_word(const SplitMnemonic& written, const Form& form, const Platform& platform) {
  const Words& words = written.words;
  if (const Condition* condition = violated_condition(form, words, platform); condition && !condition->all.empty())
    return std::ranges::find_first_of(words, condition->all[0]) - words.begin();
  std::vector<bool> known(words.size());
  for (const Form& other : forms_of(written.opcode)) {
    if (!is_available(other, platform)) continue;
    for (std::size_t i = 0; i < words.size(); ++i) known[i] = known[i] || other.has_slot_for(words[i]);
  }
  if (!contains(known, true)) return words.size();
  return std::ranges::find(known, false) - known.begin();
}

/// Its successor has one more modifier, as shfl.sync has.
Fault withdrawn_fault(const SplitMnemonic& written, const Requirement& since, const Platform& platform) {
  Fault fault = written.fault(FaultKind::target, written.words.size(),
                              fmt::format("{} was removed in PTX ISA {} for {} and later", written.text(),
                                          since.version.text(), since.targets_text()));
  for (const Form& form : forms_of(written.opcode)) {
    const SlotAssignment fit(form, written);
    if (!fit.missing || !is_available(form, platform)) continue;
    const std::string successor = written.text().insert(written.opcode.size(), dotted(fit.missing->words)[0]);
    if (!is_legal(form, SplitMnemonic(successor))) continue;
    fault.message += "; use " + successor;
    fault.repairs.push_back({.mnemonic = successor});
  }
  return fault;
}

}  // namespace

bool Reading::has(std::string_view word) const { return std::ranges::count(modifiers, word, &Modifier::word) > 0; }

Words Reading::words(std::string_view role) const {
  Words words;
  for (const Modifier& modifier : modifiers) {
    if (modifier.role == role) words.emplace_back(modifier.word);
  }
  return words;
}

std::optional<Fault> platform_fault(std::string_view mnemonic, const Reading& reading, const Platform& platform) {
  const Form& form = *reading.form;
  const SplitMnemonic written(mnemonic);
  if (form.withdrawn && is_withdrawn(form, platform)) return withdrawn_fault(written, *form.withdrawn, platform);
  Requirement needed = reading.requirement;
  if (const Condition* condition = violated_condition(form, written.words, platform))
    needed.add(condition->requirement);
  if (needed.allows(platform)) return std::nullopt;
  const bool target_will_do = !platform.target || needed.allows(*platform.target);
  Fault fault =
      written.fault(target_will_do ? FaultKind::version : FaultKind::target, too_new_word(written, form, platform),
                    fmt::format("{} needs {}", mnemonic, needed.shortfall(platform)));
  fault.needed = std::move(needed);
  return fault;
}

Match match(std::string_view mnemonic, const Platform& platform) {
  const SplitMnemonic written(mnemonic);
  Match result{.readings = listed_readings(written)};
  if (result.readings.empty()) result.readings = unlisted_readings(written, platform);
  if (result.readings.empty()) return {.fault = explain(written)};
  if (std::ranges::all_of(result.readings, [&](const Reading& reading) {
        return platform_fault(mnemonic, reading, platform).has_value();
      }))
    result.fault = platform_fault(mnemonic, result.readings[0], platform);
  return result;
}

std::vector<Reading> readings_of(std::string_view mnemonic) { return listed_readings(SplitMnemonic(mnemonic)); }

}  // namespace clptx::forms
