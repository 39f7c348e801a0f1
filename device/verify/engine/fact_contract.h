// Makes a contract from the numeric facts of a reference page, so that `verify` enforces the very bounds and special
// values that hover shows. docs/writing-pages.md defines the facts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "device/verify/engine/contract.h"
#include "model/database/reference.h"
#include "model/database/version.h"

namespace clptx::verify {

/// What the device and the build options change.
struct MathMode {
  /// Accuracy rows of these modes come before the ordinary ones.
  Strings modes;
  bool ignores_special_values = false;
  bool ignores_sign_of_zero = false;
  /// Any result is allowed where an operand or a result is not finite.
  bool assumes_finite = false;
  std::vector<Format> may_flush;
  /// The device's values of the constants that special values name.
  std::map<std::string, Exact> constants;
  /// The formats whose results are rounded toward zero, unless a name says otherwise.
  std::vector<Format> rounds_toward_zero;
  /// The version of OpenCL that the device keeps to.
  db::Version version = db::Version::cl31;
};

struct FunctionSpec {
  const numbers::Operation* operation = nullptr;
  /// Only those that are about this function and these types.
  std::vector<db::Fact> facts;
  /// The names of the operands.
  Strings parameters;
  std::vector<Format> operands;
  std::vector<Format> results;
  Rounding rounding = Rounding::nearest_even;
  /// It is held to a bound even where a builtin could be derived from others, and so have none.
  bool is_user_code = false;
};

/// Writes "4 ulp", or "absolute 0x1p-11 over [-pi, pi]".
std::string describe_accuracy(const db::Fact& fact);

/// Throws Error if a fact cannot be read.
Contract contract_from_facts(const FunctionSpec& spec, const MathMode& math_mode);

}  // namespace clptx::verify
