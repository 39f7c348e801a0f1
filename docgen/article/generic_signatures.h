#pragma once

#include <span>

#include "model/database/overload.h"

namespace clptx::article {

/// Writes overloads of one name for reading, one prototype a line. Those that differ only in vector width, address
/// space or element type share a line, as in "floatn fract(floatn x, __global|__local|__private floatn *iptr);".
/// A comment defines `gentype`, and says what a line needs beyond what the others need.
Strings generic_signatures(std::span<const db::Overload> overloads);

}  // namespace clptx::article
