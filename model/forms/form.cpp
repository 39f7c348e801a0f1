#include "model/forms/form.h"

#include <fmt/core.h>

#include <charconv>
#include "model/forms/misspelling.h"

extern "C" const char clptx_form_tables_begin[], clptx_form_tables_end[];

namespace clptx::forms {
namespace {

/// Reads digits and nothing else.
std::optional<int> whole_number(std::string_view text) {
  int number = 0;
  if (text.empty() || !is_digit(text[0])) return std::nullopt;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

int sum_of_numbers(std::string_view word) {
  int sum = 0;
  for (const std::string& digits : split(word, "abcdefghijklmnopqrstuvwxyz:_")) sum += whole_number(digits).value_or(0);
  return sum;
}

int current_number(const Target& target) {
  const auto& renamed = form_tables().renamed;
  const auto found = renamed.find(target.number);
  return found == renamed.end() ? target.number : found->second;
}

}  // namespace

std::optional<IsaVersion> IsaVersion::parse(std::string_view text) {
  const std::size_t dot = text.find('.');
  if (dot == std::string_view::npos) return std::nullopt;
  const std::optional<int> first = whole_number(text.substr(0, dot));
  const std::optional<int> second = whole_number(text.substr(dot + 1));
  if (!first || !second) return std::nullopt;
  return IsaVersion{*first, *second};
}

std::string IsaVersion::text() const { return fmt::format("{}.{}", major, minor); }

std::optional<Target> Target::parse(std::string_view text) {
  if (!text.starts_with("sm_") && !text.starts_with("compute_")) return std::nullopt;
  text.remove_prefix(text.find('_') + 1);
  const char letter = text.ends_with('a') || text.ends_with('f') ? text.back() : '\0';
  if (letter != 0) text.remove_suffix(1);
  const std::optional<int> digits = whole_number(text);
  if (!digits) return std::nullopt;
  return Target{.number = *digits, .suffix = letter};
}

std::string Target::text() const { return fmt::format("sm_{}{}", number, std::string(suffix == 0 ? 0 : 1, suffix)); }

bool Target::includes(const Target& needed) const {
  if (needed.suffix == 0) return number >= needed.number;
  const int mine = current_number(*this);
  if (needed.suffix == 'a') return suffix == 'a' && mine == needed.number;
  return suffix != 0 && mine / 10 == needed.number / 10 && mine >= needed.number;
}

bool Requirement::allows(const Target& target) const {
  return targets.empty() || std::ranges::any_of(targets, [&](const Target& one) { return target.includes(one); });
}

bool Requirement::allows(const Platform& platform) const {
  return (!platform.target || allows(*platform.target)) && (!platform.version || *platform.version >= version);
}

void Requirement::add(const Requirement& other) {
  version = std::max(version, other.version);
  std::vector<Target> common;
  for (const Target& target : targets) {
    if (other.allows(target)) common.push_back(target);
  }
  for (const Target& target : other.targets) {
    if (allows(target)) add_once(common, target);
  }
  targets = std::move(common);
}

std::string Requirement::targets_text() const {
  Strings names;
  for (const Target& target : targets) {
    // A family's feature is in the `a` target too, which may be the older of the two.
    if (target.suffix == 'f') names.push_back(Target{.number = target.number, .suffix = 'a'}.text());
    names.push_back(target.text());
  }
  return join_prose(names, "or");
}

std::string Requirement::shortfall(const Platform& platform) const {
  Strings needs;
  Strings has;
  if (platform.target && !allows(*platform.target)) {
    needs.push_back(targets_text() + (targets[0].suffix == 0 ? " or later" : ""));
    has.push_back("the target is " + platform.target->text());
  }
  if (platform.version && *platform.version < version) {
    needs.push_back("PTX ISA " + version.text());
    has.push_back("the version is " + platform.version->text());
  }
  return fmt::format("{}, but {}", join(needs, " and "), join(has, " and "));
}

bool Parameter::allows(Trait trait) const { return contains(traits, trait); }

bool Form::has_slot_for(std::string_view word) const {
  return std::ranges::any_of(slots, [&](const Slot& slot) { return contains(slot.words, word); });
}

Words Form::among_slots(Words words) const {
  std::erase_if(words, [this](std::string_view word) { return !has_slot_for(word); });
  return words;
}

const Type* FormTables::type(std::string_view name) const {
  const auto found = types.find(name);
  return found == types.end() ? nullptr : &found->second;
}

const SpecialRegister* FormTables::special_register(std::string_view name) const {
  for (const SpecialRegister& special : special_registers) {
    if (!name.starts_with(special.name)) continue;
    const std::string_view rest = name.substr(special.name.size());
    if (special.count == 0 ? rest.empty() : whole_number(rest).value_or(special.count) < special.count) return &special;
  }
  return nullptr;
}

bool FormTables::is_later(const Target& target) const {
  // New numbers have come between others since sm_100. Beyond the upper bound is __CUDA_ARCH__'s way to write sm_30.
  constexpr int kLastSettled = 100;
  constexpr int kBeyondAny = 300;
  return target.number > kLastSettled && target.number < kBeyondAny && !targets.contains(target);
}

const FormTables& form_tables() {
  static const FormTables tables = read_form_tables({clptx_form_tables_begin, clptx_form_tables_end});
  return tables;
}

std::span<const Form> forms_of(std::string_view opcode) {
  const auto found = form_tables().forms.find(opcode);
  if (found == form_tables().forms.end()) return {};
  return found->second;
}

Strings dotted(const Words& words) {
  Strings pieces;
  for (const std::string_view word : words) pieces.push_back(std::string(".").append(word));
  return pieces;
}

Strings dotted_briefly(const Words& words) {
  constexpr std::size_t kLongestRun = 12;
  const Strings all = dotted(words);
  const auto step = [&](std::size_t i) { return sum_of_numbers(words[i]) - sum_of_numbers(words[i - 1]); };
  Strings pieces;
  for (std::size_t begin = 0; begin < words.size();) {
    std::size_t end = begin + 1;
    while (end < words.size() && without_numbers(words[end]) == without_numbers(words[begin]) &&
           step(end) == step(begin + 1))
      ++end;
    const bool is_long = end - begin > kLongestRun;
    append(pieces, is_long ? Strings{all[begin], all[begin + 1], "…", all[end - 1]} : Strings{all[begin]});
    begin = is_long ? end : begin + 1;
  }
  return pieces;
}

}  // namespace clptx::forms
