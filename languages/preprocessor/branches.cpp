#include "languages/preprocessor/branches.h"

#include <deque>

namespace clptx::lang::preprocessor {
namespace {

class BranchFollower {
 public:
  BranchFollower(const compiler::Preprocessed& run, const Headers& headers, bool knows_all_flags)
      : run_(run), headers_(headers), knows_all_flags_(knows_all_flags) {
    for (std::uint32_t i = 1; i < run.visits.size(); ++i)
      children_.emplace(std::pair(run.visits[i].parent, run.visits[i].offset), i);
  }

  Branches follow(const std::vector<MacroSetting>& settings) && {
    for (const MacroSetting& setting : settings) predefine(setting);
    for (const auto& [place, child] : children_) {
      if (place.first == kNone) read_visit(child, {});
    }
    read_visit(0, {});
    return std::move(result_);
  }

 private:
  struct Conditional {
    /// Of the code around it.
    Truth outer;
    /// That no branch so far is taken.
    Truth is_open;
    /// What might keep it open.
    Remedy remedy;
    /// The macro that it gives a default value.
    std::string_view defaulted;
    /// Its present branch is the last of Branches::skipped.
    bool is_listed = false;
  };

  struct File {
    const std::string& path;
    /// kNone if Clang did not read it.
    std::uint32_t visit;
    Truth code;
    std::vector<Conditional> open;
  };

  void predefine(const MacroSetting& setting) {
    const std::string line = "#define " + setting.name + " " + setting.value.value_or("");
    const Directive& directive = predefined_.emplace_back(share_text(line)).all().front();
    macros_[directive.macro()] = {.definition = setting.value ? &directive : nullptr,
                                  .certainty = setting.certainty,
                                  .is_toolkit_version = setting.is_toolkit_version,
                                  .is_free = setting.certainty != Certainty::certain};
    if (setting.certainty == Certainty::unknown) result_.unknown_macros.emplace(directive.macro());
  }

  [[nodiscard]] Macro lookup(std::string_view name) const {
    if (const auto known = macros_.find(name); known != macros_.end()) return known->second;
    // A name with an underscore in front may come from the compiler or its headers.
    const bool is_known = knows_all_flags_ && !has_missed_header_ && !name.starts_with('_');
    return {.certainty = is_known ? Certainty::assumed : Certainty::unknown, .is_free = true};
  }

  void read_visit(std::uint32_t index, const Truth& code) {
    read_file({.path = run_.files[run_.visits[index].file].path, .visit = index, .code = code});
  }

  void read_file(File file) {
    Branches::Code* code = &result_.code;
    if (file.visit != 0) {
      const bool is_first = file.visit != kNone && !result_.headers.contains(file.path);
      code = is_first ? &(result_.headers[file.path] = {{0, file.code}}) : nullptr;
    }
    for (auto rest = headers_.directives(file.path).all(); !rest.empty(); rest = rest.subspan(1)) {
      const Directive& directive = rest.front();
      if (directive.opens_conditional() || directive.ends_branch()) {
        read_conditional(rest, file);
        if (code != nullptr) (*code)[directive.span.end] = file.code;
      } else if (directive.name == "define" || directive.name == "undef") {
        read_definition(directive, file);
      } else if (directive.name.starts_with("include")) {
        read_include(directive, file);
      } else if (directive.name == "error" && file.code.holds) {
        ++result_.errors;
      }
    }
  }

  /// The directive that ends the branch which the first one starts, or else the last.
  static const Directive& end_of_branch(std::span<const Directive> rest) {
    int depth = 0;
    for (const Directive& directive : rest.subspan(1)) {
      if (depth == 0 && directive.ends_branch()) return directive;
      depth += static_cast<int>(directive.opens_conditional()) - static_cast<int>(directive.name == "endif");
    }
    return rest.back();
  }

  [[nodiscard]] bool was_skipped(const Directive& end, const File& file) const {
    const std::vector<Span>& skipped = run_.visits[file.visit].skipped;
    const auto range = std::ranges::upper_bound(skipped, end.span.begin, {}, &Span::end);
    return range != skipped.end() && range->begin < end.span.begin;
  }

  void read_conditional(std::span<const Directive> rest, File& file) {
    const Directive& directive = rest.front();
    if (directive.opens_conditional()) file.open.push_back({.outer = file.code});
    if (file.open.empty()) return;
    Conditional& conditional = file.open.back();
    if (std::exchange(conditional.is_listed, false)) is_listing_ = false;
    if (directive.name == "endif") {
      // Where no branch is taken, a statement around them has another text.
      const Truth none = both(conditional.outer, conditional.is_open);
      if (none.holds) result_.taken.insert(&directive);
      if (conditional.outer.holds && !none.holds && none.certainty != Certainty::certain && file.visit == 0)
        result_.skipped.emplace_back(&directive, directive.span, none, conditional.remedy);
      file.code = conditional.outer;
      file.open.pop_back();
      return;
    }
    const Condition condition(directive, [this](std::string_view name) { return lookup(name); });
    const bool is_evaluated = conditional.outer.holds && conditional.is_open.holds;
    const Directive& end = conditional.outer.holds ? end_of_branch(rest) : directive;
    Truth own = condition.truth(is_evaluated ? std::optional(!was_skipped(end, file)) : std::nullopt);
    conditional.defaulted = macro_defined_if_missing(rest);
    if (starts_include_guard(rest)) {
      own = {.holds = own.holds};
    } else if (!conditional.defaulted.empty() && !macros_.contains(conditional.defaulted) && !has_missed_header_) {
      own.certainty = Certainty::assumed;
    }
    file.code = both(conditional.outer, both(conditional.is_open, own));
    if (file.code.holds) result_.taken.insert(&directive);
    if (conditional.outer.holds && !file.code.holds && file.code.certainty != Certainty::certain) {
      SkippedBranch& branch = result_.skipped.emplace_back(&directive, Span(), file.code, conditional.remedy);
      if (file.visit == 0) branch.span = {.file = 0, .begin = directive.span.begin, .end = end.span.begin};
      condition.seek(true, branch.remedy);
      is_listing_ = conditional.is_listed = true;
    }
    if (conditional.outer.holds) condition.seek(false, conditional.remedy);
    conditional.is_open = both(conditional.is_open, own.negated());
  }

  void read_definition(const Directive& directive, const File& file) {
    const std::string_view name = directive.macro();
    const Truth& code = file.code;
    const auto [entry, is_new] = macros_.try_emplace(name);
    Macro& macro = entry->second;
    if (code.holds) {
      const bool is_default = !file.open.empty() && file.open.back().defaulted == name;
      macro = {.definition = directive.name == "define" ? &directive : nullptr, .is_free = is_default};
    }
    macro.certainty = std::max(macro.certainty, code.certainty);
    macro.depends_on_toolkit |= code.depends_on_toolkit && code.certainty != Certainty::certain;
    if (macro.certainty == Certainty::unknown) result_.unknown_macros.emplace(name);
    if (is_listing_) result_.skipped.back().macros.insert(name);
  }

  void read_include(const Directive& directive, const File& file) {
    const std::optional<HeaderName> header = directive.header();
    if (file.code.holds) {
      const auto child = children_.lower_bound({file.visit, directive.span.begin});
      if (child != children_.end() && child->first <= std::pair(file.visit, directive.span.end)) {
        read_visit(child->second, file.code);
      } else if (!header || (contains(run_.missing_headers, header->name) && !is_standard_header(*header))) {
        has_missed_header_ = true;
      }
    } else if (header && file.code.certainty != Certainty::certain) {
      const std::string path = headers_.find(file.path, *header);
      const auto is_same = [&](const SourceFile& read) { return read.path == path; };
      if (!path.empty() && std::ranges::none_of(run_.files, is_same) && skipped_headers_.insert(path).second)
        read_file({.path = path, .visit = kNone, .code = file.code});
    }
  }

  const compiler::Preprocessed& run_;
  const Headers& headers_;
  bool knows_all_flags_;
  /// The visits, by their parents and offsets.
  std::multimap<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> children_;
  std::deque<Directives> predefined_;
  std::unordered_map<std::string_view, Macro> macros_;
  std::set<std::string> skipped_headers_;
  bool has_missed_header_ = false;
  /// The present directive is inside the last of Branches::skipped.
  bool is_listing_ = false;
  Branches result_;
};

}  // namespace

Branches follow_branches(const compiler::Preprocessed& run, const Headers& headers,
                         const std::vector<MacroSetting>& settings, bool knows_all_flags) {
  return BranchFollower(run, headers, knows_all_flags).follow(settings);
}

}  // namespace clptx::lang::preprocessor
