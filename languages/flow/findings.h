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

/// For Analysis::unchecked.
std::string gave_up_text(std::string_view function);

}  // namespace clptx::lang::flow
