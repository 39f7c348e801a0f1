#include "tests/languages/ptx/probes.h"

#include <fmt/core.h>

#include <set>

#include "model/forms/listing.h"
#include "model/forms/operand_size.h"

namespace clptx::lang::ptx {
namespace {

std::string register_for(std::string_view type, int number) {
  const forms::Type* const known = forms::form_tables().type(type);
  return fmt::format("{}_{}", known && !known->registers.empty() ? known->registers[0] : "b32", number);
}

class Matrix {
 public:
  Matrix() {
    arithmetic();
    comparisons();
    const Strings types = split(floats_ + integers_ + "tf32 e4m3x2 e5m2x2");
    for (const std::string& to : types) {
      for (const std::string& from : types) {
        const bool packs = to.ends_with("x2") && !from.ends_with("x2");
        add("cvt", to + "." + from, packs ? Strings{to, from, from} : Strings{to, from}, "relu satfinite");
      }
    }
  }

  Strings instructions;

 private:
  void add(const std::string& name, const std::string& types, const Strings& operand_types, const char* more = "") {
    Strings operands;
    for (const std::string& type : operand_types)
      operands.push_back(type == "pair" ? "pred_0|pred_1" : register_for(type, static_cast<int>(operands.size())));
    const std::string tail = fmt::format(".{} {};", types, join(operands, ", "));
    const Strings flags = split(std::string("ftz sat ") + more);
    for (const char* rounding :
         {"", ".rn", ".rz", ".rm", ".rp", ".rna", ".rni", ".rzi", ".rmi", ".rpi", ".approx", ".full"}) {
      for (unsigned chosen = 0; chosen < 1U << flags.size(); ++chosen) {
        std::string text = name + rounding;
        for (std::size_t i = 0; i < flags.size(); ++i) text += ((chosen >> i) & 1U) != 0 ? "." + flags[i] : "";
        instructions.push_back(text + tail);
      }
    }
  }

  void arithmetic() {
    for (const std::string& type : arithmetic_types_) {
      for (const std::string& name : split("abs cos ex2 lg2 neg rcp rsqrt sin sqrt tanh"))
        add(name, type, {type, type});
      for (const std::string& name : split("add copysign div mul sub")) add(name, type, Strings(3, type));
      for (const char* name : {"min", "max"}) add(name, type, Strings(3, type), "relu");
      add("fma", type, Strings(4, type), "relu");
      add("mad", type, Strings(4, type));
    }
    for (const std::string& type : split(integers_)) {
      const std::string wide = fmt::format("{}{}", type[0], std::min(2 * std::stoi(type.substr(1)), 64));
      for (const std::string& mode : split("lo hi wide")) {
        const std::string& result = mode == "wide" ? wide : type;
        add("mul." + mode, type, {result, type, type});
        add("mad." + mode, type, {result, type, type, result});
      }
    }
    for (const std::string& half : split("f16 bf16")) {
      for (const char* name : {"add", "sub"}) add(name, "f32." + half, {"f32", half, "f32"});
      add("fma", "f32." + half, {"f32", half, half, "f32"}, "relu");
    }
  }

  void comparisons() {
    for (const std::string& type : arithmetic_types_) {
      add("testp.finite", type, {"pred", type});
      add("setp.eq", type, {type.ends_with("f16x2") ? "pair" : "pred", type, type});
    }
    const Strings types = split(floats_ + integers_ + "b16 b32 b64");
    for (const std::string& to : types) {
      for (const std::string& from : types) {
        add("set.eq", to + "." + from, {to, from, from});
        add("slct", to + "." + from, {to, to, to, from});
      }
    }
  }

  std::string floats_ = "f16 f16x2 bf16 bf16x2 f32 f64 ";
  std::string integers_ = "u8 u16 u32 u64 s8 s16 s32 s64 ";
  Strings arithmetic_types_ = split(floats_ + integers_ + "f32x2 u16x2 s16x2 b16 b32 b64");
};

template <class Items>
const auto& pick(std::mt19937& random, const Items& items) {
  return items[random() % items.size()];
}

/// The words of a form, which may have been changed so that it does not read them.
struct Probe {
  const forms::Form* form;
  forms::Words words;
  /// Bit i: the i-th optional operand is written.
  unsigned optionals = 0;
  bool names_textures = false;

  [[nodiscard]] std::string mnemonic() const { return std::string(form->opcode) + join(forms::dotted(words), ""); }

  [[nodiscard]] forms::Reading reading() const {
    forms::Reading reading{.form = form};
    for (const std::string_view word : words) {
      const auto role = forms::form_tables().roles.find(word);
      reading.modifiers.push_back(
          {.word = std::string(word), .role = role == forms::form_tables().roles.end() ? "" : role->second});
    }
    return reading;
  }

  [[nodiscard]] std::string type_of(const forms::Parameter& parameter) const {
    forms::Words types = words;
    std::erase_if(types, [](std::string_view word) { return !forms::form_tables().type(word); });
    types.resize(3, "b32");
    if (parameter.type == "W") return fmt::format("b{}", std::min(64, forms::form_tables().type(types[0])->bits * 2));
    const std::string_view type = parameter.type.size() == 1 ? types[parameter.type[0] - 'T'] : parameter.type;
    const bool is_packed = parameter.allows(forms::Trait::matrix) && forms::form_tables().packed_types.contains(type);
    return std::string(is_packed ? "b32" : type);
  }

  [[nodiscard]] int lanes_of(forms::Parameter parameter) const {
    constexpr int kMostRegisters = 128;
    try {
      forms::resolve_size(parameter, reading());
    } catch (const std::exception&) {
      return 2;  // The change took away the word that gives the size.
    }
    return std::clamp(parameter.lanes, 1, kMostRegisters);
  }

  [[nodiscard]] std::string operand(const forms::Parameter& parameter) const {
    const bool is_address = parameter.shape == forms::Shape::address;
    if (!parameter.parts.empty())
      return (is_address ? "[" : "{") + join(operands(parameter.parts), ", ") + (is_address ? "]" : "}");
    if (is_address) return "[b64_8]";
    if (parameter.shape == forms::Shape::label) return "top";
    if (parameter.shape == forms::Shape::constant || (!parameter.ranges.empty() && parameter.type == "u16"))
      return std::to_string(parameter.ranges.empty() ? 8 : parameter.ranges.back().second);
    if (parameter.type.empty()) return "b64_7";
    if (names_textures && (parameter.type == "texref" || parameter.type == "surfref"))
      return fmt::format("a_{}", parameter.type);
    const std::string type = type_of(parameter);
    const int lanes = lanes_of(parameter);
    if (lanes == 1 && parameter.size.empty())
      return register_for(type, 0) + (parameter.allows(forms::Trait::paired) ? "|pred_1" : "");
    Strings elements;
    for (int lane = 0; lane < lanes; ++lane)
      elements.push_back(register_for(lane == 0 && parameter.allows(forms::Trait::layered) ? "u32" : type, lane));
    return "{" + join(elements, ", ") + "}";
  }

  [[nodiscard]] Strings operands(const std::vector<forms::Parameter>& parameters) const {
    Strings operands;
    unsigned chosen = optionals;
    for (const forms::Parameter& parameter : parameters) {
      if (!parameter.only_with.empty() && std::ranges::find_first_of(words, parameter.only_with) == words.end())
        continue;
      // ptxas miscounts the operands after a sampler, unless the module has texmode_independent.
      if (parameter.type == "samplerref") continue;
      if (!parameter.optional || std::exchange(chosen, chosen / 2) % 2 == 1) operands.push_back(operand(parameter));
    }
    return operands;
  }

  [[nodiscard]] Strings operands() const {
    Strings all = operands(form->parameters);
    // Another block's barrier returns no state.
    if (form->opcode == "mbarrier" && contains(words, "shared::cluster") &&
        form->parameters[0].allows(forms::Trait::sink))
      all[0] = "_";
    return all;
  }

  [[nodiscard]] std::string text(const Strings& operands) const {
    return mnemonic() + " " + join(operands, ", ") + ";";
  }
};

bool can_stand_alone(const forms::Form& form) {
  // ptxas fails inside itself if st.bulk has its size in a .b32 register.
  if (form.opcode == "st" && form.requirement.version == forms::IsaVersion{9, 0}) return false;
  // These need a declared function or list of targets.
  return form.opcode != "call" && form.opcode != "brx";
}

/// Null if the form does not read the probe.
std::optional<forms::Reading> reading_of(const Probe& probe) {
  for (forms::Reading& reading : forms::readings_of(probe.mnemonic())) {
    if (reading.form == probe.form) return std::move(reading);
  }
  return std::nullopt;
}

/// If the form has words that ptxas knows, and others that only the manual has, it keeps to the former.
Probe random_probe(std::mt19937& random, const forms::Form& form) {
  constexpr int kAttempts = 60;
  const forms::IsaVersion last = std::max(form.requirement.version, forms::form_tables().assembled);
  Probe probe{.form = &form, .optionals = static_cast<unsigned>(random())};
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    probe.words.clear();
    for (const forms::Slot& slot : form.slots) {
      if (!slot.optional || random() % 5 < 2) probe.words.push_back(pick(random, slot.words));
    }
    if (const auto reading = reading_of(probe); reading && reading->requirement.version <= last) break;
  }
  return probe;
}

void for_each_probe(const FormSampler& sampler, const auto& visit) {
  for (const auto& [opcode, forms] : forms::form_tables().forms) {
    for (const forms::Form& form : forms) {
      const std::string name = forms::synopsis(form);
      const auto is_chosen = [&](const std::string& family) { return name.starts_with(family); };
      if (!can_stand_alone(form) || !(sampler.families.empty() || std::ranges::any_of(sampler.families, is_chosen)))
        continue;
      for (std::size_t i = 0; i < sampler.per_form * (1 + form.slots.size() / 3); ++i) {
        Probe probe = random_probe(sampler.random, form);
        if (sampler.is_plain) probe = {.form = &form, .words = probe.words, .names_textures = true};
        visit(probe);
      }
    }
  }
}

Strings distinct_texts(const FormSampler& sampler, const auto& make) {
  std::set<std::string> instructions;
  for_each_probe(sampler, [&](const Probe& probe) { instructions.insert(make(probe)); });
  return {instructions.begin(), instructions.end()};
}

/// The words of the opcode's forms that have the same role as `word`.
forms::Words words_like(std::string_view word, const forms::Form& form) {
  const auto own =
      std::ranges::find_if(form.slots, [&](const forms::Slot& slot) { return contains(slot.words, word); });
  forms::Words words;
  for (const forms::Form& other : forms::forms_of(form.opcode)) {
    for (const forms::Slot& slot : other.slots) {
      if (slot.role == own->role) append(words, slot.words);
    }
  }
  return words;
}

}  // namespace

Strings rounding_matrix() { return Matrix().instructions; }

std::vector<FormSampler::Sample> FormSampler::samples() const {
  std::vector<Sample> found;
  std::set<std::string> seen;
  for_each_probe(*this, [&](const Probe& probe) {
    std::optional<forms::Reading> reading = reading_of(probe);
    std::string text = probe.text(probe.operands());
    if (reading && seen.insert(text).second) found.push_back({std::move(text), std::move(*reading)});
  });
  return found;
}

Strings FormSampler::instructions() const {
  Strings texts = distinct_texts(*this, [](const Probe& probe) { return probe.text(probe.operands()); });
  if (!families.empty()) return texts;
  for (const forms::SpecialRegister& special : forms::form_tables().special_registers) {
    texts.push_back(fmt::format("mov.{0} {0}_0, {1}{2}{3};", special.type, special.name, special.count > 0 ? "1" : "",
                                special.vector ? ".y" : ""));
  }
  return texts;
}

Strings FormSampler::modifier_mutants() const {
  const forms::Words common{"ftz", "sat", "rn",  "b16", "b32", "b64", "u8", "u16",
                            "u32", "u64", "s32", "s64", "f16", "f32", "f64"};
  return distinct_texts(*this, [&](Probe probe) {
    const std::vector<forms::Slot>& slots = pick(random, forms::forms_of(probe.form->opcode)).slots;
    const std::string_view word = pick(random, slots.empty() || random() % 4 == 0 ? common : pick(random, slots).words);
    forms::Words& words = probe.words;
    const auto place = [&](std::size_t size) { return words.begin() + static_cast<std::ptrdiff_t>(random() % size); };
    const auto change = words.empty() ? 0 : random() % 7;
    if (change == 0) {
      if (!contains(words, word)) words.insert(place(words.size() + 1), word);
    } else if (change == 1) {
      words.erase(place(words.size()));
    } else if (change == 2) {
      const auto first = place(words.size());
      std::iter_swap(first, place(words.size()));
    } else if (change == 3) {
      if (!contains(words, word)) *place(words.size()) = word;
    } else {
      std::string_view& old = *place(words.size());
      const std::string_view like = pick(random, words_like(old, *probe.form));
      if (forms::form_tables().type(like) || !contains(words, like)) old = like;
    }
    return probe.text(words.empty() ? Strings{} : probe.operands());
  });
}

Strings FormSampler::operand_mutants() const {
  const Strings others = split(
      "pred_2 b8_2 u8_2 b16_2 u16_2 s16_2 f16_2 b32_2 u32_2 s32_2 f32_2 b64_2 u64_2 s64_2 f64_2 1 1.5 0f3F800000 "
      "!pred_2 %tid.x in_global top [b64_2] {b32_2,b32_3} b32_2|pred_2");
  return distinct_texts(*this, [&](const Probe& probe) {
    Strings operands = probe.operands();
    const auto change = operands.empty() ? 0 : random() % 16;
    if (change == 0) {
      operands.emplace_back("b32_4");
    } else if (change == 1) {
      operands.pop_back();
    } else if (change == 2 && probe.form->parameters[0].access == forms::Access::write && probe.form->opcode != "cvt") {
      operands[0] = "_";
    } else {
      const std::string& other = pick(random, others);
      // After the first operand, a pair is a syntax error, which would end each run of ptxas.
      operands[has_text(other, "|") ? 0 : random() % operands.size()] = other;
    }
    return probe.text(operands);
  });
}

Strings FormSampler::brace_mutants() const {
  return distinct_texts(*this, [&](const Probe& probe) {
    Strings operands = probe.operands();
    if (operands.empty()) return probe.text(operands);
    std::string& operand = operands[random() % operands.size()];
    if (operand.find_first_of("[{|") == std::string::npos) operand = "{" + operand + "}";
    return probe.text(operands);
  });
}

Strings FormSampler::element_mutants() const {
  const Strings registers = split("b16_9 b32_9 f32_9 b64_9 f64_9");
  const Strings constants = split("0 1 2 3 4 5 16 48 b32_9");
  return distinct_texts(*this, [&](const Probe& probe) {
    std::string operands = join(probe.operands(), ", ");
    const Strings elements = split(operands, ", {}[]|");
    if (elements.empty()) return probe.text({});
    // Half of the time each operand is as likely as the next, however long its vector.
    const std::string element =
        random() % 2 == 0 ? pick(random, elements) : split(pick(random, probe.operands()), ", {}[]|")[0];
    std::vector<std::size_t> places;
    for (std::size_t at = 0; (at = operands.find(element, at)) != std::string::npos; ++at) {
      const std::size_t end = at + element.size();
      if ((at == 0 || !is_word_char(operands[at - 1])) && (end == operands.size() || !is_word_char(operands[end])))
        places.push_back(at);
    }
    const std::size_t at = pick(random, places);
    const std::string_view rest = std::string_view(operands).substr(at + element.size());
    const bool is_in_braces = rest.find('}') < rest.find('{');
    const auto change = is_in_braces ? random() % 4 : 2;
    if (change == 0 && rest.starts_with(", ")) {
      operands.erase(at, element.size() + 2);
    } else if (change <= 1) {
      operands.insert(at, element + ", ");
    } else {
      operands.replace(at, element.size(), pick(random, is_digit(element[0]) ? constants : registers));
    }
    return probe.text({operands});
  });
}

Strings FormSampler::address_mutants() const {
  constexpr std::string_view kUsual = "[b64_8]";
  Strings mutants;
  for (const std::string& instruction : instructions()) {
    for (std::size_t at = 0; (at = instruction.find(kUsual, at)) != std::string::npos; ++at) {
      for (const char* address : {"[b32_8]", "[16]", "[in_global]", "[in_shared+4]", "[in_const]"})
        mutants.push_back(std::string(instruction).replace(at, kUsual.size(), address));
    }
  }
  return mutants;
}

Strings call_matrix() {
  Strings declarations{
      ".reg .v2 .b32 X",          ".reg .v2 .f32 X",  ".reg .v2 .u16 X",          ".reg .f16x2 X",
      ".param .align 8 .b32 X",   ".param .b8 X[4]",  ".param .align 4 .b8 X[4]", ".param .align 4 .b8 X[8]",
      ".param .align 8 .b8 X[8]", ".param .f32 X[1]", ".param .u32 X[2]"};
  for (const std::string& type : split("b16 f16 b32 u32 s32 f32 b64 u64 f64")) {
    for (const char* space : {"reg", "param"}) declarations.push_back(fmt::format(".{} .{} X", space, type));
  }
  Strings calls;
  for (const std::string& declaration : declarations) {
    const std::string formal = replace_all(declaration, "X", "_");
    const auto add = [&](std::string_view before, std::string_view passed) {
      calls.push_back(fmt::format("{{ {} p: .callprototype _ ({}); call b64_0, ({}), p; }}", before, formal, passed));
      calls.push_back(
          fmt::format("{{ {} p: .callprototype ({}) _ (); call ({}), b64_0, p; }}", before, formal, passed));
    };
    for (const std::string& actual : declarations) add(actual + ";", "X");
    for (const char* passed : {"1", "in_global", "%laneid"}) add("", passed);
  }
  return calls;
}

}  // namespace clptx::lang::ptx
