#include "languages/preprocessor/variants.h"

#include <deque>
#include <ranges>

#include "languages/clang/compiler.h"
#include "support/error.h"

namespace clptx::lang::preprocessor {
namespace {

class VariantSearch {
 public:
  VariantSearch(const Headers& headers, const std::vector<Span>& sites, const Configuration& configuration,
                const CheckOptions& options)
      : headers_(headers),
        sites_(sites),
        configuration_(configuration),
        limits_{.time_limit = configuration.time_limit, .give_up = options.give_up} {
    for (const Span& site : sites) {
      for (const CToken& token :
           c_tokens(std::string_view(headers.text()->text()).substr(site.begin, site.end - site.begin))) {
        const std::set<std::string_view>& words = headers.words_in(token.text);
        site_macros_.insert(token.text);
        site_macros_.insert(words.begin(), words.end());
      }
    }
  }

  Variants search() && {
    constexpr int kMostRuns = 64;
    result_.branches = run({});
    for (int runs = 1; !pending_.empty() && runs < kMostRuns; pending_.pop_front()) {
      const Trial& trial = pending_.front();
      if (taken_.contains(trial.goal) || !tried_.insert(trial.values).second) continue;
      run(trial);
      ++runs;
    }
    return std::move(result_);
  }

 private:
  struct Trial {
    /// The branch that it should reach. Null for the build's own run.
    const Directive* goal = nullptr;
    MacroValues values;
    bool needs_later_toolkit = false;
  };

  Branches run(const Trial& trial) {
    std::vector<MacroSetting> settings = predefined_macros(configuration_);
    for (const auto& [name, value] : trial.values) settings.push_back({name, value, Certainty::unknown});
    compiler::Job job{.source = {.path = headers_.path(), .text = headers_.text()->text()},
                      .unsaved = headers_.unsaved(),
                      .arguments = headers_.search_arguments()};
    for (const MacroSetting& macro : settings)
      job.arguments.push_back(macro.value ? "-D" + macro.name + "=" + *macro.value : "-U" + macro.name);
    compiler::Preprocessed output = compiler::preprocess({.job = std::move(job)}, limits_);
    if (output.visits.empty()) throw Error("Clang's preprocessor cannot start with these flags");
    Branches branches = follow_branches(output, headers_, settings, !configuration_.assumes_unknown_names);

    std::set<std::string_view> macros = site_macros_;
    const std::vector<compiler::Expansion> expansions = take_expansions(output, headers_.paths());
    for (const compiler::Expansion& expansion : expansions) {
      macros.insert(expansion.macros.begin(), expansion.macros.end());
      for (const compiler::ExpandedToken& token : expansion.tokens) macros.insert(token.text);
    }
    if (!sites_.empty()) plan_trials(trial, branches, std::move(macros));
    // The source itself refuses such a build.
    if (trial.goal != nullptr && branches.errors > result_.branches.errors) return branches;
    taken_.insert(branches.taken.begin(), branches.taken.end());
    for (const compiler::Expansion& expansion : expansions) keep(expansion, trial, branches);
    return branches;
  }

  void keep(const compiler::Expansion& expansion, const Trial& trial, const Branches& branches) {
    const Span first = expansion.tokens.front().shown;
    std::string text;
    for (const compiler::ExpandedToken& token : expansion.tokens) text += token.text + " ";
    if (first.file != 0 || !seen_.emplace(first.begin, std::move(text)).second) return;
    Truth truth{.holds = false, .certainty = Certainty::unknown, .depends_on_toolkit = trial.needs_later_toolkit};
    if (trial.goal == nullptr) {
      truth = branches.at(first.begin);
      const std::uint32_t end = expansion.tokens.back().shown.end;
      for (auto inner = branches.code.upper_bound(first.begin); inner != branches.code.end() && inner->first < end;)
        truth.certainty = std::max(truth.certainty, inner++->second.certainty);
      for (const std::string& macro : expansion.macros) {
        if (branches.unknown_macros.contains(macro)) truth.certainty = Certainty::unknown;
      }
    }
    result_.expansions.push_back({.expansion = expansion, .truth = truth});
  }

  [[nodiscard]] bool overlaps_site(const Span& span) const {
    const auto site = std::ranges::upper_bound(sites_, span.begin, {}, &Span::end);
    return span.valid() && site != sites_.end() && site->begin < span.end;
  }

  /// A skipped branch is wanted if it holds a site, or defines a macro that an expansion or a wanted branch needs.
  void plan_trials(const Trial& parent, const Branches& branches, std::set<std::string_view> macros) {
    // A branch needs only macros that earlier ones define.
    for (const SkippedBranch& branch : std::views::reverse(branches.skipped)) {
      const auto is_needed = [&](std::string_view macro) { return macros.contains(macro); };
      if (taken_.contains(branch.start)) continue;
      if (!overlaps_site(branch.span) && std::ranges::none_of(branch.macros, is_needed)) continue;
      macros.insert(branch.remedy.macros.begin(), branch.remedy.macros.end());
      Trial trial{branch.start, branch.remedy.values, parent.needs_later_toolkit || branch.truth.depends_on_toolkit};
      trial.values.insert(parent.values.begin(), parent.values.end());
      pending_.push_back(std::move(trial));
    }
  }

  const Headers& headers_;
  const std::vector<Span>& sites_;
  const Configuration& configuration_;
  platform::ProcessLimits limits_;
  /// The words that the sites may expand through, in any build.
  std::set<std::string_view> site_macros_;
  std::deque<Trial> pending_;
  std::set<MacroValues> tried_{MacroValues()};
  std::set<const Directive*> taken_;
  /// The expansions so far, by their offsets and tokens.
  std::set<std::pair<std::uint32_t, std::string>> seen_;
  Variants result_;
};

}  // namespace

Variants preprocess_variants(const Headers& headers, const std::vector<Span>& sites, const Configuration& configuration,
                             const CheckOptions& options) {
  return VariantSearch(headers, sites, configuration, options).search();
}

std::vector<compiler::Expansion> take_expansions(compiler::Preprocessed& run, const Strings& paths) {
  std::vector<std::uint32_t> numbers{0};
  for (std::size_t i = 1; i < run.files.size() && !run.expansions.empty(); ++i) {
    const auto found = std::ranges::find(paths, run.files[i].path);
    numbers.push_back(found == paths.end() ? kNone : found - paths.begin());
  }
  for (compiler::Expansion& expansion : run.expansions) {
    for (compiler::ExpandedToken& token : expansion.tokens) {
      for (Span* span : {&token.shown, &token.spelled}) span->file = span->valid() ? numbers.at(span->file) : kNone;
    }
  }
  return std::move(run.expansions);
}

}  // namespace clptx::lang::preprocessor
