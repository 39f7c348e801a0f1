#include "device/run/intrinsic.h"

#include "model/forms/notation.h"

extern "C" const char clptx_cuda_definitions_begin[];

namespace clptx::run {
namespace {

/// The right side of the first line whose left side starts with `kind` and is wanted.
std::optional<std::string> find_definition(std::string_view kind, const auto& is_wanted) {
  for (std::string_view line : split_lines(clptx_cuda_definitions_begin)) {
    if (forms::take_until(line, " ") != kind) continue;
    if (is_wanted(forms::take_until(line, " = "))) return std::string(line);
  }
  return std::nullopt;
}

std::string definition_of(std::string_view kind, const std::string& name) {
  return find_definition(kind, [&](std::string_view names) { return contains(split(names, "|"), name); }).value_or("");
}

/// What the pattern's star stands for in the name.
std::optional<std::string> star_in(std::string_view pattern, std::string_view name) {
  if (!has_text(pattern, "*")) return pattern == name ? std::optional("") : std::nullopt;
  if (!forms::take_prefix(name, forms::take_until(pattern, "*")) || !name.ends_with(pattern)) return std::nullopt;
  return std::string(name.substr(0, name.size() - pattern.size()));
}

std::string with_words(std::string text, const Strings& words) {
  for (const std::string variable : {"$h", "$f", "$r"}) {
    const Strings values = split(definition_of("variable", variable));
    const auto found = std::ranges::find_first_of(words, values);
    if (found != words.end()) text = replace_all(text, variable, *found);
  }
  return text;
}

/// Runs definitions for one call.
class DefinitionRunner {
 public:
  DefinitionRunner(PtxMachine& machine, Strings words, std::optional<LiteralInstruction>& last)
      : machine_(machine), words_(std::move(words)), last_(last) {}

  /// Gives nothing if the name has no definition.
  std::optional<Bits> call(const std::string& name, const std::vector<Bits>& arguments) {
    std::optional<std::string> star;
    const auto body = find_definition("define", [&](std::string_view head) {
      for (const std::string& pattern : split(forms::take_until(head, " "), "|")) {
        if (!star) star = star_in(pattern, name);
      }
      if (!std::ranges::all_of(split(head), [&](const std::string& choices) { return has_word(split(choices, "|")); }))
        star.reset();
      return star.has_value();
    });
    if (!body) return std::nullopt;
    return value_of(with_words(replace_all(*body, "*", star.value_or("")), words_), arguments);
  }

  Bits run(const std::string& mnemonic, const std::vector<Bits>& arguments) {
    LiteralInstruction instruction = read_instruction(mnemonic, Strings(arguments.size(), "0x0"), {});
    auto next = arguments.begin();
    for (std::size_t i = 0; i < instruction.values.size(); ++i) {
      if (!instruction.registers[i].is_result)
        instruction.values[i] = numbers::low_bits(*next++, instruction.registers[i].bits);
    }
    return last_.emplace(machine_.execute(std::move(instruction))).values.front();
  }

 private:
  [[nodiscard]] bool has_word(const Strings& choices) const {
    return std::ranges::find_first_of(words_, choices) != words_.end();
  }

  Bits value_of(const std::string& text, const std::vector<Bits>& parameters) {
    const std::optional<CallText> parsed = CallText::parse(text);
    if (!parsed) return is_digit(text[0]) ? std::stoull(text, nullptr, 0) : parameters.at(text[0] - 'a');
    std::vector<Bits> arguments;
    for (const std::string& argument : parsed->arguments) arguments.push_back(value_of(argument, parameters));
    const std::optional<Bits> defined = has_text(parsed->name, ".") ? std::nullopt : call(parsed->name, arguments);
    return defined ? *defined : run(parsed->name, arguments);
  }

  PtxMachine& machine_;
  Strings words_;
  std::optional<LiteralInstruction>& last_;
};

}  // namespace

std::optional<CallText> CallText::parse(std::string_view text) {
  const std::size_t open = text.find_first_of("({");
  if (open == std::string_view::npos || text.back() != (text[open] == '(' ? ')' : '}')) return std::nullopt;
  CallText call{.name = std::string(trim(text.substr(0, open)))};
  std::size_t start = open + 1;
  int depth = 0;
  for (std::size_t at = start; at < text.size() && depth >= 0; ++at) {
    const bool is_last = at + 1 == text.size();
    if (depth == 0 && (text[at] == ',' || is_last)) {
      const std::string_view argument = trim(text.substr(start, at - start));
      if (!argument.empty() || !is_last || !call.arguments.empty()) call.arguments.emplace_back(argument);
      if (is_last) return call;
      start = at + 1;
    }
    if (text[at] == '(' || text[at] == '{') ++depth;
    if (text[at] == ')' || text[at] == '}') --depth;
  }
  return std::nullopt;
}

std::string enumerator_word(const std::string& name) { return definition_of("enumerator", name); }

bool Intrinsic::takes_its_words() const {
  return std::ranges::equal(words, std::span(signature().parameters).last(words.size()),
                            [](const std::string& word, const db::Parameter& parameter) {
                              return contains(split(definition_of("enumeration", parameter.type)), word);
                            });
}

std::optional<NumberType> Intrinsic::number_type(const std::string& c_type) const {
  Strings formats = words;
  // The conversions of scale factors have no parameter for their format.
  formats.emplace_back("ue8m0");
  std::optional<NumberType> type = ptx_number_type(with_words(definition_of("type", c_type), formats));
  if (type) type->name = c_type;
  return type;
}

Bits Intrinsic::call(PtxMachine& machine, const std::vector<Bits>& arguments,
                     std::optional<LiteralInstruction>& last) const {
  const std::string name(db::unqualified(symbol->name));
  Strings all_words = words;
  if (!signature().parameters.empty())
    append(all_words, split(definition_of("type", signature().parameters.front().type), "x"));
  DefinitionRunner runner(machine, all_words, last);
  if (const std::optional<Bits> result = runner.call(name, arguments)) return *result;

  // A page names what each overload compiles to, in their order, and has a remark unless that is all of it.
  std::vector<db::Fact> facts = symbol->facts;
  std::erase_if(facts, [](const db::Fact& fact) { return fact.get("ptx").empty(); });
  const db::Fact fact = facts.size() == symbol->overloads.size() ? facts[overload] : db::Fact();
  const Strings modifiers = split(fact.get("ptx"), ". ");
  if (contains(modifiers, "sync")) throw Error("{} needs other threads; put it in a kernel", name);
  if (!modifiers.empty() && fact.remark.empty()) return runner.run(fact.get("ptx"), arguments);
  if (contains(modifiers, "approx"))
    throw Error("the result of {} is not defined exactly, since it rests on an approximation", name);
  throw Error("clptx has no definition of {}, which is a long sequence of instructions", name);
}

}  // namespace clptx::run
