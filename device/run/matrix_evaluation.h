// `eval` of a matrix instruction, which takes a row of A, a column of B and an element of C.
#pragma once

#include "device/run/evaluation.h"
#include "device/run/matrix_tile.h"

namespace clptx::run {

/// Throws Error if they do not fit the form.
DotOperands read_dot_operands(const MatrixProduct& product, const Strings& sources);

/// Adds the exact sum, and the error of the written result.
void add_exact_sum(Evaluation& evaluation, const MatrixProduct& product, const DotOperands& operands);

}  // namespace clptx::run
