// Runs a matrix instruction on a GPU, for `eval` and for the verifier. The host deals the elements out by the fragment
// layouts, so a wrong layout gives a wrong result.
#pragma once

#include "device/driver/driver.h"
#include "device/run/matrix_tile.h"

namespace clptx::run {

class MatrixKernel {
 public:
  /// Throws Error for a form with scale factors.
  MatrixKernel(const MatrixProduct& product, const forms::Platform& platform);

  /// The module. Block i computes tile i, with the selector i % selectors().
  [[nodiscard]] const std::string& source() const { return source_; }
  [[nodiscard]] int selectors() const { return selectors_; }

  /// Zeros of the right sizes, with no D.
  [[nodiscard]] const MatrixTile& blank_tile() const { return blank_; }

  /// Fills in each tile's D.
  void run(driver::Driver& driver, const driver::Device& device, const driver::DeviceProgram& program,
           std::span<MatrixTile> tiles) const;

  /// Where the elements of one matrix lie in a tile's record of 64-bit words.
  struct Placement {
    struct Slot {
      std::uint32_t bit = 0;
      std::uint32_t element = 0;
    };
    std::vector<Bits> MatrixTile::* matrix = nullptr;
    std::vector<Slot> slots;
  };

 private:
  class Writer;

  std::string source_;
  MatrixTile blank_;
  int threads_ = 32;
  int selectors_ = 1;
  int result_bits_;
  std::vector<Placement> inputs_;
  Placement output_;
  std::size_t input_words_ = 0;
  std::size_t output_words_ = 0;
};

}  // namespace clptx::run
