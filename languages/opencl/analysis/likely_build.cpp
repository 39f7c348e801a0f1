#include "languages/opencl/analysis/likely_build.h"

#include <ranges>

#include "languages/document.h"
#include "languages/opencl/analysis/definitions.h"
#include "languages/opencl/analysis/untaken_branches.h"
#include "languages/opencl/analysis/vendor_branches.h"

namespace clptx::lang::opencl {
namespace {

using compiler::Diagnostic;
using Role = compiler::UnknownName::Role;

/// A parse does not know of the assumptions that were made for it through its flags.
void carry_over(const Program& from, auto&& assumptions, Program& to) {
  for (Assumption assumption : assumptions) {
    const auto file = std::ranges::find(to.unit.files, from.sources.path(assumption.span.file), &SourceFile::path);
    assumption.span.file = file - to.unit.files.begin();
    if (file == to.unit.files.end()) assumption.span = {.file = 0};
    to.assumptions.push_back(std::move(assumption));
  }
}

/// Each further parse of a source has a cache of its own.
Program parse_again(const ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  if (cache != nullptr) cache = &cache->next();
  return parse(request, cache);
}

/// Looks in the project for the headers that are not on the include path, and reads them if that adds no error.
Program parse_with_headers(ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  // A header that is found may include another that is missing.
  constexpr int kMostSearches = 3;
  const auto is_header = [](const Assumption& one) { return one.role == Role::header; };
  Program program = parse(request, cache);
  for (int search = 0; search < kMostSearches && request.options.workspace; ++search) {
    ParseRequest wider = request;
    std::vector<Assumption> found;
    bool has_more = false;
    for (Assumption header : program.assumptions | std::views::filter(is_header)) {
      const auto folder =
          header.supplier ? std::nullopt
                          : request.options.workspace->cache<ProjectIndex>().folder_holding(header.name, request.path);
      if (folder) {
        header.supplier = {.place = {.path = normal_path(*folder / header.name), .span = {.file = 0}},
                           .definition = *folder};
        header.is_in_flags = true;
        wider.configuration.flags.add({"-idirafter", *folder}, "/");
      }
      has_more = has_more || folder;
      if (header.supplier) found.push_back(std::move(header));
    }
    if (!has_more) break;
    Program with_headers = parse_again(wider, cache, parse);
    const auto is_own_error = [&](const Diagnostic& one) {
      return one.is_error && program.unit.has_read(with_headers.sources.path(one.span.file));
    };
    // With errors of its own it is probably the host's header, and no kernel's.
    if (static_cast<std::size_t>(std::ranges::count_if(with_headers.unit.diagnostics, is_own_error)) <
        with_headers.unit.count_errors())
      break;
    carry_over(program, found, with_headers);
    program = std::move(with_headers);
    request = std::move(wider);
  }
  return program;
}

/// Reads the source as a device of each vendor that it tests for, and keeps the first reading that lacks the least.
void choose_vendor(Program& program, ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  constexpr std::size_t kMostVendors = 4;
  const auto lacks = [](const Program& one) {
    return std::pair(one.unit.count_errors(), std::ranges::count(one.assumptions, false, &Assumption::is_in_flags));
  };
  std::optional<std::pair<Program, ParseRequest>> best;
  for (const auto& extensions : vendors_to_try(program, request.configuration) | std::views::take(kMostVendors)) {
    ParseRequest chosen = request;
    for (const Assumption& extension : extensions) chosen.configuration.flags.add({"-cl-ext=+" + extension.name}, "/");
    Program other = parse_again(chosen, cache, parse);
    if (lacks(other) >= lacks(best ? best->first : program) || hides_a_mistake(program, other)) continue;
    carry_over(program, program.assumptions | std::views::filter(&Assumption::is_in_flags), other);
    carry_over(program, extensions, other);
    best.emplace(std::move(other), std::move(chosen));
    if (lacks(best->first) == decltype(lacks(program))()) break;
  }
  if (best) std::tie(program, request) = std::move(*best);
}

/// Tries guesses at the host's flags on a program that has errors, and keeps those that leave fewer.
class FlagSearch {
 public:
  FlagSearch(Program& program, ParseRequest& request, ParseCache*& cache, ParseOnce parse)
      : program_(program), request_(request), cache_(cache), parse_(parse) {}

  void run() {
    if (request_.configuration.assumes_unknown_names) {
      choose_language();
      choose_branches();
      choose_tags();
      choose_accessors();
      choose_half();
      choose_precision();
    }
    choose_macros();
  }

 private:
  /// When the parse with some flags takes the place of the last one.
  enum class Keep : std::uint8_t {
    /// It has fewer errors, and not because it leaves their code out.
    if_cured,
    if_fewer_errors,
    always,
  };

  void try_flags(const Strings& flags, const std::vector<Assumption>& made, Keep keep) {
    ParseRequest changed = request_;
    changed.configuration.flags.add(flags, "/");
    Program other = parse_again(changed, cache_, parse_);
    if (keep != Keep::always && other.unit.count_errors() >= program_.unit.count_errors()) return;
    if (keep == Keep::if_cured && hides_a_mistake(program_, other)) return;
    const auto is_new = [&](const Assumption& one) {
      return std::ranges::count(other.assumptions, one.name, &Assumption::name) == 0;
    };
    carry_over(program_, program_.assumptions | std::views::filter(&Assumption::is_in_flags), other);
    carry_over(program_, made | std::views::filter(is_new), other);
    program_ = std::move(other);
    request_ = std::move(changed);
  }

  [[nodiscard]] std::optional<Supplier> supplier_of(std::string_view name) const {
    const auto& workspace = request_.options.workspace;
    return workspace ? workspace->cache<ProjectIndex>().supplier_of(std::string(name), request_.path,
                                                                    ProjectIndex::Reach::project)
                     : std::nullopt;
  }

  [[nodiscard]] bool was_read(const Supplier& supplier) const { return program_.unit.has_read(supplier.place.path); }

  /// The text from the start of its line to the end of its file.
  [[nodiscard]] std::string_view from_line_of(const Diagnostic& error) const {
    const std::string_view text = program_.sources.lines(error.span.file).text();
    return text.substr(text.substr(0, error.span.begin).rfind('\n') + 1);
  }

  /// If the program has an error that `calls_for_it`, and the project shows the option.
  [[nodiscard]] std::optional<Assumption> option_for(std::string_view option, const auto& calls_for_it) const {
    const auto error = std::ranges::find_if(program_.unit.diagnostics, calls_for_it);
    const auto supplier = error != program_.unit.diagnostics.end() ? supplier_of(option) : std::nullopt;
    if (!supplier) return std::nullopt;
    return Assumption{.name = std::string(option), .is_in_flags = true, .span = error->span, .supplier = supplier};
  }

  void choose_language() {
    const auto is_at_cpp = [&](const Diagnostic& error) {
      static const Strings keywords = split("template class namespace using constexpr");
      return error.is_error && contains(keywords, CLexer(from_line_of(error)).next_code().text);
    };
    const Strings flags{std::string(kCppOption)};
    if (request_.configuration.flags.version()) return;
    if (const auto standard = option_for(kCppOption, is_at_cpp)) try_flags(flags, {*standard}, Keep::if_cured);
    if (const auto dialect = option_for(kAmdCppOption, is_at_cpp)) try_flags(flags, {*dialect}, Keep::always);
  }

  /// The pragma may stand in a source that is joined to this one, or in a string of the host.
  void choose_half() {
    const auto needs_half = [](const Diagnostic& error) { return error.kind == Diagnostic::Kind::needs_half; };
    const auto error = std::ranges::find_if(program_.unit.diagnostics, needs_half);
    if (error == program_.unit.diagnostics.end()) return;
    const auto is_joined = [&](const Assumption& one) {
      return one.supplier && one.supplier->kind >= Supplier::Kind::declaration && !was_read(*one.supplier) &&
             has_text(current_text(one.supplier->place.path), kHalfPragma);
    };
    const auto joined = std::ranges::find_if(program_.assumptions, is_joined);
    const auto supplier = joined != program_.assumptions.end() ? joined->supplier : supplier_of(kHalfPragma);
    if (!supplier || was_read(*supplier)) return;
    try_flags({fmt::format("-D{}", compiler::kEnableHalfMacro)},
              {{.name = std::string(kHalfPragma), .is_in_flags = true, .span = error->span, .supplier = supplier}},
              Keep::if_cured);
  }

  /// A macro may have the name of a variable, as in `#define grid(x, y) grid[(y) * WIDTH + (x)]`.
  void choose_accessors() {
    Strings flags;
    std::vector<Assumption> macros;
    for (const Diagnostic& error : program_.unit.diagnostics) {
      if (error.kind != Diagnostic::Kind::not_a_function || !error.spelled.valid()) continue;
      const std::string_view before = program_.sources.text({error.spelled.file, 0, error.spelled.begin});
      const std::string name(word_at(before, before.find_last_not_of(kWhiteSpace)));
      if (name.empty() || std::ranges::count(macros, name, &Assumption::name) > 0) continue;
      const auto supplier = supplier_of(name);
      if (!supplier || !supplier->definition.starts_with('(')) continue;
      flags.push_back(fmt::format("-D{0}(...)={1}{0}(__VA_ARGS__)", name, kPlaceholderPrefix));
      macros.push_back({.name = name,
                        .role = Role::call,
                        .has_arguments = true,
                        .is_in_flags = true,
                        .span = error.span,
                        .supplier = supplier});
    }
    if (!flags.empty()) try_flags(flags, macros, Keep::if_cured);
  }

  void choose_precision() {
    const auto may_be_double = [](const Diagnostic& error) {
      return error.kind == Diagnostic::Kind::scalar_outranks_vector || error.kind == Diagnostic::Kind::ambiguous_call;
    };
    if (const auto option = option_for(kSinglePrecisionOption, may_be_double))
      try_flags({option->name}, {*option}, Keep::if_cured);
  }

  void choose_branches() {
    const std::size_t errors = program_.unit.count_errors();
    for (const BranchChoice& choice : errors > 0 ? branches_to_try(program_) : std::vector<BranchChoice>()) {
      if (program_.unit.count_errors() == errors) try_flags(choice.flags, choice.macros, Keep::if_cured);
    }
  }

  /// Whether the code that was read defines a tag of this name, too late, or of nearly this name.
  [[nodiscard]] bool defines_tag_near(std::string_view name) const {
    for (std::uint32_t file = 0; file < program_.unit.files.size(); ++file) {
      const std::vector<CToken> tokens = c_tokens(program_.sources.lines(file).text());
      for (std::size_t i = 2; i < tokens.size(); ++i) {
        if (tokens[i].is('{') && is_tag_keyword(tokens[i - 2].text) &&
            edit_distance(name, tokens[i - 1].text) <= (name.size() > 3 ? 1 : 0) &&
            !program_.unit.files[file].skips(tokens[i].begin))
          return true;
      }
    }
    return false;
  }

  /// A struct with no definition is the host's, as any other unknown type is.
  void choose_tags() {
    Strings tags;
    for (const Diagnostic& error : program_.unit.diagnostics) {
      if (error.kind == Diagnostic::Kind::undefined_tag) add_once(tags, error.subject);
    }
    std::erase_if(tags, [&](const std::string& tag) { return defines_tag_near(tag); });
    if (tags.empty()) return;
    // An error about the struct has hidden others, so their number says nothing.
    try_flags({fmt::format("-D{}={}", compiler::kUnknownTagsMacro, join(tags, " "))}, {}, Keep::always);
  }

  /// A line of words that is all of its branch does the job of `#error`.
  [[nodiscard]] bool is_refusal(const Diagnostic& error) const {
    const std::string_view text = program_.sources.lines(error.span.file).text();
    const std::string_view rest = from_line_of(error);
    const std::string_view above = trim(text.substr(0, text.size() - rest.size()));
    CLexer lexer(rest);
    CToken token = lexer.next_code();
    while (token && token.kind != CToken::Kind::directive && !has_text(";{}(),=", token.text))
      token = lexer.next_code();
    return token.kind == CToken::Kind::directive && trim(above.substr(above.rfind('\n') + 1)).starts_with('#');
  }

  /// A macro that nothing defines counts as 0, which may choose a branch that is never built, such as the host's side
  /// of a shared header. If that has errors and the host may define the macro, the other branch is tried.
  void choose_macros() {
    constexpr std::size_t kMostTries = 3;
    Strings tried;
    const auto may_be_unbuilt = [&](const Diagnostic& error) {
      // In a branch of the kernel itself, an error is the author's to see.
      const bool is_in_kernel = error.spelled.file == 0 && request_.path.ends_with(source_extensions().front());
      return error.is_error && !error.condition.empty() && (!is_in_kernel || is_refusal(error)) &&
             !contains(tried, error.condition) && !request_.configuration.database.has(error.condition);
    };
    while (tried.size() < kMostTries && request_.options.workspace) {
      const auto error = std::ranges::find_if(program_.unit.diagnostics, may_be_unbuilt);
      if (error == program_.unit.diagnostics.end()) break;
      const std::string name = tried.emplace_back(error->condition);
      const auto supplier = supplier_of(name);
      const bool is_supplied = supplier && supplier->kind >= Supplier::Kind::macro && !was_read(*supplier);
      if (!is_supplied && program_.assumptions.empty()) continue;
      const Assumption macro{.name = name,
                             .role = Role::condition,
                             .is_in_flags = true,
                             .span = error->span,
                             .supplier = is_supplied ? supplier : std::nullopt};
      // In a condition this is 1, and in code it is an unknown value.
      try_flags({fmt::format("-D{0}=(1+{0})", name)}, {macro}, Keep::if_fewer_errors);
    }
  }

  Program& program_;
  ParseRequest& request_;
  ParseCache*& cache_;
  ParseOnce parse_;
};

}  // namespace

Program parse_likely_build(ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  Program program = parse_with_headers(request, cache, parse);
  choose_vendor(program, request, cache, parse);
  FlagSearch(program, request, cache, parse).run();
  return program;
}

}  // namespace clptx::lang::opencl
