// Makes a contract of an operation and the database's facts about it. docs/writing-pages.md defines the facts.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "device/verify/contract.h"
#include "model/database/reference.h"

namespace clptx::verify {

/// What the device and the build options change.
struct Conditions {
  /// Accuracy rows of these modes come before the ordinary ones.
  Strings modes;
  bool waives_special_values = false;
  bool ignores_sign_of_zero = false;
  /// Nothing is promised where an operand or a result is not finite.
  bool assumes_finite = false;
  std::vector<Format> may_flush;
  /// The device's values of the constants that special values name.
  std::map<std::string, Exact> constants;
};

struct Subject {
  const numbers::Operation* operation = nullptr;
  /// Only those that are about this function and these types.
  std::vector<db::Fact> facts;
  /// The names of the operands.
  Strings parameters;
  std::vector<Format> operands;
  std::vector<Format> results;
  numbers::Rounding rounding = numbers::Rounding::nearest_even;
  /// It is held to a bound even where a builtin could be derived from others, and so have none.
  bool is_user_code = false;
};

/// Throws Error if a fact cannot be read.
Contract promised_contract(const Subject& subject, const Conditions& conditions);

}  // namespace clptx::verify
