#include "docgen/article/generic_signatures.h"

#include <fmt/core.h>

#include <functional>
#include <map>

#include "docgen/article/availability.h"
#include "model/numbers/types.h"

namespace clptx::article {
namespace {

using db::Signature;

constexpr std::string_view kAtomicPrefix = "atomic_";

struct Line {
  Signature signature;
  Strings notes;
};

/// A line with something replaced by a placeholder, and what was replaced.
struct Abstraction {
  Signature pattern;
  std::string value;
};

struct Generaliser {
  std::function<std::vector<Abstraction>(const Signature&)> abstract;
  /// Finishes a line that stands for all of the values.
  std::function<void(Line&, const Strings& values)> explain;
  std::size_t fewest_values;
};

/// Rewrites the word that each type is built on.
Signature rewrite(Signature signature, bool with_result, const std::function<std::string(const std::string&)>& change) {
  const auto apply = [&](std::string& type) {
    const std::string_view base = numbers::base_type(type);
    type.replace(base.data() - type.data(), base.size(), change(std::string(base)));
  };
  if (with_result) apply(signature.result);
  for (db::Parameter& parameter : signature.parameters) apply(parameter.type);
  return signature;
}

/// Splits "float4" or "floatn" into the element and the rest; the element is empty for other types.
std::pair<std::string, std::string> element_and_width(const std::string& word) {
  const std::size_t end =
      word.ends_with('n') || word.ends_with('m') ? word.size() - 1 : word.find_first_of("0123456789");
  const std::string element = word.substr(0, end);
  const std::string width = word.substr(element.size());
  if (!numbers::parse_value_type(element) || (width.size() > 1 && !numbers::parse_value_type(word))) return {};
  return {element, width};
}

/// With `inputs_only`, the result and the last parameter keep their width, which suits shuffle's two widths.
Generaliser width_generaliser(const std::string& letter, bool inputs_only) {
  const auto abstract = [=](const Signature& signature) {
    std::vector<Abstraction> found;
    if (inputs_only && signature.parameters.size() < 2) return found;
    for (const int number : numbers::kVectorWidths) {
      const std::string width = std::to_string(number);
      Signature pattern = rewrite(signature, !inputs_only, [&](const std::string& word) {
        const auto [element, own] = element_and_width(word);
        return own == width ? element + letter : word;
      });
      if (inputs_only) pattern.parameters.back() = signature.parameters.back();
      const bool has_two_widths = !inputs_only || !element_and_width(signature.result).second.empty();
      if (pattern != signature && has_two_widths) found.push_back({.pattern = std::move(pattern), .value = width});
    }
    return found;
  };
  const auto explain = [letter](Line& line, const Strings& widths) {
    if (widths.size() < numbers::kVectorWidths.size())
      line.notes.push_back(fmt::format("{} = {}", letter, join(widths, ", ")));
  };
  return {.abstract = abstract, .explain = explain, .fewest_values = 3};
}

/// Turns a qualifier, such as the address space, into a list of choices.
Generaliser qualifier_generaliser(const Strings& qualifiers) {
  const auto abstract = [qualifiers](const Signature& signature) {
    std::vector<Abstraction> found;
    for (std::size_t i = 0; i < signature.parameters.size(); ++i) {
      for (const std::string& word : split(signature.parameters[i].type)) {
        if (!contains(qualifiers, word)) continue;
        Signature pattern = signature;
        pattern.parameters[i].type = replace_all(pattern.parameters[i].type, word, "@");
        found.push_back({.pattern = std::move(pattern), .value = word});
      }
    }
    return found;
  };
  const auto explain = [](Line& line, const Strings& values) {
    for (db::Parameter& parameter : line.signature.parameters)
      parameter.type = replace_all(parameter.type, "@", join(values, "|"));
  };
  return {.abstract = abstract, .explain = explain, .fewest_values = 2};
}

/// One way to write a signature in terms of `scalar`.
struct Generic {
  bool with_result = true;
  /// "ugentype" or "igentype" stands for the integer type of the same size, in the result or the last parameter.
  std::optional<numbers::ScalarType::Kind> twin;
  bool twin_in_result = false;
};

Signature generic_pattern(const Signature& signature, const numbers::ScalarType& scalar, const Generic& way) {
  const auto replacing = [](std::string_view element, const std::string& placeholder) {
    return [element, placeholder](const std::string& word) {
      if (word.starts_with(kAtomicPrefix) && word.substr(kAtomicPrefix.size()) == element)
        return std::string(kAtomicPrefix) + placeholder;
      const auto [own, width] = element_and_width(word);
      return own == element ? placeholder + width : word;
    };
  };
  Signature pattern = signature;
  if (way.twin) {
    const std::string& place = way.twin_in_result ? signature.result : signature.parameters.back().type;
    if (!has_text(place, numbers::integer_like(scalar, *way.twin).name)) return signature;
    const std::string placeholder = way.twin == numbers::ScalarType::Kind::unsigned_integer ? "ugentype" : "igentype";
    const Signature twinned =
        rewrite(signature, true, replacing(numbers::integer_like(scalar, *way.twin).name, placeholder));
    if (way.twin_in_result) pattern.result = twinned.result;
    if (!way.twin_in_result) pattern.parameters.back() = twinned.parameters.back();
    if (pattern == signature) return signature;
  }
  const Signature generic = rewrite(pattern, way.with_result, replacing(scalar.name, "gentype"));
  return generic == pattern ? signature : generic;
}

/// With `atomic`, it merges only signatures on atomic types, of which a family has few.
Generaliser element_generaliser(bool atomic) {
  const auto abstract = [atomic](const Signature& signature) {
    std::vector<Abstraction> found;
    const std::string text = db::to_string(signature);
    const bool is_atomic = has_text(join(signature.parameter_types(), ","), kAtomicPrefix);
    if (signature.parameters.empty() || atomic != is_atomic) return found;
    std::vector<Generic> ways{{}, {.with_result = false}};
    for (const auto kind : {numbers::ScalarType::Kind::unsigned_integer, numbers::ScalarType::Kind::signed_integer}) {
      if (!atomic) append(ways, {{.twin = kind}, {.twin = kind, .twin_in_result = true}});
    }
    for (const numbers::ScalarType& scalar : numbers::kScalarTypes) {
      if (!has_text(text, scalar.name)) continue;
      for (const Generic& way : ways) {
        Signature pattern = generic_pattern(signature, scalar, way);
        if (pattern != signature && std::ranges::count(found, pattern, &Abstraction::pattern) == 0)
          found.push_back({.pattern = std::move(pattern), .value = std::string(scalar.name)});
      }
    }
    return found;
  };
  const auto explain = [](Line& line, const Strings& types) {
    line.notes.push_back("gentype: " + join(types, ", "));
    const std::string text = db::to_string(line.signature);
    if (has_text(text, "ugentype")) line.notes.emplace_back("ugentype: the unsigned integer of its size");
    if (has_text(text, "igentype")) line.notes.emplace_back("igentype: the signed integer of its size");
  };
  return {.abstract = abstract, .explain = explain, .fewest_values = atomic ? 2U : 4U};
}

/// Merges the largest groups first. A merged line stands where its first member stood.
std::vector<Line> merge_lines(const Generaliser& generaliser, const std::vector<Line>& lines) {
  struct Group {
    Line line;
    std::vector<std::pair<std::size_t, std::string>> members;
  };
  std::vector<Group> groups;
  std::map<std::string, std::size_t> by_pattern;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    for (Abstraction& found : generaliser.abstract(lines[i].signature)) {
      const auto [group, added] =
          by_pattern.try_emplace(db::to_string(found.pattern) + join(lines[i].notes, ";"), groups.size());
      if (added) groups.push_back({.line = {.signature = std::move(found.pattern), .notes = lines[i].notes}});
      groups[group->second].members.emplace_back(i, found.value);
    }
  }
  std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.members.size(); });

  std::vector<std::optional<Line>> slots(lines.begin(), lines.end());
  std::vector<bool> taken(lines.size());
  for (Group& group : groups) {
    std::erase_if(group.members, [&](const auto& member) { return taken[member.first]; });
    if (group.members.size() < generaliser.fewest_values) continue;
    Strings values;
    for (const auto& [index, value] : group.members) {
      taken[index] = true;
      slots[index].reset();
      values.push_back(value);
    }
    generaliser.explain(group.line, values);
    slots[group.members.front().first] = std::move(group.line);
  }
  std::vector<Line> merged;
  for (std::optional<Line>& slot : slots) {
    if (slot) merged.push_back(std::move(*slot));
  }
  return merged;
}

}  // namespace

Strings generic_signatures(std::span<const db::Overload> overloads) {
  const db::Availability common = db::common_availability(overloads);
  std::vector<Line> lines;
  for (const db::Overload& overload : overloads) {
    const std::string extra = extra_requirements(overload.availability, common);
    lines.push_back({.signature = overload.signature, .notes = extra.empty() ? Strings{} : Strings{extra}});
  }
  // A signature may have two pointers, each with its own choice of address spaces.
  const Generaliser spaces = qualifier_generaliser({"__global", "__local", "__private", "__constant"});
  for (const Generaliser& generaliser : {width_generaliser("m", true), width_generaliser("n", false), spaces, spaces,
                                         qualifier_generaliser({"read_only", "write_only", "read_write"}),
                                         element_generaliser(true), element_generaliser(false)}) {
    lines = merge_lines(generaliser, lines);
  }
  // Lines with the same comment stand together below it.
  std::vector<Strings> comments(1);
  for (const Line& line : lines) add_once(comments, line.notes);
  Strings text;
  for (const Strings& comment : comments) {
    if (!text.empty()) text.emplace_back();
    if (!comment.empty()) text.push_back("// " + join(comment, "; "));
    for (const Line& line : lines) {
      if (line.notes == comment) text.push_back(db::to_string(line.signature) + ";");
    }
  }
  return text;
}

}  // namespace clptx::article
