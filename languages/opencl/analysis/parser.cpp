#include "languages/opencl/analysis/parser.h"

#include <set>

#include "languages/opencl/analysis/assumptions.h"
#include "languages/opencl/analysis/includers.h"
#include "languages/opencl/analysis/likely_build.h"
#include "languages/opencl/analysis/prelude.h"
#include "languages/opencl/analysis/shared_headers.h"
#include "support/c_lexer.h"

namespace clptx::lang::opencl {
namespace {

/// Clang's generic target knows no vendor's constraints or registers, and rejects "=f".
void forgive_vendor_constraints(Unit& unit, const Strings& arguments) {
  const auto triple = std::ranges::find(arguments, "-triple");
  if (triple == arguments.end() || !std::next(triple)->starts_with("spir")) return;
  std::erase_if(unit.diagnostics, [](const Diagnostic& error) {
    const bool is_output = error.subject.starts_with('=') || error.subject.starts_with('+');
    return error.kind == Diagnostic::Kind::asm_register ||
           (error.kind == Diagnostic::Kind::asm_output_constraint && is_output);
  });
}

/// The errors and assumed names of the source and its headers. A name counts once, however often it is used.
std::size_t count_unsettled(const Program& program) {
  std::set<std::string_view> names;
  std::size_t count = program.assumptions.size();
  for (const Diagnostic& found : program.unit.diagnostics) {
    if (!found.is_error || program.unit.files[found.span.file].is_context) continue;
    count += !found.is_judged || names.insert(found.subject).second ? 1 : 0;
  }
  return count;
}

class Parser {
 public:
  explicit Parser(const ParseRequest& request)
      : request_(request),
        configuration_(request.configuration),
        text_(request.text),
        limits_{.time_limit = configuration_.time_limit, .give_up = request.options.give_up},
        job_{.source = {.path = request.path, .text = text_->text()},
             .unsaved = request.options.unsaved,
             .detail = request.detail,
             .expects_host_names = configuration_.assumes_unknown_names} {
    job_.unsaved.insert(job_.unsaved.begin(), configuration_.host_texts.begin(), configuration_.host_texts.end());
  }

  Program parse(const compiler::SkippedBodies& skipped_bodies) {
    job_.skipped_bodies = skipped_bodies;
    Program program = parse_as(configuration_.flags.version().value_or(Version::cl12));
    const auto is_curable = [&](const Diagnostic& error) { return error.is_error && may_be_cured(error, program); };
    if (configuration_.flags.version() || missing_include(program.unit) != nullptr ||
        (std::ranges::none_of(program.unit.diagnostics, is_curable) && !may_lack_newer_branch(program)))
      return program;
    Program newer = parse_as(Version::cl30);
    if (std::pair(newer.unit.count_errors(), newer.assumptions.size()) >=
        std::pair(program.unit.count_errors(), program.assumptions.size()))
      return program;
    newer.needs_newer_version = first_cured_error(program, newer);
    return newer;
  }

 private:
  Program parse_as(Version version) {
    // Declaring one name can reveal another, where Clang skipped the arguments of the failed call.
    constexpr int kMostPasses = 4;
    job_.arguments = configuration_.flags.arguments(version);
    job_.prelude.clear();
    Prelude prelude(configuration_, version);
    for (int pass = 1;; ++pass) {
      Unit unit = compiler::compile(job_, limits_);
      forgive_vendor_constraints(unit, job_.arguments);
      Sources sources(unit.files, text_, job_.unsaved);
      std::string extended = prelude.extend(unit, sources);
      if (extended == job_.prelude || pass == kMostPasses) {
        Program program{.unit = std::move(unit), .sources = std::move(sources), .version = version};
        judge_unknown_names(program, request_);
        return program;
      }
      job_.prelude = std::move(extended);
    }
  }

  /// A name that is not built in can come with a newer version only from code that `#if` leaves out.
  [[nodiscard]] bool may_be_cured(const Diagnostic& error, const Program& program) const {
    if (error.kind != Diagnostic::Kind::undeclared_name || error.subject.starts_with('_') || !error.spelled.valid() ||
        configuration_.database.has(error.subject))
      return true;
    const auto may_declare = [&](const Span& skipped) {
      const std::string_view text = program.sources.text(skipped);
      return has_text(text, error.subject) || has_text(text, "include") || has_text(text, "##");
    };
    return std::ranges::any_of(program.unit.files,
                               [&](const SourceFile& file) { return std::ranges::any_of(file.skipped, may_declare); });
  }

  /// Whether a name is assumed, and a branch is left out for the sake of the version.
  static bool may_lack_newer_branch(const Program& program) {
    const auto may_declare = [&](const Span& skipped) {
      const std::string_view text = program.sources.text(skipped);
      const auto is_named = [&](const Assumption& assumed) {
        return has_text(text, assumed.name) || has_text(text, "include");
      };
      return has_text(text.substr(0, text.find('\n')), "__OPENCL_C_VERSION__") &&
             std::ranges::any_of(program.assumptions, is_named);
    };
    return !program.assumptions.empty() && std::ranges::any_of(program.unit.files, [&](const SourceFile& file) {
      return std::ranges::any_of(file.skipped, may_declare);
    });
  }

  static std::optional<Note> first_cured_error(const Program& old, const Program& newer) {
    std::vector<Diagnostic> errors = old.unit.diagnostics;
    for (const Assumption& assumed : old.assumptions) {
      if (std::ranges::count(newer.assumptions, assumed.name, &Assumption::name) == 0)
        errors.push_back({.message = fmt::format("'{}' is not declared", assumed.name), .span = assumed.span});
    }
    for (const Diagnostic& error : errors) {
      const auto file = std::ranges::find(newer.unit.files, old.sources.path(error.span.file), &SourceFile::path);
      if (!error.is_error || file == newer.unit.files.end()) continue;
      const Span span{.file = static_cast<std::uint32_t>(file - newer.unit.files.begin()),
                      .begin = error.span.begin,
                      .end = error.span.end};
      if (std::ranges::count(newer.unit.diagnostics, span, &Diagnostic::span) == 0)
        return Note{.span = span, .message = error.message};
    }
    return std::nullopt;
  }

  const ParseRequest& request_;
  const Configuration& configuration_;
  SharedText text_;
  platform::ProcessLimits limits_;
  compiler::Job job_;
};

Program parse_with_cache(const ParseRequest& request, ParseCache* cache) {
  Parser parser(request);
  const auto parse = [&](const compiler::SkippedBodies& skipped) { return parser.parse(skipped); };
  const bool shares_headers = request.options.mode == CheckOptions::Mode::batch && request.options.workspace;
  if (cache == nullptr && !shares_headers) return parse({});
  Program program = cache != nullptr ? cache->update(request, parse)
                                     : request.options.workspace->cache<SharedHeaders>().read(request, parse);
  // The bodies that were skipped have their unknown names back.
  judge_unknown_names(program, request);
  return program;
}

/// The request with the includer's flags, and with its text ahead of the source.
ParseRequest in_context(ParseRequest request, IncludeContext context) {
  Configuration& configuration = request.configuration;
  configuration.flags = std::move(context.configuration.flags);
  configuration.host_texts = std::move(context.configuration.host_texts);
  append(configuration.inputs, std::move(context.configuration.inputs));
  for (const SourceText& text : context.texts) configuration.flags.add({"-include", text.path}, "/");
  request.options.unsaved.insert(request.options.unsaved.begin(), context.texts.begin(), context.texts.end());
  configuration.assumes_unknown_names = context.configuration.assumes_unknown_names;
  // The includers are cut short, and no other kernel has them so.
  if (request.options.mode == CheckOptions::Mode::batch) request.options.mode = CheckOptions::Mode::single;
  return request;
}

/// A file may be included in the middle of a function, whose end is cut off with the rest of the includer.
/// Returns whether it is.
bool forgive_open_braces(Program& included) {
  const std::string_view text = included.sources.lines(0).text();
  const auto is_at_end = [&](const Diagnostic& error) {
    return error.span.file == 0 && trim(text.substr(std::min<std::size_t>(error.span.end, text.size()))).empty() &&
           !error.notes.empty() && included.sources.text(error.notes.front().span) == "{";
  };
  if (std::ranges::none_of(included.unit.diagnostics, is_at_end)) return false;
  std::ptrdiff_t open = 0;
  for (std::uint32_t file = 1; file < included.unit.files.size(); ++file) {
    if (!included.unit.files[file].is_context) continue;
    for (const CToken& token : c_tokens(included.sources.lines(file).text()))
      open += static_cast<int>(token.is('{')) - static_cast<int>(token.is('}'));
  }
  return open > 0 && std::erase_if(included.unit.diagnostics, is_at_end) > 0;
}

/// Clang says nothing more after a missing header or too many errors, so then a source only seems to have fewer.
bool is_read_better(const Program& included, const Program& alone) {
  if (missing_include(included.unit) != nullptr || included.unit.count_errors() >= compiler::kMostClangErrors)
    return false;
  // A typo is an error beside the includer's names, and may pass for one of the host's without them.
  const std::size_t ties = alone.assumptions.empty() ? 0 : 1;
  return missing_include(alone.unit) != nullptr || count_unsettled(included) < count_unsettled(alone) + ties;
}

}  // namespace

const Diagnostic* missing_include(const Unit& unit) {
  const auto found = std::ranges::find(unit.diagnostics, Diagnostic::Kind::missing_include, &Diagnostic::kind);
  return found == unit.diagnostics.end() ? nullptr : &*found;
}

Program parse_program(ParseRequest& request, ParseCache* cache) {
  Program alone = parse_alone(request, cache);
  return parse_in_includer(std::move(alone), request, cache);
}

Program parse_alone(ParseRequest& request, ParseCache*& cache) {
  return parse_likely_build(request, cache, parse_with_cache);
}

Program parse_in_includer(Program alone, ParseRequest& request, ParseCache* cache) {
  Workspace* const workspace = request.options.workspace.get();
  if (workspace == nullptr || !may_need_includer(alone)) return alone;
  const auto context = workspace->cache<Includers>().context_of(request, *workspace);
  if (!context) return alone;
  ParseRequest nested = in_context(request, *context);
  if (cache != nullptr) cache = &cache->next();
  Program included = parse_likely_build(nested, cache, parse_with_cache);
  included.includer = context->texts.front().path;
  for (SourceFile& file : std::span(included.unit.files).subspan(1)) file.is_context = !file.included_at.valid();
  const bool is_in_function = forgive_open_braces(included);
  std::erase_if(included.assumptions,
                [&](const Assumption& one) { return included.unit.files[one.span.file].is_context; });
  if (!is_in_function && !is_read_better(included, alone)) return alone;
  request.configuration = std::move(nested.configuration);
  request.options.unsaved = std::move(nested.options.unsaved);
  return included;
}

}  // namespace clptx::lang::opencl
