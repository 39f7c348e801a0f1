#include "model/database/matrix_product.h"

#include <set>

#include "model/forms/notation.h"
#include "model/forms/operand_size.h"
#include "model/forms/operand_table.h"

extern "C" const char clptx_ptx_accumulation_begin[], clptx_ptx_accumulation_end[];

namespace clptx::db {
namespace {

using numbers::Accumulation;

const forms::OperandTable& accumulation_table() {
  static const forms::OperandTable table({clptx_ptx_accumulation_begin, clptx_ptx_accumulation_end});
  return table;
}

numbers::Format element_format(std::string_view type) {
  const std::optional<numbers::Format> format = numbers::ptx_format(type);
  if (!format) throw Error("clptx has no format for .{}", type);
  return *format;
}

int scale_count(const forms::Reading& reading) {
  if (reading.has("scale_vec::4X")) return 4;
  return reading.has("kind::mxf8f6f4") ? 1 : 2;
}

std::string_view rounding_words(numbers::Rounding rounding) {
  constexpr std::array<std::string_view, 5> kWords{"to nearest even", "toward zero", "up", "down", "to nearest"};
  return kWords.at(static_cast<std::size_t>(rounding));
}

std::string describe_steps(const Accumulation& how, int products) {
  const std::string_view rounding = rounding_words(how.rounding);
  const int terms = std::min(how.terms, products / how.group);
  if (how.method == Accumulation::Method::fma) {
    const std::string stretch = terms < products ? fmt::format(", {} at a time", terms) : "";
    return fmt::format("adds the products in order with .f{} fma{}, rounding {}", how.accumulator.bits, stretch,
                       rounding);
  }
  std::string text = how.group > 1 ? fmt::format("adds {} exact sums of {} products", terms, how.group)
                                   : fmt::format("adds {} products", terms);
  if (terms * how.group < products) {
    text += how.run > 0 ? fmt::format(" (every other run of {}) and the sum so far", how.run) : " and the sum so far";
  } else if (how.addend == Accumulation::Addend::first) {
    text += " and C";
  }
  return text +
         fmt::format(" at once, keeping {} bits after the point of the largest, and rounds {} to {} bits of fraction",
                     how.kept_bits, rounding, how.result_bits);
}

}  // namespace

std::optional<MatrixProduct> MatrixProduct::of(std::string_view mnemonic, const forms::Reading& reading) {
  const bool multiplies = std::ranges::any_of(reading.parameters, [](const forms::Parameter& parameter) {
    return parameter.name == "d" && parameter.allows(forms::Trait::matrix);
  });
  if (!multiplies) return std::nullopt;
  forms::Words types = reading.words(forms::kTypeRole);
  // wmma leaves out the halves of A and B, and wgmma adds to D.
  if (types.size() == 2) types.insert(types.begin() + 1, 2, "f16");
  if (types.size() == 3) types.push_back(types.front());
  const bool is_scaled = reading.has("block_scale");
  return MatrixProduct{.mnemonic = std::string(mnemonic),
                       .reading = reading,
                       .m = forms::size_value("m", reading),
                       .n = forms::size_value("n", reading),
                       .k = forms::size_value("k", reading),
                       .is_sparse = std::ranges::count(reading.parameters, "metadata", &forms::Parameter::name) > 0,
                       .a_type = std::string(types[1]),
                       .b_type = std::string(types[2]),
                       .c_type = std::string(types[3]),
                       .d_type = std::string(types[0]),
                       .a = element_format(types[1]),
                       .b = element_format(types[2]),
                       .c = element_format(types[3]),
                       .d = element_format(types[0]),
                       .scales = is_scaled ? scale_count(reading) : 0,
                       .scale = is_scaled ? element_format(types.back()) : numbers::Format()};
}

std::string_view TensorModel::evidence() const {
  constexpr std::array<std::string_view, 4> kWords{"measured", "as PTX defines it",
                                                   "from published results, not measured",
                                                   "from the code that ptxas makes, not measured"};
  return kWords.at(static_cast<std::size_t>(source));
}

std::optional<TensorModel> tensor_model(const MatrixProduct& product, int sm) {
  std::map<std::string_view, std::string_view> values;
  const std::string target = forms::Target{sm}.text();
  for (const forms::OperandSection& section : accumulation_table().sections) {
    if (!(contains(section.operands, target) || contains(section.operands, "any")) ||
        !section.applies_to(product.mnemonic))
      continue;
    for (std::string_view line : section.lines) {
      const std::string_view kind = forms::take_until(line, " ");
      values[kind] = line;
    }
  }
  if (!values.contains("source")) return std::nullopt;
  const auto number = [&](std::string_view kind, int otherwise) {
    return values.contains(kind) ? std::stoi(std::string(values[kind])) : otherwise;
  };
  using Names = std::array<std::string_view, 4>;
  const numbers::Format& wider = product.c.bits > product.d.bits ? product.c : product.d;
  const numbers::Format accumulator = values.contains("accumulator") ? element_format(values["accumulator"]) : wider;
  values.try_emplace("addend", "first");
  const Accumulation how{
      .method = forms::named<Accumulation::Method>(Names{"aligned", "fma", "integer", "differences"}, values["method"]),
      .terms = number("terms", product.k),
      .run = number("run", 0),
      .group = number("group", 1),
      .kept_bits = number("kept", 0),
      .lowest_exponent = number("lowest", numbers::kNoExponent),
      .accumulator = accumulator,
      .result_bits = number("result", accumulator.precision - 1),
      .rounding = numbers::parse_rounding(values["rounding"]).value_or(numbers::Rounding::nearest_even),
      .addend = forms::named<Accumulation::Addend>(Names{"first", "last", "each"}, values["addend"]),
      .widens_to_half = values.contains("widened"),
      .saturates = values.contains("saturated")};
  return TensorModel{
      how, forms::named<TensorModel::Source>(Names{"measured", "manual", "published", "compiled"}, values["source"])};
}

std::vector<int> modelled_targets() {
  std::set<int> numbers;
  for (const forms::OperandSection& section : accumulation_table().sections) {
    for (const std::string_view name : section.operands) {
      if (const auto target = forms::Target::parse(name)) numbers.insert(target->number);
    }
  }
  return {numbers.begin(), numbers.end()};
}

forms::Words accumulation_examples(std::string_view opcode) {
  forms::Words examples;
  for (std::string_view line : accumulation_table().lines(opcode, "any")) {
    if (forms::take_prefix(line, "example ")) examples.push_back(line);
  }
  return examples;
}

std::string describe(const Accumulation& how, const MatrixProduct& product) {
  if (!product.d.is_floating())
    return fmt::format("adds exactly, and {} a sum that does not fit", how.saturates ? "clamps" : "wraps");
  std::string text = how.widens_to_half ? "converts the factors to .f16, " : "";
  text += describe_steps(how, product.stored_k());
  if (how.addend == Accumulation::Addend::last) text += "; then adds C, rounding to nearest even";
  if (how.addend == Accumulation::Addend::each) text += "; then adds each such sum to C";
  if (product.d.bits < how.accumulator.bits) text += fmt::format("; then converts to .{}", product.d_type);
  return text;
}

}  // namespace clptx::db
