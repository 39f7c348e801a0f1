#include "model/forms/match.h"

#include <fmt/core.h>

#include "model/forms/operand_size.h"
#include "model/forms/slot_assignment.h"

namespace clptx::forms {
namespace {

std::string_view resolved_type(std::string_view type, const Words& types) {
  if (type.size() != 1) return type;
  const Type* const written = form_tables().type(types.at(type == "W" ? 0 : type[0] - 'T'));
  if (type != "W") return written->name;
  return form_tables().type(fmt::format("{}{}", written->name[0], written->bits * 2))->name;
}

std::vector<Parameter> resolved(const std::vector<Parameter>& parameters, const Reading& reading, const Words& words) {
  const FormTables& tables = form_tables();
  std::vector<Parameter> present;
  for (const Parameter& general : parameters) {
    if (!general.only_with.empty() && !applies({.all = {general.only_with}}, words)) continue;
    Parameter& parameter = present.emplace_back(general);
    parameter.only_with.clear();
    parameter.type = resolved_type(parameter.type, reading.words(kTypeRole));
    if (const auto packed = tables.packed_types.find(parameter.type);
        packed != tables.packed_types.end() && parameter.allows(Trait::matrix))
      parameter.type = packed->second;
    parameter.resolved = tables.type(parameter.type);
    parameter.parts = resolved(general.parts, reading, words);
    resolve_size(parameter, reading);
  }
  return present;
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

Reading read_as(const Form& form, const SplitMnemonic& written) {
  const SlotAssignment fit(form, written);
  Reading reading{.form = &form, .requirement = requirement_with(form, written.words)};
  for (std::size_t i = 0; i < written.words.size(); ++i) {
    reading.modifiers.push_back(
        {.word = std::string(written.words[i]), .role = form.slots.at(fit.slots[i]).role, .offset = written.offset(i)});
  }
  reading.parameters = resolved(form.parameters, reading, written.words);
  return reading;
}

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
  const auto is_usable = [&](const Reading& reading) { return !platform_fault(mnemonic, reading, platform); };
  if (std::ranges::any_of(result.readings, is_usable)) return result;
  std::vector<Reading> unlisted = unlisted_readings(written, platform);
  if (std::ranges::any_of(unlisted, is_usable)) return {.readings = std::move(unlisted)};
  if (result.readings.empty()) result.readings = std::move(unlisted);
  if (result.readings.empty()) return {.fault = explain(written)};
  result.fault = platform_fault(mnemonic, result.readings[0], platform);
  return result;
}

std::string needs_text(const Requirement& requirement) {
  const FormTables& tables = form_tables();
  const std::vector<Target>& targets = requirement.targets;
  std::string text = targets.empty() ? "any target" : requirement.targets_text();
  if (targets.size() == 1 && targets[0].suffix == 0) text += " or later";
  if (std::ranges::count(targets, 'f', &Target::suffix) > 0) text += " (or a later one of the same family)";
  IsaVersion version = requirement.version;
  // A family's first member is its `a` target.
  if (!targets.empty())
    version = std::max(version, tables.targets.at({targets[0].number, targets[0].suffix == 0 ? '\0' : 'a'}));
  text += fmt::format(", and PTX ISA {}.", version.text());
  return requirement.version > tables.assembled ? text + " This is from the manual; no assembler has checked it."
                                                : text;
}

std::string needs_text(const Reading& reading) {
  const Requirement& usual = reading.requirement;
  Words words;
  for (const Modifier& modifier : reading.modifiers) words.emplace_back(modifier.word);
  if (usual.targets.empty()) return needs_text(usual);
  const Condition* const exception = violated_condition(*reading.form, words, {usual.targets[0], usual.version});
  if (!exception) return needs_text(usual);
  Requirement on_first = usual;
  on_first.add(exception->requirement);
  return fmt::format("{} After {}, PTX ISA {} will do.", needs_text(on_first), usual.targets[0].text(),
                     usual.version.text());
}

std::vector<Reading> readings_of(std::string_view mnemonic) { return listed_readings(SplitMnemonic(mnemonic)); }

}  // namespace clptx::forms
