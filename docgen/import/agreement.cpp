#include "docgen/import/agreement.h"

#include <fmt/core.h>

namespace clptx::importer {
namespace {

std::string without(std::string type, std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) type = replace_all(type, word, "");
  return type;
}

bool same_type(const std::string& written, const std::string& declared, bool is_exact) {
  if (written == declared || has_text(written, "gentype")) return true;
  if (is_exact) return written == without(declared, {"__private "});
  // Clang declares as void * what a page gives for any gentype.
  if (declared.ends_with("void *") && written.ends_with('*')) return true;
  const auto loose = [](const std::string& type) {
    return without(type, {"const ", "volatile ", "__private ", "read_only ", "write_only ", "read_write "});
  };
  return loose(written) == loose(declared);
}

bool same_signature(const db::Signature& written, const db::Signature& declared, bool is_exact) {
  const auto same = [&](const db::Parameter& a, const db::Parameter& b) { return same_type(a.type, b.type, is_exact); };
  return std::ranges::equal(written.parameters, declared.parameters, same) &&
         same_type(written.result, declared.result, is_exact);
}

std::string describe_mismatch(const std::string& written, const db::Signature& signature,
                              const std::vector<db::Overload>& known) {
  const db::Overload* nearest = db::nearest_overload(known, signature.parameter_types());
  db::Signature declared = (nearest != nullptr ? *nearest : known.back()).signature;
  for (db::Parameter& parameter : declared.parameters) parameter.name.clear();
  return fmt::format("the compiler does not declare '{}'; {} '{}'", written,
                     nearest != nullptr ? "the nearest is"
                                        : fmt::format("no overload takes {}, and it has",
                                                      counted(signature.parameters.size(), "argument")),
                     db::to_string(declared));
}

}  // namespace

std::optional<std::string> find_disagreement(const docbook::PagePrototype& prototype, bool is_exact,
                                             const KnownOverloads& known) {
  std::optional<std::string> first_mismatch;
  bool any_match = false;
  for (const db::Expansion& expansion : prototype.expansions) {
    const db::Signature& signature = expansion.signature;
    const std::vector<db::Overload>& overloads = known(signature.name);
    if (overloads.empty()) continue;
    // Builtins that the compiler checks by hand have no declaration to compare with.
    if (overloads.front().provenance == db::Provenance::language) return std::nullopt;
    if (!is_exact && any_match) continue;
    const bool matches = std::ranges::any_of(
        overloads, [&](const db::Overload& one) { return same_signature(signature, one.signature, is_exact); });
    any_match = any_match || matches;
    if (!matches && !first_mismatch) {
      first_mismatch = describe_mismatch(is_exact ? db::to_string(signature) : prototype.written, signature, overloads);
    }
  }
  return is_exact || !any_match ? first_mismatch : std::nullopt;
}

}  // namespace clptx::importer
