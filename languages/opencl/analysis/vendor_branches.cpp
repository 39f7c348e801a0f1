#include "languages/opencl/analysis/vendor_branches.h"

#include "support/c_lexer.h"

namespace clptx::lang::opencl {
namespace {

/// Whether it is an `#error`, on which word Clang puts the message, or the extension whose absence leads to one.
bool demands_another_branch(const compiler::Diagnostic& error, const Program& program) {
  return error.is_error &&
         (program.sources.text(error.span) == "error" || (error.is_judged && error.subject.starts_with("cl_")));
}

/// Any other error is a mistake in the branch that was taken, and another vendor's branch would only hide it.
bool may_be_for_other_vendor(const Program& program) {
  const auto is_in_inactive_code = [&](const std::string& name) {
    return std::ranges::any_of(program.unit.files, [&](const SourceFile& file) {
      return std::ranges::any_of(file.skipped,
                                 [&](const Span& skipped) { return has_text(program.sources.text(skipped), name); });
    });
  };
  const auto is_lack = [&](const compiler::Diagnostic& error) {
    if (error.kind == compiler::Diagnostic::Kind::undeclared_name)
      return error.subject.starts_with("cl_") || is_in_inactive_code(error.subject);
    return demands_another_branch(error, program);
  };
  const auto is_own = [&](const Assumption& assumption) {
    if (assumption.role == compiler::UnknownName::Role::condition) return true;
    return assumption.supplier && !assumption.is_in_flags && program.unit.has_read(assumption.supplier->place.path);
  };
  return std::ranges::any_of(program.unit.diagnostics, is_lack) || std::ranges::any_of(program.assumptions, is_own);
}

/// Calls `visit` with each word of a condition that seems to have been undefined, and its place.
void for_each_failed_test(const Program& program, std::uint32_t file, const auto& visit) {
  CLexer lexer(program.sources.lines(file).text());
  while (const CToken mark = lexer.next()) {
    if (mark.kind != CToken::Kind::directive) continue;
    const CToken directive = lexer.next_code();
    if (!directive.text.starts_with("if") && !directive.text.starts_with("elif")) continue;
    const bool is_false = program.unit.files[file].skips(directive.begin);
    bool is_negated = directive.text.ends_with("ndef");
    for (CToken word; (word = lexer.next_code()) && word.kind != CToken::Kind::directive_end;) {
      is_negated = is_negated || word.is('!');
      if (word.kind != CToken::Kind::word || word.text == "defined") continue;
      if (is_false != std::exchange(is_negated, false)) visit(word.text, Span{file, word.begin, word.end()});
    }
  }
}

/// "cl_intel" of cl_intel_subgroups.
std::string_view vendor_prefix(std::string_view extension) { return extension.substr(0, extension.find('_', 3)); }

}  // namespace

std::vector<std::vector<Assumption>> vendors_to_try(const Program& program, const Configuration& configuration) {
  std::vector<std::vector<Assumption>> vendors;
  if (!may_be_for_other_vendor(program)) return vendors;
  const auto add = [&](std::string_view word, const Span& span) {
    // The specification keeps such macros for extensions, which are named cl_<vendor>_<name>.
    if (!word.starts_with("cl_") || vendor_prefix(word) == word || !configuration.flags.may_have(word)) return;
    auto group = std::ranges::find(vendors, vendor_prefix(word),
                                   [](const auto& one) { return vendor_prefix(one.front().name); });
    if (group == vendors.end()) group = vendors.emplace(group);
    if (std::ranges::count(*group, word, &Assumption::name) > 0) return;
    group->push_back({.name = std::string(word),
                      .role = compiler::UnknownName::Role::condition,
                      .is_in_flags = true,
                      .is_extension = true,
                      .span = span});
  };
  for (std::uint32_t file = 0; file < program.unit.files.size(); ++file) for_each_failed_test(program, file, add);
  return vendors;
}

bool hides_a_mistake(const Program& program, const Program& other) {
  const auto leaves_out = [&](const Unit& unit, const Span& place) {
    const auto file = std::ranges::find(unit.files, program.sources.path(place.file), &SourceFile::path);
    return file == unit.files.end() || file->skips(place.begin);
  };
  // What is left out starts with its `#if`, which may have an error or an unknown name.
  const auto is_left_out = [&](const Span& place) {
    return leaves_out(other.unit, place) && !leaves_out(program.unit, place);
  };
  const auto is_hidden_error = [&](const compiler::Diagnostic& error) {
    return error.is_error && !demands_another_branch(error, program) && is_left_out(error.span);
  };
  const auto is_hidden_name = [&](const Assumption& one) {
    return one.role != compiler::UnknownName::Role::condition && is_left_out(one.span);
  };
  return std::ranges::any_of(program.unit.diagnostics, is_hidden_error) ||
         std::ranges::any_of(program.assumptions, is_hidden_name);
}

}  // namespace clptx::lang::opencl
