#include "tests/languages/ptx/probes.h"

#include <fmt/core.h>

#include <set>

#include "model/forms/match.h"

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

struct Probe {
  const forms::Form* form;
  forms::Words words;

  [[nodiscard]] std::string mnemonic() const {
    std::string text(form->opcode);
    for (const std::string_view word : words) text.append(".").append(word);
    return text;
  }

  [[nodiscard]] std::string type_of(const forms::Parameter& parameter) const {
    forms::Words types = words;
    std::erase_if(types, [](std::string_view word) { return !forms::form_tables().type(word); });
    types.resize(3, "b32");
    if (parameter.type == "W") return fmt::format("b{}", std::min(64, forms::form_tables().type(types[0])->bits * 2));
    return std::string(parameter.type.size() == 1 ? types[parameter.type[0] - 'T'] : parameter.type);
  }

  [[nodiscard]] std::string operand(const forms::Parameter& parameter) const {
    if (parameter.shape == forms::Shape::address) return "[b64_8]";
    if (parameter.shape == forms::Shape::label) return "top";
    if (parameter.shape == forms::Shape::constant)
      return std::to_string(parameter.ranges.empty() ? 8 : parameter.ranges[0].first);
    int lanes = parameter.lanes;
    for (const std::string_view word : words) {
      if (parameter.lanes == 0 && (word == "v2" || word == "v4" || word == "v8")) lanes = word[1] - '0';
    }
    const std::string type = type_of(parameter);
    if (lanes == 0 || !parameter.allows(forms::Trait::braces))
      return register_for(type, 0) + (parameter.allows(forms::Trait::paired) ? "|pred_1" : "");
    Strings elements;
    for (int lane = 0; lane < lanes; ++lane) elements.push_back(register_for(type, lane));
    return "{" + join(elements, ", ") + "}";
  }

  [[nodiscard]] Strings operands() const {
    Strings operands;
    for (const forms::Parameter& parameter : form->parameters) {
      const bool wanted =
          parameter.only_with.empty() || std::ranges::find_first_of(words, parameter.only_with) != words.end();
      if (wanted && !parameter.optional) operands.push_back(operand(parameter));
    }
    // Another block's barrier returns no state.
    if (form->opcode == "mbarrier" && contains(words, "shared::cluster") &&
        form->parameters[0].allows(forms::Trait::sink))
      operands[0] = "_";
    return operands;
  }

  [[nodiscard]] std::string text(const Strings& operands) const {
    return mnemonic() + " " + join(operands, ", ") + ";";
  }
};

bool is_modelled(const forms::Form& form) {
  const bool has_unchecked = std::ranges::any_of(form.parameters, [](const forms::Parameter& parameter) {
    return parameter.shape == forms::Shape::any && !parameter.optional;
  });
  // ptxas fails inside itself if st.bulk has its size in a .b32 register.
  if (form.opcode == "st" && form.requirement.version == forms::IsaVersion{9, 0}) return false;
  // brx needs a declared list of targets.
  return !form.open_modifiers && !form.open_operands && !has_unchecked && form.opcode != "brx";
}

Probe random_probe(std::mt19937& random, const forms::Form& form) {
  Probe probe{&form};
  for (int attempt = 0; attempt < 20 && (attempt == 0 || forms::readings_of(probe.mnemonic()).empty()); ++attempt) {
    probe.words.clear();
    for (const forms::Slot& slot : form.slots) {
      if (!slot.optional || random() % 5 < 2) probe.words.push_back(pick(random, slot.words));
    }
  }
  return probe;
}

/// Forms with more slots get more probes.
Strings for_each_probe(std::mt19937& random, int per_form, const auto& make) {
  std::set<std::string> instructions;
  for (const auto& [opcode, forms] : forms::form_tables().forms) {
    for (const forms::Form& form : forms) {
      const std::size_t count = is_modelled(form) ? per_form * (1 + form.slots.size() / 3) : 0;
      for (std::size_t i = 0; i < count; ++i) instructions.insert(make(random_probe(random, form), forms));
    }
  }
  return {instructions.begin(), instructions.end()};
}

}  // namespace

Strings rounding_matrix() { return Matrix().instructions; }

Strings table_instructions(std::mt19937& random, int per_form) {
  Strings instructions =
      for_each_probe(random, per_form, [](const Probe& probe, const auto&) { return probe.text(probe.operands()); });
  for (const forms::SpecialRegister& special : forms::form_tables().special_registers) {
    instructions.push_back(fmt::format("mov.{0} {0}_0, {1}{2}{3};", special.type, special.name,
                                       special.count > 0 ? "1" : "", special.vector ? ".y" : ""));
  }
  return instructions;
}

Strings modifier_mutants(std::mt19937& random, int per_form) {
  const forms::Words common{"ftz", "sat", "rn",  "b16", "b32", "b64", "u8", "u16",
                            "u32", "u64", "s32", "s64", "f16", "f32", "f64"};
  return for_each_probe(random, per_form, [&](Probe probe, const std::vector<forms::Form>& forms) {
    const std::vector<forms::Slot>& slots = pick(random, forms).slots;
    const std::string_view word = pick(random, slots.empty() || random() % 4 == 0 ? common : pick(random, slots).words);
    forms::Words& words = probe.words;
    const auto place = [&](std::size_t size) { return words.begin() + static_cast<std::ptrdiff_t>(random() % size); };
    const auto change = words.empty() ? 0 : random() % 5;
    if (change == 0) {
      if (!contains(words, word)) words.insert(place(words.size() + 1), word);
    } else if (change == 1) {
      words.erase(place(words.size()));
    } else if (change == 2) {
      const auto first = place(words.size());
      std::iter_swap(first, place(words.size()));
    } else if (!contains(words, word)) {
      *place(words.size()) = word;
    }
    return probe.text(words.empty() ? Strings{} : probe.operands());
  });
}

Strings operand_mutants(std::mt19937& random, int per_form) {
  const Strings others = split(
      "pred_2 b8_2 u8_2 b16_2 u16_2 s16_2 f16_2 b32_2 u32_2 s32_2 f32_2 b64_2 u64_2 s64_2 f64_2 1 1.5 0f3F800000 "
      "!pred_2 %tid.x in_global top [b64_2] {b32_2,b32_3} b32_2|pred_2");
  return for_each_probe(random, per_form, [&](const Probe& probe, const auto&) {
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

Strings address_mutants(std::mt19937& random, int per_form) {
  constexpr std::string_view kUsual = "[b64_8]";
  Strings mutants;
  for (const std::string& instruction : table_instructions(random, per_form)) {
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
