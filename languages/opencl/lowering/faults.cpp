#include "languages/opencl/lowering/faults.h"

#include "languages/flow/findings.h"
#include "languages/flow/verdict.h"
#include "languages/opencl/lowering/clean_functions.h"

namespace clptx::lang::opencl {
namespace {

constexpr std::string_view kNeedsHost = "its code depends on names that the host supplies";

class NodeNames final : public flow::SiteNames {
 public:
  explicit NodeNames(const Program& program) : program_(program) {}

  [[nodiscard]] Span span(flow::Site site) const override {
    const Syntax node(program_.unit, site);
    return node->span.valid() ? node->span : Span{.file = 0};
  }

  [[nodiscard]] std::size_t line(flow::Site site) const override {
    return program_.sources.lines(span(site).file).saved_position(span(site).begin).line + 1;
  }

  [[nodiscard]] std::string name(flow::Site site) const override { return Syntax(program_.unit, site).text(); }

 private:
  const Program& program_;
};

/// After an error in a declaration, Clang drops the code that uses it without a word.
bool has_whole_declarations(const Program& program, const std::vector<Syntax>& functions) {
  const auto is_in_body = [&](const compiler::Diagnostic& error) {
    return !error.is_error || std::ranges::any_of(functions, [&](Syntax function) {
      return function->span.covers(error.span) && function.children().back()->span.covers(error.span);
    });
  };
  const auto is_guessed = [](const Assumption& assumed) {
    return assumed.is_in_flags && !assumed.is_extension && assumed.role != compiler::UnknownName::Role::header;
  };
  return std::ranges::all_of(program.unit.diagnostics, is_in_body) &&
         std::ranges::none_of(program.assumptions, is_guessed);
}

/// Several kernels may meet one fault in a function that they share.
void add_fault(const flow::Fault& fault, const Program& program, const flow::Graph& graph, const flow::Function& root,
               std::vector<FlowFault>& faults) {
  Finding finding = flow::describe(fault, graph, root, NodeNames(program));
  const auto is_same = [&](const FlowFault& old) {
    return old.finding.span == finding.span && old.finding.rule == finding.rule;
  };
  if (std::ranges::any_of(faults, is_same)) return;
  faults.push_back({.finding = std::move(finding),
                    .node = Syntax(program.unit, fault.access.site),
                    .fence = Syntax(program.unit, fault.cause),
                    .is_local = fault.space == flow::Space::group});
}

Coverage coverage_of(const flow::Function& function, const flow::Verdict& verdict) {
  if (verdict.gave_up) return Coverage::over_budget;
  return function.effects.stops ? Coverage::stopped : Coverage::whole;
}

}  // namespace

FlowFaults find_flow_faults(const Program& program, BuiltinCalls& builtins, bool is_cpp, Workspace* workspace) {
  CleanFunctions unshared;
  CleanFunctions& clean = workspace != nullptr ? workspace->cache<CleanFunctions>() : unshared;
  ProgramLowering lowering(program, builtins);
  FlowFaults found;
  std::vector<Syntax> roots = lowering.functions();
  std::erase_if(roots, [](Syntax function) { return !function->is_kernel; });
  const auto leave_out = [&](Syntax kernel, std::string_view why) {
    if (kernel->is_kernel && program.unit.count_errors() == 0)
      found.unchecked.push_back({kernel->token, flow::left_out_text(kernel.text(), why)});
  };
  // C++ has references, overloads and constructors, which the tree does not show.
  if (is_cpp || !has_whole_declarations(program, lowering.functions())) {
    for (const Syntax kernel : roots) leave_out(kernel, is_cpp ? "it is C++" : kNeedsHost);
    return found;
  }
  const std::string_view why_stopped = program.assumptions.empty() ? flow::kNotFollowed : kNeedsHost;
  FunctionDigests digests(program.unit, lowering);
  for (const Syntax kernel : roots) digests.of(kernel);
  for (const Syntax function : lowering.functions()) {
    if (function->span.file == 0 && !digests.has(function)) roots.push_back(function);
  }
  for (const Syntax root : roots) {
    std::optional<Coverage> coverage = clean.find(digests.of(root));
    if (!coverage) {
      const flow::Function& function = lowering.graph().functions[lowering.lowered(root)];
      const flow::Verdict verdict = flow::check_function(lowering.graph(), function);
      coverage = coverage_of(function, verdict);
      if (verdict.faults.empty()) clean.add(digests.of(root), *coverage);
      for (const flow::Fault& fault : verdict.faults)
        add_fault(fault, program, lowering.graph(), function, found.faults);
    }
    if (coverage == Coverage::over_budget) leave_out(root, flow::kOverBudget);
    if (coverage == Coverage::stopped) leave_out(root, why_stopped);
  }
  return found;
}

}  // namespace clptx::lang::opencl
