#include "device/verify/opencl/selection.h"

#include <fnmatch.h>

#include <set>

#include "device/verify/engine/engine.h"
#include "model/database/search.h"

namespace clptx::verify {
namespace {

/// The words of a parameter's type, so that "global float*" matches "__global float *".
Strings type_words(std::string_view type) {
  Strings words = split(replace_all(replace_all(replace_all(type, "__", ""), "*", " * "), "unsigned ", "u"));
  std::erase(words, "const");
  return words;
}

/// What the user wrote may leave out an address space, and may give the parameter's name.
bool is_same_parameter(std::string_view written, const db::Parameter& parameter) {
  Strings words = type_words(written);
  if (words.size() > 1 && words.back() == parameter.name) words.pop_back();
  const Strings declared = type_words(parameter.type);
  return words == declared || (declared.size() == 3 && words == Strings(declared.begin() + 1, declared.end()));
}

bool begins_with_types(const db::Signature& signature, const Strings& types) {
  return types.size() <= signature.parameters.size() &&
         std::equal(types.begin(), types.end(), signature.parameters.begin(), is_same_parameter);
}

template <class Rank>
void keep_lowest(std::vector<SelectedOverload>& found, Rank rank) {
  if (found.empty()) return;
  const auto best = rank(std::ranges::min(found, {}, rank));
  std::erase_if(found, [&](const SelectedOverload& selected) { return rank(selected) != best; });
}

/// The user's code is written for one set of types, and likeliest for a float or an int.
void keep_simplest(std::vector<SelectedOverload>& found, const Strings& types) {
  keep_lowest(found, [&](const SelectedOverload& selected) {
    const Call& call = selected.call;
    const std::string_view element = call.operands.front().element.name;
    const bool has_other_space = !call.address_space.empty() && call.address_space != "private";
    return std::tuple(call.width(), types.empty() && element != "float", types.empty() && element != "int",
                      has_other_space, call.address_space.empty());
  });
}

[[noreturn]] void reject_word(const std::string& name, const Strings& types, const db::Database& database) {
  const std::optional<db::Symbol> symbol = database.symbol(name);
  if (symbol && can_verify(*symbol)) {
    throw UnknownName("{} has no overload whose arguments begin with ({}); `clptx doc {}` lists them", name,
                      join(types, ", "), name);
  }
  if (symbol || has_text(name, "*")) {
    throw UnknownName(
        "clptx has no reference for {}; it verifies conversions, half loads and stores, and the "
        "relational, math, common, geometric and integer functions",
        name);
  }
  const Strings near = db::near_names(database, name);
  throw UnknownName("no builtin is named '{}'{}", name,
                    near.empty() ? "" : "; did you mean " + join_prose(near, "or") + "?");
}

std::vector<SelectedOverload> select_word(std::string_view word, const std::string& expression,
                                          const db::Database& database) {
  const std::size_t open = std::min(word.find('('), word.size());
  const std::string pattern(trim(word.substr(0, open)));
  const Strings types = split(word.substr(open), "(,)");
  std::vector<SelectedOverload> all;
  for (const db::IndexEntry& brief : database.index()) {
    const std::string name(brief.name);
    if (fnmatch(pattern.c_str(), name.c_str(), 0) != 0 || (!brief.is_opencl_c && name != pattern)) continue;
    const auto symbol = std::make_shared<const db::Symbol>(database.symbol(name).value_or(db::Symbol()));
    std::vector<SelectedOverload> found;
    for (const db::Overload& overload : symbol->overloads) {
      std::optional<Call> call = describe_call(*symbol, overload.signature);
      if (!call || !begins_with_types(overload.signature, types)) continue;
      call->expression = expression;
      found.push_back({symbol, &overload, *call});
    }
    if (!expression.empty()) keep_simplest(found, types);
    append(all, std::move(found));
  }
  if (all.empty()) reject_word(pattern, types, database);
  return all;
}

}  // namespace

std::vector<SelectedOverload> select_overloads(const Strings& words, const std::string& expression,
                                               const db::Database& database) {
  std::vector<SelectedOverload> all;
  std::set<std::string> seen;
  for (const std::string& word : words) {
    for (SelectedOverload& selected : select_word(word, expression, database)) {
      if (seen.insert(db::to_string(selected.overload->signature)).second) all.push_back(std::move(selected));
    }
  }
  return all;
}

SelectedOverload own_function(const std::string& expression, const std::string& type, std::size_t arity) {
  const std::optional<ValueType> value = numbers::parse_value_type(type);
  if (!value || value->width > 1 || !value->element.is_floating())
    throw Error("--type is half, float or double, and not {}", type);
  Call call{.name = expression, .result = *value, .expression = expression};
  db::Symbol symbol{.name = expression};
  db::Signature& signature = symbol.overloads.emplace_back().signature;
  symbol.overloads.front().availability.versions = db::VersionSet::all();
  signature.result = type;
  signature.name = "f";
  for (const char name : std::string_view("xyz").substr(0, arity)) {
    call.operands.push_back(*value);
    signature.parameters.push_back({.type = type, .name = {name}});
  }
  const auto shared = std::make_shared<const db::Symbol>(std::move(symbol));
  return {shared, &shared->overloads.front(), call};
}

bool can_verify(const db::Symbol& symbol) {
  return std::ranges::any_of(symbol.overloads, [&](const db::Overload& overload) {
    return describe_call(symbol, overload.signature).has_value();
  });
}

}  // namespace clptx::verify
