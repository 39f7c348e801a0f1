#include "docgen/docbook/facts.h"

#include <fnmatch.h>

#include "docgen/docbook/markup.h"
#include "model/numbers/expression.h"
#include "model/numbers/patterns.h"
#include "model/numbers/types.h"
#include "support/error.h"

namespace clptx::docbook {
namespace {

struct Shape {
  /// At least one of these must be given.
  Strings needed;
  Strings optional;
};

Shape shape_of(db::Fact::Kind kind) {
  switch (kind) {
    case db::Fact::Kind::accuracy:
      return {.needed = {"ulp", "absolute", "relative", "is"},
              .optional = {"mode", "over", "from", "flushing", "derived"}};
    case db::Fact::Kind::domain:
      return {.needed = {"arguments"}, .optional = {"outside"}};
    case db::Fact::Kind::precondition:
      return {.needed = {"holds"}};
    case db::Fact::Kind::special:
      return {.needed = {"result", "stores"}, .optional = {"arguments", "advisory", "required"}};
    case db::Fact::Kind::equivalent:
      break;
  }
  return {.needed = {"ptx", "cuda", "llvm"}};
}

void check_choice(const db::Fact& fact, const std::string& attribute, const Strings& choices) {
  if (const std::string value = fact.get(attribute); !value.empty() && !contains(choices, value)) {
    throw Error("{}=\"{}\" is not {}", attribute, value, join_prose(choices, "or"));
  }
}

}  // namespace

db::Fact read_fact(const XmlNode& element) {
  const auto* const kind = std::ranges::find(db::Fact::kKindNames, element.name.substr(element.name.find(':') + 1));
  if (kind == db::Fact::kKindNames.end()) throw Error("{} is no kind of fact", element.name);
  db::Fact fact{.kind = static_cast<db::Fact::Kind>(kind - db::Fact::kKindNames.begin()),
                .functions = split(element.attribute("function")),
                .types = split(element.attribute("types")),
                .attributes = element.attributes,
                .remark = read_text(element)};
  fact.attributes.erase("function");
  fact.attributes.erase("types");

  const Shape shape = shape_of(fact.kind);
  for (const auto& [name, value] : fact.attributes) {
    if (name != "forms" && !contains(shape.needed, name) && !contains(shape.optional, name)) {
      throw Error("{} has no attribute '{}'", element.name, name);
    }
    if (name == "arguments" || name == "over") numbers::parse_argument_patterns(value);
    if (name == "holds" && !numbers::parse_expression(value, numbers::variables_in(value)))
      throw Error("'{}' is no condition", value);
  }
  if (std::ranges::all_of(shape.needed, [&](const std::string& name) { return fact.get(name).empty(); })) {
    throw Error("{} needs the attribute {}", element.name, join_prose(shape.needed, "or"));
  }
  check_choice(fact, "is", {"exact", "correctly-rounded", "implementation-defined", "undefined"});
  check_choice(fact, "mode", {"relaxed", "embedded", "correct-divide-sqrt"});
  check_choice(fact, "outside", {"implementation-defined", "undefined"});
  check_choice(fact, "from", {"rounded"});
  check_choice(fact, "flushing", {"allowed"});
  check_choice(fact, "derived", {"allowed"});
  check_choice(fact, "required", {"1.1", "1.2", "2.0", "3.0", "3.1"});
  for (const std::string& type : fact.types) {
    if (std::ranges::count(numbers::kScalarTypes, type, &numbers::ScalarType::name) == 0)
      throw Error("'{}' is no element type", type);
  }
  return fact;
}

bool matches_function(std::string_view pattern, std::string_view name) {
  if (has_text(pattern, "*")) return fnmatch(std::string(pattern).c_str(), std::string(name).c_str(), 0) == 0;
  const std::size_t mark = pattern.find('#');
  if (mark == std::string_view::npos) return pattern == name;
  if (!name.starts_with(pattern.substr(0, mark))) return false;
  name.remove_prefix(mark);
  while (!name.empty() && is_digit(name.front())) name.remove_prefix(1);
  return name == pattern.substr(mark + 1);
}

}  // namespace clptx::docbook
