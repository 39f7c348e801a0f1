#include "languages/opencl/kernel_parts.h"

#include "languages/opencl/analysis/includers.h"
#include "languages/opencl/document.h"

namespace clptx::lang::opencl {
namespace {

/// Fewer parts are parsed one by one about as quickly.
constexpr std::size_t kLeastParts = 16;

struct WholeKernel {
  Analysis analysis;
  /// The name in each of its assumptions.
  Strings assumed_names;
};

std::optional<WholeKernel> check_whole(const fs::path& kernel, const ParseRequest& part) try {
  const SharedText text = share_text(current_text(kernel));
  const auto includes = [](std::string_view line) { return has_text(line, "include"); };
  if (std::ranges::count_if(split_lines(text->text()), includes) < std::ptrdiff_t{kLeastParts}) return std::nullopt;
  const auto& workspace = part.options.workspace;
  WholeKernel whole{
      .analysis = language()
                      .open(kernel, text)
                      ->check(workspace->configuration_of(kernel, part.configuration.name), {.workspace = workspace})};
  const Program& program = *program_of(whole.analysis);
  if (!program.includer.empty() || whole.analysis.missing_include_at.valid() ||
      program.unit.count_errors() >= compiler::kMostClangErrors)
    return std::nullopt;
  for (const Assumption& assumption : program.assumptions) whole.assumed_names.push_back(assumption.name);
  whole.analysis.details.reset();
  return whole;
} catch (const Error&) {
  // The kernel's own check reports that.
  return std::nullopt;
}

class WholeKernels : public Workspace::Cache {
 public:
  /// The result lasts as long as the cache.
  const std::optional<WholeKernel>& get(const fs::path& kernel, const ParseRequest& part) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_[{kernel, part.configuration.name}];
    lock.unlock();
    std::call_once(entry.once, [&] { entry.whole = check_whole(kernel, part); });
    return entry.whole;
  }

 private:
  struct Entry {
    std::once_flag once;
    std::optional<WholeKernel> whole;
  };
  std::mutex mutex_;
  std::map<std::pair<std::string, std::string>, Entry> entries_;
};

std::optional<Analysis> share_of(const WholeKernel& whole, const ParseRequest& request) {
  const std::vector<SourceFile>& files = whole.analysis.files;
  const std::uint32_t own = std::ranges::find(files, request.path, &SourceFile::path) - files.begin();
  if (own == files.size()) return std::nullopt;
  Analysis part = Analysis::of(request.path, request.text);
  part.has_compile_errors = whole.analysis.has_compile_errors;
  part.missing_includes = whole.analysis.missing_includes;
  std::map<std::uint32_t, std::uint32_t> numbers{{own, 0}, {kNone, kNone}};
  const auto number_of = [&](std::uint32_t file) {
    const auto [number, is_new] = numbers.try_emplace(file, part.files.size());
    if (is_new) part.files.push_back({.path = files[file].path, .is_context = true});
    if (is_new) part.sources.add(whole.analysis.sources, file);
    return number->second;
  };
  number_of(0);
  for (const Span& gap : files[own].skipped) part.files.front().skipped.push_back({0, gap.begin, gap.end});
  for (const Finding& found : whole.analysis.findings) {
    if (found.span.file != own) continue;
    if (found.severity == Severity::error) return std::nullopt;
    Finding& finding = part.findings.emplace_back(found);
    finding.span.file = 0;
    for (Note& note : finding.notes) note.span.file = number_of(note.span.file);
    for (Fix& fix : finding.fixes) {
      for (Edit& edit : fix.edits) edit.span.file = 0;
    }
  }
  for (std::size_t i = 0; i < whole.assumed_names.size(); ++i) {
    if (has_text(request.text->text(), whole.assumed_names[i]))
      part.assumptions.push_back(whole.analysis.assumptions[i]);
  }
  return part;
}

}  // namespace

std::optional<Analysis> check_as_part(const ParseRequest& request) {
  const CheckOptions& options = request.options;
  const std::string& text = request.text->text();
  // The kernel is checked as it is on disk.
  if (options.mode != CheckOptions::Mode::batch || !options.workspace || !options.unsaved.empty() ||
      has_text(text, "include") || text != current_text(request.path))
    return std::nullopt;
  const std::vector<fs::path> kernels =
      options.workspace->cache<Includers>().candidates_for(request.path, *options.workspace);
  if (kernels.empty()) return std::nullopt;
  const auto& whole = options.workspace->cache<WholeKernels>().get(kernels.front(), request);
  return whole ? share_of(*whole, request) : std::nullopt;
}

}  // namespace clptx::lang::opencl
