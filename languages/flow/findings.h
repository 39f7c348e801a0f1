// Puts faults into words, each with its witness.
#pragma once

#include "languages/flow/rules.h"
#include "languages/flow/trial.h"

namespace clptx::lang::flow {

/// What a front end knows of its sites.
class SiteNames {
 public:
  virtual ~SiteNames() = default;

  [[nodiscard]] virtual Span span(Site site) const = 0;
  /// As the user counts them, in the source that they wrote.
  [[nodiscard]] virtual std::size_t line(Site site) const = 0;
  /// Of the builtin, instruction, function or variable.
  [[nodiscard]] virtual std::string name(Site site) const = 0;
};

/// The site at which a fault is reported.
Site reported_site(const Fault& fault);

Finding describe(const Fault& fault, const Graph& graph, const Function& function, const SiteNames& sites);

/// For Analysis::unchecked, with two of the reasons.
std::string left_out_text(std::string_view kernel, std::string_view why);
inline constexpr std::string_view kOverBudget = "it gave up at the end of its budget";
inline constexpr std::string_view kNotFollowed = "it has code that cannot be followed";

}  // namespace clptx::lang::flow
