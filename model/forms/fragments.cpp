#include "model/forms/fragments.h"

#include <fmt/format.h>

#include "model/forms/listing.h"
#include "model/forms/notation.h"
#include "model/forms/operand_size.h"
#include "model/forms/operand_table.h"

extern "C" const char clptx_ptx_fragments_begin[], clptx_ptx_fragments_end[];

namespace clptx::forms {
namespace {

constexpr int kWarpSize = 32;

const OperandTable& fragment_table() {
  static const OperandTable table({clptx_ptx_fragments_begin, clptx_ptx_fragments_end});
  return table;
}

/// Fits a term to an index below `extent`. Nothing if it is always 0 there.
std::optional<LayoutTerm> bounded_term(LayoutTerm term, int extent) {
  if (term.divisor >= extent || term.modulus == 1) return std::nullopt;
  if (term.divisor * term.modulus >= extent) term.modulus = 0;
  return term;
}

/// Reads "4*e*(reg/2)".
std::optional<LayoutTerm> read_layout_term(std::string_view text, const Layout& layout) {
  LayoutTerm term;
  if (has_text(text, "(")) {
    for (const std::string_view factor : pieces_of(take_until(text, "("), "*"))
      term.stride *= factor == "e" ? layout.per_register : number_in(factor);
    text.remove_suffix(1);
  }
  std::string_view quotient = take_until(text, "%");
  const std::string_view name = take_until(quotient, "/");
  if (!quotient.empty()) term.divisor = number_in(quotient);
  if (!text.empty()) term.modulus = number_in(text);
  if (!contains(Words{"lane", "i", "reg", "part"}, name)) throw Error("'{}' is unknown in a fragment's layout", name);
  term.of_lane = name == "lane";
  if (name == "reg") term.divisor *= layout.per_register;
  if (name == "part" && term.modulus == 0) term.modulus = layout.per_register / term.divisor;
  return bounded_term(term, term.of_lane ? layout.lanes : layout.elements());
}

Coordinate read_coordinate(std::string_view sum, const Layout& layout) {
  Coordinate coordinate;
  for (const std::string_view text : pieces_of(sum, " + ")) {
    if (const std::optional<LayoutTerm> term = read_layout_term(text, layout)) coordinate.terms.push_back(*term);
  }
  std::ranges::stable_partition(coordinate.terms, &LayoutTerm::of_lane);
  return coordinate;
}

bool is_confirmed_by(std::string_view platform, const Reading& reading) {
  if (platform.empty()) return false;
  return reading.requirement.allows(Platform{Target::parse(take_until(platform, " ")), IsaVersion::parse(platform)});
}

std::optional<Fragment> read_fragment(std::string_view mnemonic, const Reading& reading, const Parameter& parameter) {
  Fragment fragment{.operand = parameter.name};
  std::map<std::string_view, std::string_view> values;
  for (std::string_view line : fragment_table().lines(mnemonic, parameter.name)) {
    const std::string_view kind = take_until(line, " ");
    values[kind] = line;
    if (kind == "note") fragment.notes.push_back(line);
  }
  if (!values.contains("size")) return std::nullopt;
  if (!values["shared"].empty()) fragment.notes.push_back(values["shared"]);
  fragment.title = values["title"];
  fragment.key = values["key"];
  fragment.is_confirmed = is_confirmed_by(values["confirmed"], reading);

  Layout& layout = fragment.layout;
  layout.lanes = values.contains("lanes") ? number_in(values["lanes"]) : kWarpSize;
  layout.registers = parameter.lanes;
  layout.bits = size_value(values["bits"], reading);
  layout.per_register = parameter.resolved->bits / layout.bits;
  const std::string size = replace_all(values["size"], "e", std::to_string(layout.per_register));
  std::string_view columns = size;
  layout.rows = size_value(take_until(columns, " x "), reading);
  layout.columns = size_value(columns, reading);
  layout.row = read_coordinate(values["row"], layout);
  layout.column = read_coordinate(values["column"], layout);
  return fragment;
}

/// Whether a section on the opcode has the word in its conditions.
bool decides_a_layout(std::string_view opcode, std::string_view word) {
  return std::ranges::any_of(fragment_table().sections, [&](const OperandSection& section) {
    return contains(section.opcodes, opcode) &&
           std::ranges::any_of(section.conditions,
                               [&](std::string_view condition) { return contains(split(condition, "|!."), word); });
  });
}

/// The form with the optional slots settled that make no difference to its layouts.
Form with_deciding_slots(Form form) {
  for (Slot& slot : form.slots) slot.optional = slot.optional && !contains(slot.words, "aligned");
  std::erase_if(form.slots, [&](const Slot& slot) {
    return slot.optional &&
           std::ranges::none_of(slot.words, [&](std::string_view word) { return decides_a_layout(form.opcode, word); });
  });
  return form;
}

bool may_have_fragments(const Form& form) {
  return std::ranges::any_of(fragment_table().sections, [&](const OperandSection& section) {
    return contains(section.opcodes, form.opcode) && std::ranges::any_of(form.parameters, [&](const Parameter& one) {
             return contains(section.operands, one.name) && one.shape == Shape::value;
           });
  });
}

}  // namespace

int Coordinate::at(int lane, int element) const {
  int sum = constant;
  for (const LayoutTerm& term : terms) {
    const int quotient = (term.of_lane ? lane : element) / term.divisor;
    sum += term.stride * (term.modulus == 0 ? quotient : quotient % term.modulus);
  }
  return sum;
}

std::string Coordinate::text(std::string_view lane, std::string_view element) const {
  Strings pieces;
  for (const LayoutTerm& term : terms) {
    std::string piece(term.of_lane ? lane : element);
    if (term.divisor > 1) piece += fmt::format(" / {}", term.divisor);
    if (term.modulus > 0) piece += fmt::format(" % {}", term.modulus);
    if (term.stride > 1 && has_text(piece, " ")) piece = fmt::format("({})", piece);
    pieces.push_back(term.stride > 1 ? fmt::format("{} * {}", term.stride, piece) : piece);
  }
  if (constant > 0 || pieces.empty()) pieces.push_back(std::to_string(constant));
  return join(pieces, " + ");
}

Coordinate Coordinate::within(int first, int count) const {
  Coordinate part{.constant = at(0, first)};
  for (const LayoutTerm& term : terms) {
    if (const auto kept = term.of_lane ? term : bounded_term(term, count)) part.terms.push_back(*kept);
  }
  return part;
}

std::string_view Layout::lane_name() const { return lanes == kWarpSize ? "lane" : "thread"; }

std::vector<Fragment> fragments_of(std::string_view mnemonic) {
  std::vector<Fragment> fragments;
  if (fragment_examples(mnemonic.substr(0, mnemonic.find('.'))).empty()) return fragments;
  for (const Reading& reading : match(mnemonic).readings) {
    for (const Parameter& parameter : reading.parameters) {
      if (parameter.shape != Shape::value || std::ranges::count(fragments, parameter.name, &Fragment::operand) > 0)
        continue;
      if (auto fragment = read_fragment(mnemonic, reading, parameter)) fragments.push_back(std::move(*fragment));
    }
  }
  std::ranges::stable_sort(fragments, {}, [](const Fragment& one) { return std::pair(one.key.empty(), one.key); });
  return fragments;
}

Words fragment_examples(std::string_view opcode) {
  Words examples;
  for (const OperandSection& section : fragment_table().sections) {
    if (!contains(section.opcodes, opcode)) continue;
    for (std::string_view line : section.lines) {
      if (take_prefix(line, "example ")) examples.push_back(line);
    }
  }
  return examples;
}

Strings fragment_mnemonics(std::string_view opcode) {
  Strings found;
  for (const Form& form : forms_of(opcode)) {
    if (!may_have_fragments(form)) continue;
    const Strings spelled_out = mnemonics(with_deciding_slots(form));
    if (spelled_out.empty() || fragments_of(spelled_out.front()).empty()) continue;
    for (const std::string& mnemonic : spelled_out) add_once(found, mnemonic);
  }
  return found;
}

}  // namespace clptx::forms
