#include "languages/opencl/analysis/untaken_branches.h"

#include "support/c_lexer.h"
#include "support/conditionals.h"

namespace clptx::lang::opencl {
namespace {

/// `skipped` starts at an `#if`, and `rest` is the text after it.
bool is_untaken_chain(std::string_view skipped, std::string_view rest) {
  ConditionalStack conditionals;
  bool has_elif = false;
  std::string_view last;
  for (CLexer lexer(skipped); const CToken token = lexer.next_code();) {
    if (token.kind != CToken::Kind::directive) continue;
    last = lexer.next_code().text;
    has_elif = has_elif || (conditionals.depth() == 1 && last.starts_with("elif"));
    conditionals.read(last);
  }
  CLexer after(rest);
  const bool is_refused = last == "else" && after.next_code().text == "#" && after.next_code().text == "error";
  return has_elif && (last == "endif" || is_refused);
}

/// Whether what Clang read right before or after it has an error, as when a function's body is left out.
bool is_beside_error(const Span& skipped, const Program& program) {
  const std::string_view text = program.sources.lines(skipped.file).text();
  const std::size_t before = text.substr(0, skipped.begin).find_last_not_of(kWhiteSpace) + 1;
  const std::size_t after = skipped.end + CLexer(text.substr(skipped.end)).next_code().begin;
  return std::ranges::any_of(program.unit.diagnostics, [&](const compiler::Diagnostic& error) {
    return error.is_error && !error.is_about_name() && error.span.file == skipped.file && error.span.end >= before &&
           error.span.begin <= after;
  });
}

/// The macro and its value, for `#ifdef NAME`, `#if defined(NAME)` and `#if NAME == 4`.
std::optional<std::pair<CToken, std::string_view>> first_test(std::string_view skipped) {
  std::vector<CToken> line;
  CLexer lexer(skipped);
  for (CToken token; (token = lexer.next_code()) && token.kind != CToken::Kind::directive_end;) {
    if (!token.is('(') && !token.is(')')) line.push_back(token);
  }
  if (line.size() == 3 && line[1].text == "ifdef") return std::pair(line[2], "1");
  if (line.size() < 4 || line[1].text != "if") return std::nullopt;
  if (line[2].text == "defined") return std::pair(line[3], "1");
  if (line.size() < 6 || !line[3].is('=') || line[5].kind != CToken::Kind::number) return std::nullopt;
  return std::pair(line[2], line[5].text);
}

/// Adds what makes the condition at the start of `skipped` true.
void take_branch(const Span& skipped, std::string_view text, BranchChoice& choice) {
  const auto test = first_test(text);
  if (!test) return;
  const auto& [word, value] = *test;
  // The device and the compiler define names of these kinds.
  if (word.text.starts_with("__") || word.text.starts_with("cl_") ||
      std::ranges::count(choice.macros, word.text, &Assumption::name) > 0)
    return;
  choice.macros.push_back({.name = std::string(word.text),
                           .role = compiler::UnknownName::Role::condition,
                           .is_in_flags = true,
                           .span = {skipped.file, skipped.begin + word.begin, skipped.begin + word.end()}});
  // In a condition this is the value, and in code it is still unknown.
  choice.flags.push_back(fmt::format("-D{0}=({1}+{0})", word.text, value));
}

}  // namespace

std::vector<BranchChoice> branches_to_try(const Program& program) {
  BranchChoice chains;
  BranchChoice beside_error;
  for (const SourceFile& file : program.unit.files) {
    for (const Span& skipped : file.skipped) {
      const std::string_view text = program.sources.text(skipped);
      const std::string_view rest = std::string_view(program.sources.lines(skipped.file).text()).substr(skipped.end);
      if (is_untaken_chain(text, rest)) {
        take_branch(skipped, text, chains);
      } else if (beside_error.flags.empty() && is_beside_error(skipped, program)) {
        take_branch(skipped, text, beside_error);
      }
    }
  }
  std::vector<BranchChoice> choices;
  if (!chains.flags.empty()) choices.push_back(chains);
  if (chains.flags.size() > 1) choices.push_back({{chains.macros.front()}, {chains.flags.front()}});
  if (!beside_error.flags.empty()) choices.push_back(std::move(beside_error));
  return choices;
}

}  // namespace clptx::lang::opencl
