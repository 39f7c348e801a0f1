#include "device/verify/ptx/matrix_inputs.h"

#include <cmath>

namespace clptx::verify {
namespace {

using numbers::Bits, numbers::Format, numbers::low_bits;

/// SplitMix64, which unlike the standard's generators costs nothing to seed for each tile.
class TileRandom {
 public:
  explicit TileRandom(std::uint64_t seed) : state_(seed) {}

  Bits bits() {
    Bits mixed = state_ += 0x9e3779b97f4a7c15;
    mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
    return mixed ^ mixed >> 31;
  }
  int below(int limit) { return static_cast<int>((bits() >> 32) * limit >> 32); }
  int between(int low, int high) { return low + below(high - low + 1); }
  bool one_in(int count) { return count > 0 && below(count) == 0; }
  int among(std::initializer_list<int> choices) { return std::data(choices)[below(static_cast<int>(choices.size()))]; }

 private:
  std::uint64_t state_;
};

/// How the elements of one matrix are drawn.
struct ElementMix {
  enum class Fraction : std::uint8_t { random, short_random, nearly_full };

  /// The exponents run from `top` down through `spread` more.
  int top = 0;
  int spread = 0;
  Fraction fraction = Fraction::random;
  /// One in so many, or none for 0.
  int negatives = 2;
  int zeros = 0;
  int extremes = 0;
};

Bits extreme_element(const Format& format, TileRandom& random) {
  const Bits all = low_bits(~Bits{0}, format.bits - 1);
  if (!format.is_floating()) return low_bits(all + random.between(-2, 3) + (random.one_in(2) ? all : 0), format.bits);
  const Bits unit = Bits{1} << format.padding;
  const Bits infinity = numbers::bits_of_value(INFINITY, format);
  const Bits normal = unit << (format.precision - 1);
  const std::array magnitudes{infinity, infinity, infinity - unit, (infinity + 1) & all,
                              all,      unit,     normal - unit,   normal};
  return magnitudes.at(random.below(magnitudes.size())) | (random.one_in(2) ? all + 1 : 0);
}

Bits random_element(const Format& format, const ElementMix& mix, TileRandom& random) {
  if (random.one_in(mix.extremes)) return extreme_element(format, random);
  const Bits noise = random.bits();
  if (!format.is_floating()) return random.one_in(mix.zeros) ? 0 : low_bits(noise, format.bits);
  const Bits sign = random.one_in(mix.negatives) ? Bits{1} << (format.bits - 1) : 0;
  if (random.one_in(mix.zeros)) return sign;
  // The padding of .tf32 is filled too, since a tensor core must ignore it.
  const int fraction_bits = format.precision - 1 + format.padding;
  const Bits full = (Bits{1} << fraction_bits) - 1;
  Bits fraction = noise & full;
  if (mix.fraction == ElementMix::Fraction::short_random)
    fraction = fraction >> (fraction_bits - 1) << (fraction_bits - 1);
  if (mix.fraction == ElementMix::Fraction::nearly_full) fraction = full - (noise & 1);
  const int field = std::min(mix.top, format.max_exponent()) - random.below(mix.spread + 1) + format.bias();
  if (field < 1) return sign | fraction >> std::min(-field, fraction_bits - 1);
  return sign | static_cast<Bits>(field) << fraction_bits | fraction;
}

void fill_matrix(std::vector<Bits>& matrix, const Format& format, const ElementMix& mix, TileRandom& random) {
  for (Bits& element : matrix) element = random_element(format, mix, random);
}

/// The exponents of the largest elements of A and of B.
std::pair<int, int> top_exponents(const run::MatrixProduct& product, TileRandom& random) {
  if (!product.d.is_floating()) return {0, 0};
  const auto lowest = [](const Format& format) { return format.min_exponent() - format.precision; };
  const Format& d = product.d;
  const int wanted =
      random.among({0, 0, random.between(lowest(d), d.max_exponent()),
                    random.between(lowest(d) - 4, d.min_exponent() + 4), d.max_exponent() - random.below(6)});
  const int sum =
      std::clamp(wanted, lowest(product.a) + lowest(product.b), product.a.max_exponent() + product.b.max_exponent());
  const int a = random.between(std::max(lowest(product.a), sum - product.b.max_exponent()),
                               std::min(product.a.max_exponent(), sum - lowest(product.b)));
  return random.one_in(2) ? std::pair(a, sum - a) : std::pair(sum / 2, sum - sum / 2);
}

/// Makes two large products of each dot product equal and opposite, which leaves what was kept of the small ones.
void plant_cancellation(const run::MatrixProduct& product, run::MatrixTile& tile, std::pair<int, int> tops,
                        TileRandom& random) {
  const int stored = product.stored_k();
  const int first = random.below(stored);
  const int second = (first + random.between(1, stored - 1)) % stored;
  const int lift = random.below(14);
  for (std::size_t at = 0; at < tile.a.size(); at += stored) {
    tile.a[at + first] = random_element(product.a, {.top = tops.first + lift}, random);
    tile.a[at + second] = tile.a[at + first] ^ Bits { 1 } << (product.a.bits - 1);
  }
  // A sparse A may meet any element in those spans of B.
  const std::size_t span = product.is_sparse ? run::sparse_span(product) : 1;
  for (std::size_t at = 0; at < tile.b.size(); at += product.k) {
    const Bits factor = random_element(product.b, {.top = tops.second + lift}, random);
    for (const std::size_t place : {first, second})
      std::ranges::fill(std::span(tile.b).subspan(at + place * product.k / stored / span * span, span), factor);
  }
}

void fill_with_small_integers(std::vector<Bits>& matrix, const Format& format, int count, TileRandom& random) {
  std::vector<Bits> values;
  for (int i = 0; i < count && i <= numbers::largest_value(format); ++i)
    values.push_back(numbers::bits_of_value(i, format));
  for (Bits& element : matrix) element = values[random.below(static_cast<int>(values.size()))];
}

}  // namespace

run::MatrixTile sample_tile(const run::MatrixProduct& product, const run::MatrixKernel& kernel, std::uint64_t number,
                            std::uint64_t seed) {
  TileRandom random(TileRandom(TileRandom(seed).bits() + number).bits());
  run::MatrixTile tile = kernel.blank_tile();
  tile.selector = static_cast<int>(number % kernel.selectors());
  const std::span<const Bits> legal = run::legal_metadata(product);
  for (Bits& element : tile.metadata) element = legal[random.below(static_cast<int>(legal.size()))];
  if (number < kLayoutTiles) {
    fill_with_small_integers(tile.a, product.a, 4, random);
    fill_with_small_integers(tile.b, product.b, 4, random);
    fill_with_small_integers(tile.c, product.c, 1000, random);
    return tile;
  }
  const std::pair<int, int> tops = top_exponents(product, random);
  ElementMix mix{.top = tops.first,
                 .spread = random.among({0, 1, 3, 6, 10, 16}),
                 .fraction = static_cast<ElementMix::Fraction>(random.among({0, 0, 0, 1, 2})),
                 .negatives = random.among({2, 2, 2, 0, 1}),
                 .zeros = random.among({0, 0, 0, 0, 8, 2, 2, 1}),
                 .extremes = random.among({0, 0, 0, 0, 0, 0, 4 * product.k, 8})};
  fill_matrix(tile.a, product.a, mix, random);
  mix.top = tops.second;
  mix.negatives = random.among({0, mix.negatives});
  mix.zeros = random.among({0, 0, 2});
  fill_matrix(tile.b, product.b, mix, random);
  mix.top = tops.first + tops.second + random.among({0, 3, random.between(-30, 30)});
  mix.negatives = 2;
  mix.zeros = random.among({0, 0, 8, 1});
  if (!product.c.is_floating()) mix.extremes = 3;
  fill_matrix(tile.c, product.c, mix, random);
  if (product.d.is_floating() && random.one_in(4)) plant_cancellation(product, tile, tops, random);
  return tile;
}

}  // namespace clptx::verify
