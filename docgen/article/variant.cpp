#include "docgen/article/variant.h"

#include <fmt/core.h>

#include <cmath>

#include "model/numbers/values.h"

namespace clptx::article {
namespace {

/// Any one value has only two neighbours to round to, so it takes two values to tell four modes apart.
std::array<numbers::Exact, 2> distinguishing_values(const ConvertedTypes& conversion) {
  const auto& [from, to] = conversion;
  // A tie whose even neighbour is the larger one, and then one whose even neighbour is the smaller.
  const numbers::Exact tie = to.is_floating() ? std::ldexp(numbers::Exact{1}, to.precision) + 3 : 1.5L;
  const numbers::Exact other_tie = tie + (to.is_floating() ? 2 : 1);
  return {tie, from.is_signed() && to.is_signed() ? -tie : other_tie};
}

Block rounding_table(const Database& database, const ConvertedTypes& conversion, const NamePart& chosen) {
  const std::vector<NamePart> modes = rounding_suffixes(database);
  Block result = table({fmt::format("{} to {}", conversion.from.name, conversion.to.name)}, {});
  const auto cell = [&](std::string text, const NamePart& mode) {
    return item({{.text = std::move(text), .style = mode.mode == chosen.mode ? Run::strong : Run::plain}});
  };
  for (const NamePart& mode : modes) result.children.front().children.push_back(item({code_run(mode.text)}));
  for (const numbers::Exact value : distinguishing_values(conversion)) {
    Block row{.kind = Block::Kind::row, .children = {item({{.text = numbers::format_value(value, conversion.from)}})}};
    for (const NamePart& mode : modes) {
      const numbers::Exact rounded =
          numbers::round_to(value, conversion.to, numbers::parse_rounding(mode.mode).value_or(numbers::Rounding{}));
      row.children.push_back(cell(numbers::format_value(rounded, conversion.to), mode));
    }
    result.children.push_back(std::move(row));
  }
  return result;
}

std::optional<ConvertedTypes> typical_conversion(const Symbol& symbol) {
  std::optional<ConvertedTypes> typical;
  for (const db::Overload& overload : symbol.overloads) {
    const auto conversion = conversion_of(overload.signature);
    if (!conversion || !numbers::conversion_rounds(conversion->from, conversion->to)) continue;
    if (!typical || conversion->from.name == "float") typical = conversion;
  }
  return typical;
}

}  // namespace

std::optional<ConvertedTypes> conversion_of(const db::Signature& signature) {
  if (signature.parameters.empty()) return std::nullopt;
  const auto from = numbers::parse_value_type(signature.parameters.front().type);
  const auto to = numbers::parse_value_type(
      signature.result == "void" ? numbers::base_type(signature.parameters.back().type) : signature.result);
  return from && to ? std::optional(ConvertedTypes{.from = from->element, .to = to->element}) : std::nullopt;
}

std::vector<NamePart> rounding_suffixes(const Database& database) {
  std::vector<NamePart> modes = database.suffixes();
  std::erase_if(modes, [](const NamePart& part) { return !numbers::parse_rounding(part.mode); });
  std::ranges::stable_sort(modes, {}, [](const NamePart& part) { return numbers::parse_rounding(part.mode); });
  return modes;
}

Block explain_part(const NamePart& part) {
  const std::string omitted = part.kind == NamePart::kRounding ? "rounding suffix" : part.kind;
  return item(part.meaning,
              {part.text.empty() ? Run{.text = "no " + (omitted.empty() ? "suffix" : omitted)} : code_run(part.text)});
}

Blocks explain_variant(const Database& database, const Symbol& symbol, const db::Overload* call) {
  Block parts{.kind = Block::Kind::terms};
  for (const NamePart& part : symbol.parts) {
    if (!part.meaning.empty()) parts.children.push_back(explain_part(part));
  }
  Blocks blocks;
  if (!parts.children.empty()) blocks.push_back(std::move(parts));

  const NamePart* rounding = symbol.part(NamePart::kRounding);
  const auto conversion = call != nullptr ? conversion_of(call->signature) : typical_conversion(symbol);
  if (rounding == nullptr || !conversion) return blocks;
  if (numbers::conversion_rounds(conversion->from, conversion->to)) {
    blocks.push_back(rounding_table(database, *conversion, *rounding));
  } else {
    blocks.push_back(paragraph(fmt::format("Converting {} to {} never rounds, so the mode has no effect here.",
                                           conversion->from.name, conversion->to.name)));
  }
  return blocks;
}

}  // namespace clptx::article
