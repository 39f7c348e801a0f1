#include "languages/opencl/check.h"

#include "languages/inline_asm/checks.h"
#include "languages/opencl/analysis/includers.h"
#include "languages/opencl/analysis/parse_cache.h"
#include "languages/opencl/analysis/prelude.h"
#include "languages/opencl/analysis/shared_headers.h"
#include "languages/opencl/rules/registry.h"

namespace clptx::lang::opencl {
namespace {

/// Looks where projects keep headers: in the folders above the includer, and in their children.
std::optional<fs::path> folder_holding(const fs::path& header, const fs::path& includer) {
  constexpr int kLevels = 3;
  constexpr int kMostEntries = 2000;
  fs::path folder = includer.parent_path();
  std::error_code unreadable;
  for (int level = 0; level < kLevels && folder.has_relative_path(); ++level, folder = folder.parent_path()) {
    if (fs::is_regular_file(folder / header, unreadable)) return folder;
    std::optional<fs::path> first;
    fs::directory_iterator child(folder, unreadable);
    for (int seen = 0; child != fs::end(child) && seen < kMostEntries; child.increment(unreadable), ++seen) {
      if (fs::is_regular_file(child->path() / header, unreadable))
        first = std::min(first.value_or(*child), child->path());
    }
    if (first) return first;
    if (project::is_project_root(folder)) break;
  }
  return std::nullopt;
}

/// Clang reports nothing after a missing header, and the rules would judge code whose types and macros are unknown.
void stop_at(const Diagnostic& missing, Analysis& analysis) {
  const Program& program = analysis.program;
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    return std::ranges::count(program.unit.diagnostics, finding.span, &Diagnostic::span) == 0;
  });
  const auto finding = std::ranges::find(analysis.findings, missing.span, &Finding::span);
  if (finding == analysis.findings.end()) return;
  if (const auto folder = folder_holding(missing.subject, program.sources.path(missing.span.file)))
    finding->notes.push_back({.span = missing.span, .message = fmt::format("-I{} would find it", folder->string())});
}

class Parser {
 public:
  Parser(const AnalysisRequest& request, compiler::Compiler& compiler, const std::function<bool()>& give_up)
      : settings_(request.settings),
        compiler_(compiler),
        limits_{.time_limit = request.settings.time_limit, .give_up = give_up},
        job_{.source = request.source, .unsaved = request.unsaved, .detail = request.detail} {
    if (!settings_.preamble.path.empty()) job_.unsaved.insert(job_.unsaved.begin(), settings_.preamble);
  }

  Program parse(const compiler::SkippedBodies& skipped_bodies) {
    job_.skipped_bodies = skipped_bodies;
    Program program = parse_as(settings_.flags.version().value_or(Version::cl12));
    const auto is_curable = [&](const Diagnostic& error) { return error.is_error && may_be_cured(error, program); };
    if (settings_.flags.version() || missing_include(program.unit) != nullptr ||
        std::ranges::none_of(program.unit.diagnostics, is_curable))
      return program;
    Program newer = parse_as(Version::cl30);
    if (newer.unit.count_errors() >= program.unit.count_errors()) return program;
    newer.needs_newer_version = first_cured_error(program, newer);
    return newer;
  }

 private:
  Program parse_as(Version version) {
    // Declaring one name can reveal another, where Clang skipped the arguments of the failed call.
    constexpr int kMostPasses = 4;
    job_.arguments = settings_.flags.arguments(version);
    job_.prelude.clear();
    Prelude prelude(settings_.database, version);
    for (int pass = 1;; ++pass) {
      Unit unit = compiler_.compile(job_, limits_);
      inline_asm::forgive_vendor_constraints(unit, job_.arguments);
      Sources sources(unit.files, share_text(job_.source.text), job_.unsaved);
      std::string extended = prelude.extend(unit, sources);
      if (extended == job_.prelude || pass == kMostPasses) {
        prelude.restore_diagnostics(unit);
        return {.unit = std::move(unit), .sources = std::move(sources), .version = version};
      }
      job_.prelude = std::move(extended);
    }
  }

  /// A name that is not built in can come with a newer version only from code that `#if` leaves out.
  [[nodiscard]] bool may_be_cured(const Diagnostic& error, const Program& program) const {
    if (error.kind != Diagnostic::Kind::undeclared_name || error.subject.starts_with('_') || !error.spelled.valid() ||
        settings_.database.has(error.subject))
      return true;
    const auto may_declare = [&](const Span& skipped) {
      const std::string_view text = program.sources.text(skipped);
      return has_text(text, error.subject) || has_text(text, "include") || has_text(text, "##");
    };
    return std::ranges::any_of(program.unit.files,
                               [&](const SourceFile& file) { return std::ranges::any_of(file.skipped, may_declare); });
  }

  static std::optional<Note> first_cured_error(const Program& old, const Program& newer) {
    for (const Diagnostic& error : old.unit.diagnostics) {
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

  const project::Settings& settings_;
  compiler::Compiler& compiler_;
  platform::ProcessLimits limits_;
  compiler::Job job_;
};

Program read_program(const AnalysisRequest& request, ParseCache* last, compiler::Compiler& compiler,
                     const std::function<bool()>& give_up) {
  Parser parser(request, compiler, give_up);
  const auto parse = [&](const compiler::SkippedBodies& skipped_bodies) { return parser.parse(skipped_bodies); };
  if (last != nullptr) return last->update(request, parse);
  return request.shared_headers ? request.shared_headers->read(request, parse) : parse({});
}

Analysis judge_program(Program program, const AnalysisRequest& request) {
  Analysis analysis{.program = std::move(program)};
  analysis.findings = run_rules(analysis.program, request.settings);
  inline_asm::add_inline_ptx_findings(analysis, request.settings, request.detail);
  if (const Diagnostic* missing = missing_include(analysis.program.unit)) stop_at(*missing, analysis);
  std::erase_if(analysis.findings,
                [&](const Finding& finding) { return analysis.program.is_borrowed(finding.span.file); });
  return analysis;
}

/// The request with the includer's flags, and with its text ahead of the source.
AnalysisRequest after_lead_in(AnalysisRequest request, LeadIn lead) {
  request.settings.flags = std::move(lead.settings.flags);
  request.settings.preamble = std::move(lead.settings.preamble);
  append(request.settings.inputs, std::move(lead.settings.inputs));
  for (const SourceText& text : lead.texts) request.settings.flags.add({"-include", text.path}, "/");
  append(lead.texts, std::move(request.unsaved));
  request.unsaved = std::move(lead.texts);
  request.shared_headers.reset();
  return request;
}

/// Clang says nothing more after a missing header or too many errors, so then a source only seems to have fewer.
bool is_read_better(const Program& included, const Program& alone) {
  const auto& diagnostics = included.unit.diagnostics;
  const std::size_t own_errors = std::ranges::count_if(
      diagnostics, [&](const Diagnostic& found) { return found.is_error && !included.is_borrowed(found.span.file); });
  if (missing_include(included.unit) != nullptr || included.unit.count_errors() >= compiler::kMostClangErrors)
    return false;
  return missing_include(alone.unit) != nullptr || own_errors < alone.unit.count_errors();
}

}  // namespace

const Diagnostic* missing_include(const Unit& unit) {
  const auto found = std::ranges::find(unit.diagnostics, Diagnostic::Kind::missing_include, &Diagnostic::kind);
  return found == unit.diagnostics.end() ? nullptr : &*found;
}

Analysis analyse_opencl(const AnalysisRequest& request, compiler::Compiler& compiler,
                        const std::function<bool()>& give_up) {
  ParseCache* const last = request.parse_cache.get();
  Program alone = read_program(request, last, compiler, give_up);
  if (auto lead = request.includers && alone.unit.count_errors() > 0
                      ? request.includers->lead_in(request.source.path, request.unsaved)
                      : std::nullopt) {
    const std::string includer = lead->texts.front().path;
    const AnalysisRequest led = after_lead_in(request, std::move(*lead));
    Program included = read_program(led, last != nullptr ? &last->in_includer() : nullptr, compiler, give_up);
    included.includer = includer;
    if (is_read_better(included, alone)) return judge_program(std::move(included), led);
  }
  return judge_program(std::move(alone), request);
}

}  // namespace clptx::lang::opencl
