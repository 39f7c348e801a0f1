// A rule is one file here and one page in specs/rules/, both named after it. It sees Clang's typed tree as plain
// structs, through typedefs and macros. A warning means "almost surely a bug"; what depends on intent is a hint.
#pragma once

#include <array>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "languages/opencl/analysis/build_dependence.h"
#include "languages/opencl/analysis/program.h"
#include "languages/opencl/analysis/values.h"
#include "languages/opencl/lowering/faults.h"

namespace clptx::lang::opencl {

using compiler::Diagnostic;

class RuleContext;

/// A rule about OpenCL C.
struct Rule {
  RuleInfo info;
  void (*check)(RuleContext& context);
};

class RuleContext {
 public:
  RuleContext(const Program& program, const Configuration& configuration, Workspace* workspace);

  [[nodiscard]] const Program& program() const { return program_; }
  [[nodiscard]] const Configuration& configuration() const { return configuration_; }
  [[nodiscard]] const db::Database& database() const { return configuration_.database; }

  [[nodiscard]] BuiltinCalls& builtins() { return builtins_; }
  [[nodiscard]] DataFlow& flow() { return flow_; }
  [[nodiscard]] ValueAnalysis& values() { return values_; }
  [[nodiscard]] BuildDependence& builds() { return builds_; }

  /// The nodes of a kind, in pre-order.
  [[nodiscard]] const std::vector<Syntax>& nodes(Node::Kind kind) const {
    return nodes_.at(static_cast<std::size_t>(kind));
  }

  /// Every conversion but the casts from one integer type to another, in pre-order.
  [[nodiscard]] const std::vector<Conversion>& conversions() const { return conversions_; }

  /// What the flow analysis finds. It runs when first asked.
  const FlowFaults& flow_faults();

  /// Reports those of them that belong to the running rule, and lets `amend` add to each.
  void report_flow_faults(void (*amend)(RuleContext&, const FlowFault&, Finding&) = nullptr);

  /// The database's entry for a name, or null.
  const Symbol* symbol(const std::string& name) { return builtins_.symbol(name); }

  /// The first of these compiler flags that is set, or an empty string.
  [[nodiscard]] std::string_view first_flag(std::initializer_list<std::string_view> flags) const;

  /// Adds a finding of the running rule. The reference lasts until the next one is added.
  Finding& report(Span span, std::string message);

  /// The same, with a note on the macro that the node comes from. A finding in code that cannot run is dropped.
  Finding& report(Syntax node, std::string message);

  /// Adds a note at `cause`, unless the finding's own text shows it.
  static void point_at(Finding& finding, Syntax cause, std::string message);

  /// Clang's diagnostics that no rule has reported yet.
  [[nodiscard]] std::vector<const Diagnostic*> open_diagnostics() const;

  /// Reports a diagnostic of Clang's in the running rule's words, so that no later rule reports it.
  Finding& explain(const Diagnostic& diagnostic, std::string message);

  /// Keeps later rules from reporting a diagnostic that a finding has made needless.
  void dismiss(const Diagnostic& diagnostic) { explained_[&diagnostic - program_.unit.diagnostics.data()] = true; }

  /// Offers to change a name where it is written, which may be in a macro. Does nothing if the name is pasted together
  /// or is written in another file.
  void offer_rename(Finding& finding, Span spelled, std::string_view from, const std::string& to, bool safe) const;

  /// Offers to replace a node's text, with "{0}" in `pattern` standing for the text of `operand`. Does nothing if a
  /// macro makes part of either.
  void offer_rewrite(Finding& finding, std::string title, Syntax node, std::string_view pattern,
                     Syntax operand = {}) const;

  /// Offers to make a conversion with the builtin `name`, and of `operand`.
  void offer_conversion(Finding& finding, std::string title, const Conversion& conversion, const std::string& name,
                        Syntax operand) const;

  /// Offers to make a conversion with the `_sat` builtin.
  void offer_saturation(Finding& finding, const Conversion& conversion) const;

  /// Offers to cast a node to a scalar type.
  void offer_cast(Finding& finding, std::string title, Syntax node, std::string_view type) const;

  void run(const Rule& rule);
  std::vector<Finding> take_findings() && { return std::move(findings_); }

 private:
  const Program& program_;
  const Configuration& configuration_;
  Workspace* workspace_;
  BuiltinCalls builtins_;
  DataFlow flow_;
  ValueAnalysis values_{flow_, builtins_};
  BuildDependence builds_{program_, configuration_};
  std::array<std::vector<Syntax>, static_cast<std::size_t>(Node::Kind::other_expression) + 1> nodes_;
  std::vector<Conversion> conversions_;
  std::optional<FlowFaults> flow_faults_;
  std::vector<bool> explained_;
  const Rule* running_ = nullptr;
  std::vector<Finding> findings_;
  Finding dropped_;
};

/// Each is defined in the file of its name.
extern const Rule kAssumedName, kBuiltinUnavailable, kBuiltinVariant, kCompileError, kCompileWarning, kLanguageVersion,
    kDoublePromotion, kDoubleRounding, kFastMathDomain, kFastMathDouble, kFiniteMathTest, kFlushedConstant,
    kFpContraction, kHalfOverflow, kManualFract, kManualRounding, kRedundantRounding, kScalarTruth, kTruncatingCast,
    kUnpairedRtn, kUnsaturatedConversion, kVector3Stride, kVectorTruth;
extern const Rule kAmbiguousOverload, kBuiltinPrecondition, kConversionOverflow, kGenericPointer, kShiftOverflow,
    kVectorSubscript;

/// Those of the flow analysis.
extern const Rule kDataRace, kDivergentBarrier, kMisalignedAccess, kMissingFence, kMissingWait, kOutOfBounds,
    kUninitialisedRead;

/// The rules about OpenCL C.
std::vector<const RuleInfo*> all_rules();

/// Runs the rules about OpenCL C. Returns the findings in the order of the source, each once, and adds to
/// `unchecked` what they gave up on.
std::vector<Finding> run_rules(const Program& program, const Configuration& configuration, Workspace* workspace,
                               std::vector<Note>& unchecked);

}  // namespace clptx::lang::opencl
