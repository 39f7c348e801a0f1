#include "device/run/matrix_tile.h"

#include <bit>
#include <cmath>
#include <numeric>

#include "support/error.h"

namespace clptx::run {
namespace {

using numbers::Accumulation, numbers::Factor;

double double_of_bits(Bits bits, const Format& format) {
  if (format.precision == numbers::kDouble.precision) return std::bit_cast<double>(bits);
  if (format.precision == numbers::kFloat.precision) return std::bit_cast<float>(static_cast<std::uint32_t>(bits));
  return static_cast<double>(value_of_bits(bits, format));
}

Bits bits_of_sum(double sum, const Format& format) {
  if (format.precision == numbers::kDouble.precision) return std::bit_cast<Bits>(sum);
  if (std::isnan(sum)) return numbers::canonical_nan(format);
  if (format.precision == numbers::kFloat.precision) return std::bit_cast<std::uint32_t>(static_cast<float>(sum));
  return numbers::bits_of_value(sum, format);
}

std::vector<Factor> factors_of(std::span<const Bits> elements, const Format& format, const Accumulation& how) {
  const Format& seen_as = how.widens_to_half ? numbers::kHalf : format;
  std::vector<Factor> factors;
  factors.reserve(elements.size());
  for (const Bits bits : elements) factors.push_back(numbers::factor_of(double_of_bits(bits, format), seen_as));
  return factors;
}

std::span<const Bits> row_metadata(const MatrixProduct& product, const MatrixTile& tile, std::size_t row) {
  if (!product.is_sparse) return {};
  const std::size_t count = product.k / sparse_span(product);
  return std::span(tile.metadata).subspan((static_cast<std::size_t>(tile.selector) * product.m + row) * count, count);
}

/// The factors whose products are added.
struct FactorPairs {
  FactorPairs(const MatrixProduct& product, const Accumulation& how, const DotOperands& operands) {
    const std::vector<Factor> row = factors_of(operands.row, product.a, how);
    const std::vector<Factor> column = factors_of(operands.column, product.b, how);
    for (const int at : stored_columns(product, metadata_for(product, operands))) {
      a.push_back(row[at]);
      b.push_back(column[at]);
    }
    if (how.group > 1) add_groups(how.group);
    scale(a, factors_of(operands.row_scales, product.scale, how));
    scale(b, factors_of(operands.column_scales, product.scale, how));
  }

  void add_groups(std::size_t group) {
    std::vector<Factor> sums(a.size() / group, {0, 0});
    for (std::size_t i = 0; i < a.size(); ++i) sums[i / group].value += a[i].value * b[i].value;
    a = sums;
    b.assign(sums.size(), {1, 0});
  }

  static void scale(std::vector<Factor>& factors, const std::vector<Factor>& scales) {
    for (std::size_t i = 0; i < factors.size() && !scales.empty(); ++i) {
      const Factor& by = scales[i * scales.size() / factors.size()];
      factors[i] = {factors[i].value * by.value, factors[i].exponent + by.exponent};
    }
  }

  std::vector<Factor> a;
  std::vector<Factor> b;
};

}  // namespace

int sparse_span(const MatrixProduct& product) {
  if (product.a == numbers::kTensorFloat32) return 2;
  // 4-bit elements go in pairs, unless each is padded to a byte.
  return product.a.bits == 4 && !product.reading.has("kind::f8f6f4") && !product.reading.has("kind::mxf8f6f4") ? 8 : 4;
}

std::span<const Bits> legal_metadata(const MatrixProduct& product) {
  static constexpr std::array<Bits, 6> kIndexPairs{0x4, 0xE, 0x8, 0xC, 0x9, 0xD};
  return std::span(kIndexPairs).first(sparse_span(product) == 2 ? 2 : kIndexPairs.size());
}

std::vector<int> stored_columns(const MatrixProduct& product, std::span<const Bits> metadata) {
  std::vector<int> columns(product.stored_k());
  std::iota(columns.begin(), columns.end(), 0);
  const int span = metadata.empty() ? 0 : sparse_span(product);
  // Each of an element's two indices names a quarter of its span.
  for (int i = 0; span > 0 && i < std::ssize(metadata) * span / 2; ++i) {
    const int element = i / (span / 2);
    const int place = i % (span / 2);
    const int quarter = static_cast<int>(metadata[element] >> (place * 4 / span * 2) & 3);
    columns[i] = element * span + quarter * span / 4 + (span == 8 ? place % 2 : 0);
  }
  return columns;
}

std::vector<Bits> metadata_for(const MatrixProduct& product, const DotOperands& operands) {
  std::vector<Bits> metadata;
  const int span = sparse_span(product);
  for (int first = 0; product.is_sparse && first < product.k; first += span) {
    const auto keeps_all = [&](Bits element, const std::vector<Bits>& factors) {
      std::vector<int> kept = stored_columns(product, std::span(&element, 1));
      kept.resize(span / 2);
      for (int i = 0; i < span; ++i) {
        if (factors[first + i] != 0 && !contains(kept, i)) return false;
      }
      return true;
    };
    const std::span<const Bits> legal = legal_metadata(product);
    auto found = std::ranges::find_if(
        legal, [&](Bits one) { return keeps_all(one, operands.row) && keeps_all(one, operands.column); });
    if (found == legal.end())
      found = std::ranges::find_if(legal, [&](Bits one) { return keeps_all(one, operands.row); });
    if (found == legal.end()) {
      throw Error("A is sparse, so {} of its elements {} to {} must be 0",
                  span == 8 ? "two pairs" : std::to_string(span / 2), first, first + span - 1);
    }
    metadata.push_back(*found);
  }
  return metadata;
}

DotOperands dot_operands(const MatrixProduct& product, const MatrixTile& tile, std::size_t index) {
  const std::size_t row = index / product.n;
  const std::size_t column = row / product.m * product.n + index % product.n;
  const std::span<const Bits> whole_column = std::span(tile.b).subspan(column * product.k, product.k);
  DotOperands operands{.row = std::vector<Bits>(product.k), .column = std::vector<Bits>(product.k), .c = tile.c[index]};
  const std::vector<int> columns = stored_columns(product, row_metadata(product, tile, row));
  for (std::size_t i = 0; i < columns.size(); ++i) {
    operands.row[columns[i]] = tile.a[row * columns.size() + i];
    operands.column[columns[i]] = whole_column[columns[i]];
  }
  return operands;
}

std::vector<Bits> model_tile(const MatrixProduct& product, const Accumulation& how, const MatrixTile& tile) {
  const std::vector<Factor> a = factors_of(tile.a, product.a, how);
  const std::vector<Factor> b = factors_of(tile.b, product.b, how);
  const std::size_t stored = product.stored_k();
  std::vector<Factor> chosen(stored);
  std::vector<Bits> d;
  d.reserve(tile.c.size());
  for (std::size_t row = 0; row < a.size() / stored; ++row) {
    const std::vector<int> columns = stored_columns(product, row_metadata(product, tile, row));
    for (int j = 0; j < product.n; ++j) {
      std::span<const Factor> column = std::span(b).subspan((row / product.m * product.n + j) * product.k, product.k);
      if (product.is_sparse) {
        for (std::size_t i = 0; i < stored; ++i) chosen[i] = column[columns[i]];
        column = chosen;
      }
      const double c = double_of_bits(tile.c[d.size()], product.c);
      d.push_back(
          bits_of_sum(dot_product(how, std::span(a).subspan(row * stored, stored), column, c, product.d), product.d));
    }
  }
  return d;
}

Bits model_dot(const MatrixProduct& product, const Accumulation& how, const DotOperands& operands) {
  const FactorPairs pairs(product, how, operands);
  return bits_of_sum(dot_product(how, pairs.a, pairs.b, double_of_bits(operands.c, product.c), product.d), product.d);
}

Exact exact_dot(const MatrixProduct& product, const DotOperands& operands, double subtracted) {
  FactorPairs pairs(product, {}, operands);
  for (std::size_t i = 0; product.reading.has("xor") && i < pairs.a.size(); ++i) {
    pairs.a[i].value = std::fabs(pairs.a[i].value - pairs.b[i].value);
    pairs.b[i].value = 1;
  }
  return exact_dot_product(pairs.a, pairs.b, std::array{double_of_bits(operands.c, product.c), -subtracted});
}

}  // namespace clptx::run
