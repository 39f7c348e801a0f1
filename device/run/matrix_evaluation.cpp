#include "device/run/matrix_evaluation.h"

#include <cmath>

#include "support/error.h"

namespace clptx::run {
namespace {

std::vector<Bits> read_elements(const std::string& text, int count, const Format& format, std::string_view what) {
  const Strings texts = split(text, "{},");
  if (std::ssize(texts) != count) throw Error("{} takes {}, not {}", what, counted(count, "value"), texts.size());
  std::vector<Bits> elements;
  for (const std::string& element : texts) elements.push_back(parse_literal(element, format));
  return elements;
}

}  // namespace

DotOperands read_dot_operands(const MatrixProduct& product, const Strings& sources) {
  if (sources.size() != (product.scales > 0 ? 5 : 3)) {
    throw Error("give a row of A and a column of B, each as {} values in braces, then an element of C{}", product.k,
                product.scales > 0 ? ", then the scale factors of the row and of the column" : "");
  }
  DotOperands operands{.row = read_elements(sources[0], product.k, product.a, "the row of A"),
                       .column = read_elements(sources[1], product.k, product.b, "the column of B"),
                       .c = read_elements(sources[2], 1, product.c, "the element of C").front()};
  if (product.scales > 0) {
    operands.row_scales = read_elements(sources[3], product.scales, product.scale, "the scale of the row");
    operands.column_scales = read_elements(sources[4], product.scales, product.scale, "the scale of the column");
  }
  return operands;
}

void add_exact_sum(Evaluation& evaluation, const MatrixProduct& product, const DotOperands& operands) {
  const Exact exact = exact_dot(product, operands);
  const Exact result = value_of_bits(evaluation.written.values.front().bits.front().value_or(0), product.d);
  evaluation.exact = {full_text(exact)};
  if (!std::isfinite(exact) || !std::isfinite(result)) return;
  // Subtracting from zero gives no -0.
  const Exact error = 0 - exact_dot(product, operands, static_cast<double>(result));
  evaluation.error = full_text(error);
  if (product.d.is_floating())
    evaluation.error_ulp = static_cast<double>(std::fabs(error) / numbers::ulp_at(exact, product.d));
}

}  // namespace clptx::run
