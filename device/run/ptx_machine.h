// What `eval` runs PTX on: an NVIDIA GPU, or the model of a target.
#pragma once

#include "device/driver/driver.h"
#include "device/run/literal_instruction.h"
#include "device/run/matrix_tile.h"

namespace clptx::run {

class PtxMachine {
 public:
  /// With no target and no NVIDIA GPU, it models a target that meets `needed`. The request must outlive it.
  PtxMachine(const EvaluationRequest& request, const forms::Requirement& needed);

  [[nodiscard]] const forms::Platform& platform() const { return platform_; }

  /// Returns the instruction with its results. The model computes what the GPU lacks.
  LiteralInstruction execute(LiteralInstruction instruction);

  /// One element of D.
  Bits multiply(const MatrixProduct& product, const DotOperands& operands);

  /// Says where the results came from.
  void sign(Evaluation& evaluation) const;

 private:
  void use_model(const forms::Target& target);

  const EvaluationRequest& request_;
  driver::Driver driver_;
  std::optional<driver::Device> device_;
  forms::Platform platform_;
  Strings notes_;
};

}  // namespace clptx::run
