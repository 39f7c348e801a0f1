// The matrices of one run of a matrix instruction, and what the model of a tensor core makes of them.
#pragma once

#include "device/run/numbers.h"
#include "model/database/matrix_product.h"

namespace clptx::run {

using db::MatrixProduct;

/// Where an instruction computes several products at once, their matrices follow each other.
struct MatrixTile {
  /// Row by row, as it is stored.
  std::vector<Bits> a;
  /// Column by column.
  std::vector<Bits> b;
  /// These two go row by row.
  std::vector<Bits> c;
  std::vector<Bits> d;
  /// For a sparse form, the 4-bit elements row by row. There is one matrix for each value of the selector.
  std::vector<Bits> metadata;
  int selector = 0;
};

/// What one element of D comes from.
struct DotOperands {
  /// All k of each, even if A is sparse.
  std::vector<Bits> row;
  std::vector<Bits> column;
  Bits c = 0;
  /// With .block_scale.
  std::vector<Bits> row_scales;
  std::vector<Bits> column_scales;
};

/// How many of a row's k columns one element of the metadata is about.
int sparse_span(const MatrixProduct& product);

/// The values that an element of the metadata may have.
std::span<const Bits> legal_metadata(const MatrixProduct& product);

/// The column of the whole A for each stored element of a row, which has this metadata if the form is sparse.
std::vector<int> stored_columns(const MatrixProduct& product, std::span<const Bits> metadata);

/// Metadata that keeps each element of the row that is not zero, and of the column too if it can. Throws Error if the
/// row has too many.
std::vector<Bits> metadata_for(const MatrixProduct& product, const DotOperands& operands);

/// `index` is into MatrixTile::d.
DotOperands dot_operands(const MatrixProduct& product, const MatrixTile& tile, std::size_t index);

/// What D should be.
std::vector<Bits> model_tile(const MatrixProduct& product, const numbers::Accumulation& how, const MatrixTile& tile);
Bits model_dot(const MatrixProduct& product, const numbers::Accumulation& how, const DotOperands& operands);

/// The true sum, less `subtracted`.
Exact exact_dot(const MatrixProduct& product, const DotOperands& operands, double subtracted = 0);

}  // namespace clptx::run
