// What an instruction that computes D = A * B + C multiplies, and how each generation of GPU adds the products, by
// specs/ptx/accumulation.txt. Any thread may call these.
#pragma once

#include "model/forms/match.h"
#include "model/numbers/dot_product.h"

namespace clptx::db {

struct MatrixProduct {
  /// Gives nothing unless it is a form of mma, wmma or wgmma that multiplies.
  static std::optional<MatrixProduct> of(std::string_view mnemonic, const forms::Reading& reading);

  /// The elements of a row that A stores.
  [[nodiscard]] int stored_k() const { return is_sparse ? k / 2 : k; }

  std::string mnemonic;
  forms::Reading reading;
  int m = 0;
  int n = 0;
  int k = 0;
  bool is_sparse = false;
  /// As PTX names them.
  std::string a_type;
  std::string b_type;
  std::string c_type;
  std::string d_type;
  numbers::Format a;
  numbers::Format b;
  numbers::Format c;
  numbers::Format d;
  /// With .block_scale: how many factors scale a row of A or a column of B.
  int scales = 0;
  numbers::Format scale;
};

struct TensorModel {
  enum class Source : std::uint8_t { measured, manual, published, compiled };

  numbers::Accumulation accumulation;
  Source source = Source::measured;

  /// "measured on such a GPU"
  [[nodiscard]] std::string_view evidence() const;
};

/// `sm` is 90 for sm_90a. Gives nothing if it is not known how that target adds.
std::optional<TensorModel> tensor_model(const MatrixProduct& product, int sm);

/// The targets that the table names, in order.
std::vector<int> modelled_targets();

/// The mnemonics that show the typical ways in which an opcode adds.
forms::Words accumulation_examples(std::string_view opcode);

/// "adds 16 products and C at once, keeping 25 bits after the point of the largest, and rounds toward zero"
std::string describe(const numbers::Accumulation& how, const MatrixProduct& product);

}  // namespace clptx::db
