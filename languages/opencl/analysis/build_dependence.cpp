#include "languages/opencl/analysis/build_dependence.h"

#include "languages/document.h"
#include "support/conditionals.h"

namespace clptx::lang::opencl {
namespace {

constexpr const char* kBranches = "an #if in this function";

std::string quoted_name(std::string_view name) { return fmt::format("'{}'", name); }

/// The stretches of some code that stand under an `#if`. A branch that opens before the code makes all of it so.
std::vector<Span> conditional_parts(const Span& whole, std::string_view code) {
  std::vector<Span> parts;
  ConditionalStack<std::uint32_t> open;
  for (CLexer lexer(code); const CToken token = lexer.next_code();) {
    if (token.kind != CToken::Kind::directive) continue;
    const std::uint32_t at = whole.begin + token.begin;
    const std::uint32_t begin = open.depth() > 0 ? open.innermost() : at;
    const ConditionalStep step = open.read(lexer.next_code().text, at);
    if (step == ConditionalStep::closed) parts.push_back({.file = whole.file, .begin = begin, .end = at});
    if (step == ConditionalStep::unmatched) return {whole};
  }
  return open.depth() > 0 ? std::vector{whole} : parts;
}

}  // namespace

void BuildDependence::read_definitions() {
  if (std::exchange(has_read_, true)) return;
  const Unit& unit = program_.unit;
  for (std::uint32_t file = 0; file < unit.files.size(); ++file) {
    for (const Definition& definition : definitions_in(program_.sources.lines(file).text())) {
      if (!definition.is_include)
        definitions_.emplace(definition.name, Defined{.definition = definition, .file = file});
      for (std::uint32_t other = 0; definition.is_include && !definition.is_conditional && other < unit.files.size();
           ++other) {
        if (fs::path(unit.files[other].path).filename() == fs::path(definition.name).filename())
          includes_.emplace(file, other);
      }
    }
  }
  for (const std::string& flag : configuration_.flags.arguments(program_.version)) {
    if (!flag.starts_with("-D")) continue;
    const std::string name(word_at(std::string_view(flag).substr(2), 0));
    supplied_.insert(name);
    flag_values_[name] = flag.substr(2 + name.size());
  }
  for (const Assumption& assumption : program_.assumptions) supplied_.insert(assumption.name);
  for (const compiler::Diagnostic& error : unit.diagnostics) {
    if (!error.host_flag.empty()) supplied_.insert(error.subject);
  }
}

std::vector<std::string_view> BuildDependence::active_definitions(std::string_view name) {
  read_definitions();
  std::vector<std::string_view> texts;
  if (const auto flag = flag_values_.find(name); flag != flag_values_.end()) texts.emplace_back(flag->second);
  const auto [first, last] = definitions_.equal_range(name);
  for (const auto& [same_name, defined] : std::ranges::subrange(first, last)) {
    const Definition& definition = defined.definition;
    const auto at =
        static_cast<std::uint32_t>(definition.name.data() - program_.sources.lines(defined.file).text().data());
    if (!program_.unit.files[defined.file].skips(at)) texts.push_back(definition.macro.value_or(definition.text));
  }
  return texts;
}

const std::set<std::uint32_t>& BuildDependence::always_included_by(std::uint32_t file) {
  const auto [known, is_new] = included_.try_emplace(file, std::set{file});
  for (std::vector pending(is_new ? 1 : 0, file); !pending.empty();) {
    const auto [first, last] = includes_.equal_range(pending.back());
    pending.pop_back();
    for (const auto& [includer, included] : std::ranges::subrange(first, last)) {
      if (known->second.insert(included).second) pending.push_back(included);
    }
  }
  return known->second;
}

/// Follows each word to its definitions, and their words in turn.
std::string BuildDependence::of_text(const Span& span) {
  read_definitions();
  // It decides the type of every literal.
  if (supplied_.contains(kSinglePrecisionOption)) return quoted_name(kSinglePrecisionOption);
  const std::set<std::uint32_t>& own_files = always_included_by(span.file);
  std::set<std::string_view> seen;
  for (std::vector texts{program_.sources.text(span)}; !texts.empty();) {
    const std::vector<CToken> words = words_in(texts.back());
    texts.pop_back();
    for (const CToken& word : words) {
      if (!seen.insert(word.text).second) continue;
      if (supplied_.contains(word.text) || has_text(word.text, kPlaceholderPrefix)) return quoted_name(word.text);
      const auto [first, last] = definitions_.equal_range(word.text);
      for (const auto& [name, defined] : std::ranges::subrange(first, last)) {
        const Definition& definition = defined.definition;

        const bool is_certain = !definition.is_conditional && own_files.contains(defined.file);
        if (!is_certain || (!definition.macro && !conditional_parts({}, definition.text).empty()))
          return quoted_name(name);
        texts.push_back(definition.text);
      }
    }
  }
  return "";
}

BuildDependence::Function& BuildDependence::read_function(Syntax function) {
  const auto [known, is_new] = functions_.try_emplace(function.index());
  if (!is_new || !function || !function->span.valid()) return known->second;
  const Span whole = function->span;
  known->second.conditional = conditional_parts(whole, program_.sources.text(whole));
  for (const Span& skipped : program_.unit.files[whole.file].skipped) {
    for (const CToken& word : maybe_declared_in(whole.covers(skipped) ? program_.sources.text(skipped) : ""))
      known->second.declared_in_skipped.insert(word.text);
  }
  return known->second;
}

std::string BuildDependence::of_types(Syntax expression) {
  if (!expression->span.valid()) return "a macro";
  const Function& function = read_function(expression.function());
  const auto has_branch = [&](const Span& span) {
    return std::ranges::any_of(function.conditional, [&](const Span& part) {
      return span.covers(part) || (part.covers(span) && !part.covers(expression->span));
    });
  };
  if (has_branch(expression->span)) return kBranches;
  std::string cause = of_text(expression->span);
  for (std::uint32_t i = expression.index(); i < expression.end() && cause.empty(); ++i) {
    const Syntax variable = Syntax(program_.unit, i).variable();
    if (!variable.parent()) continue;
    // Its type is written before its name.
    const Syntax declaration = variable.parent().is(Node::Kind::declaration) ? variable.parent() : variable;
    Span head = declaration->span;
    if (head.covers(variable->token) && variable.child(0) && head.covers(variable.child(0)->span))
      head.end = std::max(variable.child(0)->span.begin, variable->token.end);
    const bool is_redeclared = function.declared_in_skipped.contains(variable.text());
    cause = !head.valid() || has_branch(head) || is_redeclared ? quoted_name(variable.text()) : of_text(head);
  }
  return cause;
}

std::string BuildDependence::of_values(Syntax expression) {
  const Syntax whole = expression.function();
  if (!whole || !whole->span.valid()) return of_types(expression);
  Function& function = read_function(whole);
  if (function.of_values) return *function.of_values;
  const bool has_error = std::ranges::any_of(program_.unit.diagnostics, [&](const compiler::Diagnostic& one) {
    return one.is_error && whole->span.covers(one.span);
  });
  // A statement that does not compile is missing from the tree.
  if (has_error) return function.of_values.emplace("the code that does not compile");
  // The function's own name would lead to the `#if` around all of it.
  const Span after_name{
      .file = whole->span.file, .begin = std::max(whole->token.end, whole->span.begin), .end = whole->span.end};
  return function.of_values.emplace(
      function.conditional.empty() ? of_text(whole->token == whole->spelled ? after_name : whole->span) : kBranches);
}

}  // namespace clptx::lang::opencl
