#pragma once

#include "support/text.h"

namespace clptx::db {

struct Parameter {
  std::string type;
  std::string name;
  bool operator==(const Parameter&) const = default;
  void serialize(auto& archive) { archive(type, name); }
};

struct Signature {
  std::string result;
  std::string name;
  std::vector<Parameter> parameters;
  bool variadic = false;

  [[nodiscard]] Strings parameter_types() const {
    Strings types;
    for (const Parameter& parameter : parameters) types.push_back(parameter.type);
    return types;
  }
  bool operator==(const Signature&) const = default;
  void serialize(auto& archive) { archive(result, name, parameters, variadic); }
};

}  // namespace clptx::db
