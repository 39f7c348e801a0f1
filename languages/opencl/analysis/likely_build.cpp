#include "languages/opencl/analysis/likely_build.h"

#include <ranges>

#include "languages/opencl/analysis/untaken_branches.h"
#include "languages/opencl/analysis/vendor_branches.h"

namespace clptx::lang::opencl {
namespace {

using compiler::Diagnostic;

/// A parse does not know of the assumptions that were made for it through its flags.
void carry_over(const Program& from, auto&& assumptions, Program& to) {
  for (Assumption assumption : assumptions) {
    const auto file = std::ranges::find(to.unit.files, from.sources.path(assumption.span.file), &SourceFile::path);
    assumption.span.file = file - to.unit.files.begin();
    if (file == to.unit.files.end()) assumption.span = {.file = 0};
    to.assumptions.push_back(std::move(assumption));
  }
}

/// Looks in the project for the headers that are not on the include path, and reads them if that adds no error.
Program parse_with_headers(ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  // A header that is found may include another that is missing.
  constexpr int kMostSearches = 3;
  const auto is_header = [](const Assumption& one) { return one.role == compiler::UnknownName::Role::header; };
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
    if (cache != nullptr) cache = &cache->next();
    Program with_headers = parse(wider, cache);
    const auto is_own_error = [&](const Diagnostic& one) {
      return one.is_error &&
             std::ranges::count(program.unit.files, with_headers.sources.path(one.span.file), &SourceFile::path) > 0;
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
    if (cache != nullptr) cache = &cache->next();
    Program other = parse(chosen, cache);
    if (lacks(other) >= lacks(best ? best->first : program) || hides_a_mistake(program, other)) continue;
    carry_over(program, program.assumptions | std::views::filter(&Assumption::is_in_flags), other);
    carry_over(program, extensions, other);
    best.emplace(std::move(other), std::move(chosen));
    if (lacks(best->first) == decltype(lacks(program))()) break;
  }
  if (best) std::tie(program, request) = std::move(*best);
}

/// Parses with a flag that defines `macro`, and keeps the result if it has fewer errors and `is_fair` to the old one.
void try_definition(const Assumption& macro, const std::string& flag, Program& program, ParseRequest& request,
                    ParseCache*& cache, ParseOnce parse, const auto& is_fair) {
  ParseRequest defined = request;
  defined.configuration.flags.add({flag}, "/");
  if (cache != nullptr) cache = &cache->next();
  Program other = parse(defined, cache);
  if (other.unit.count_errors() >= program.unit.count_errors() || !is_fair(other)) return;
  carry_over(program, program.assumptions | std::views::filter(&Assumption::is_in_flags), other);
  if (std::ranges::count(other.assumptions, macro.name, &Assumption::name) == 0)
    carry_over(program, std::array{macro}, other);
  program = std::move(other);
  request = std::move(defined);
}

/// Takes the first branch of a chain where none is taken, if the code around it does not compile without one.
void choose_branches(Program& program, ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  constexpr std::size_t kMostChains = 2;
  if (!request.configuration.assumes_unknown_names || program.unit.count_errors() == 0) return;
  const std::vector<BranchChoice> choices = untaken_chains(program);
  for (std::size_t i = 0; i < std::min(choices.size(), kMostChains) && program.unit.count_errors() > 0; ++i) {
    const std::vector<BranchChoice> now = untaken_chains(program);
    const auto choice = std::ranges::find(now, choices[i].flag, &BranchChoice::flag);
    if (choice == now.end()) continue;
    try_definition(choice->macro, choice->flag, program, request, cache, parse,
                   [&](const Program& other) { return !hides_a_mistake(program, other); });
  }
}

}  // namespace

/// A macro that nothing defines counts as 0, which may choose a branch that is never built, such as the host's side of
/// a shared header. If that has errors and the host may define the macro, the other branch is tried.
Program parse_likely_build(ParseRequest& request, ParseCache*& cache, ParseOnce parse) {
  constexpr std::size_t kMostTries = 3;
  Program program = parse_with_headers(request, cache, parse);
  choose_vendor(program, request, cache, parse);
  choose_branches(program, request, cache, parse);
  Strings tried;
  // In a branch of the kernel itself, an error is the author's to see.
  const auto may_be_unbuilt = [&](const Diagnostic& error) {
    const bool is_in_kernel = error.spelled.file == 0 && request.path.ends_with(source_extensions().front());
    return error.is_error && !error.condition.empty() && !is_in_kernel && !contains(tried, error.condition) &&
           !request.configuration.database.has(error.condition);
  };
  while (tried.size() < kMostTries && request.options.workspace) {
    const auto error = std::ranges::find_if(program.unit.diagnostics, may_be_unbuilt);
    if (error == program.unit.diagnostics.end()) break;
    const std::string name = tried.emplace_back(error->condition);
    const auto supplier =
        request.options.workspace->cache<ProjectIndex>().supplier_of(name, request.path, ProjectIndex::Reach::project);
    const bool is_supplied = supplier && supplier->kind >= Supplier::Kind::macro &&
                             std::ranges::count(program.unit.files, supplier->place.path, &SourceFile::path) == 0;
    if (!is_supplied && program.assumptions.empty()) continue;
    const Assumption macro{.name = name,
                           .role = compiler::UnknownName::Role::condition,
                           .is_in_flags = true,
                           .span = error->span,
                           .supplier = is_supplied ? supplier : std::nullopt};
    // In a condition this is 1, and in code it is an unknown value.
    try_definition(macro, fmt::format("-D{0}=(1+{0})", name), program, request, cache, parse,
                   [](const Program& /*other*/) { return true; });
  }
  return program;
}

}  // namespace clptx::lang::opencl
