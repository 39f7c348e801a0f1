#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {

RuleContext::RuleContext(const Program& program, const Configuration& configuration, Workspace* workspace)
    : program_(program),
      configuration_(configuration),
      workspace_(workspace),
      builtins_(configuration.database),
      flow_(program.unit),
      explained_(program.unit.diagnostics.size()) {
  std::vector<bool> is_floating;
  for (const std::string& type : program.unit.strings) {
    const auto value = numbers::parse_value_type(type);
    is_floating.push_back(value && value->element.is_floating());
  }
  for (std::uint32_t i = 0; i < program.unit.nodes.size(); ++i) {
    const Syntax node(program.unit, i);
    nodes_.at(static_cast<std::size_t>(node->kind)).push_back(node);
    const bool is_cast = node.is(Node::Kind::cast) || node.is(Node::Kind::implicit_cast);
    if (!node->is_builtin && !(is_cast && (is_floating[node->type] || is_floating[node.child(0)->type]))) continue;
    if (auto conversion = builtins_.conversion(node)) conversions_.push_back(std::move(*conversion));
  }
}

std::string_view RuleContext::first_flag(std::initializer_list<std::string_view> flags) const {
  const auto* found =
      std::ranges::find_if(flags, [&](std::string_view flag) { return configuration_.flags.has(flag); });
  return found != flags.end() ? *found : "";
}

Finding& RuleContext::report(Span span, std::string message) {
  return findings_.emplace_back(running_->info.finding(span.valid() ? span : Span{.file = 0}, std::move(message)));
}

Finding& RuleContext::report(Syntax node, std::string message) {
  if (values_.is_dead(node)) return dropped_ = {};
  Finding& finding = report(node->span, std::move(message));
  const Span spelled = node.written()->spelled;
  if (spelled.valid() && !finding.span.covers(spelled))
    finding.notes.push_back({.span = spelled, .message = "in this macro"});
  return finding;
}

void RuleContext::point_at(Finding& finding, Syntax cause, std::string message) {
  const Span span = cause->in_macro && cause->spelled.valid() ? cause->spelled : cause->span;
  if (!span.valid() || finding.span.covers(span)) return;
  std::erase_if(finding.notes, [&](const Note& note) { return note.span == span; });
  finding.notes.push_back({.span = span, .message = std::move(message)});
}

std::vector<const Diagnostic*> RuleContext::open_diagnostics() const {
  std::vector<const Diagnostic*> open;
  for (std::size_t i = 0; i < explained_.size(); ++i) {
    if (!explained_[i]) open.push_back(&program_.unit.diagnostics[i]);
  }
  return open;
}

Finding& RuleContext::explain(const Diagnostic& diagnostic, std::string message) {
  dismiss(diagnostic);
  Finding& finding = report(diagnostic.span, std::move(message));
  if (diagnostic.spelled.valid() && !diagnostic.span.covers(diagnostic.spelled)) {
    finding.notes.push_back({.span = diagnostic.spelled, .message = "in this macro"});
  }
  return finding;
}

void RuleContext::offer_rename(Finding& finding, Span spelled, std::string_view from, const std::string& to,
                               bool safe) const {
  if (spelled.file != finding.span.file || program_.sources.text(spelled) != from) return;
  finding.fixes.push_back(
      {.title = fmt::format("Change to '{}'", to), .safe = safe, .edits = {{.span = spelled, .text = to}}});
}

void RuleContext::offer_rewrite(Finding& finding, std::string title, Syntax node, std::string_view pattern,
                                Syntax operand) const {
  if (!node->span_is_exact || node->span.file != finding.span.file) return;
  std::vector<Edit> edits{{.span = node->span, .text = std::string(pattern)}};
  if (operand) {
    const Span outer = node->span;
    const Span inner = operand->span;
    // A macro's text is all of what it makes, and no part of that.
    const bool is_whole_macro = inner == outer && operand.written() != node.written();
    if (!operand->span_is_exact || !outer.covers(inner) || is_whole_macro) return;
    const std::size_t hole = pattern.find("{0}");
    const bool is_list = operand.is(Node::Kind::binary, ",");
    edits = {{.span = {.file = outer.file, .begin = outer.begin, .end = inner.begin},
              .text = std::string(pattern.substr(0, hole)) + (is_list ? "(" : "")},
             {.span = {.file = outer.file, .begin = inner.end, .end = outer.end},
              .text = (is_list ? ")" : "") + std::string(pattern.substr(hole + 3))}};
    std::erase_if(edits, [&](const Edit& edit) { return program_.sources.text(edit.span) == edit.text; });
  }
  finding.fixes.push_back({.title = std::move(title), .safe = false, .edits = std::move(edits)});
}

void RuleContext::offer_conversion(Finding& finding, std::string title, const Conversion& conversion,
                                   const std::string& name, Syntax operand) const {
  if (operand.width() == conversion.to.width && database().has(name))
    offer_rewrite(finding, std::move(title), conversion.node, name + "({0})", operand.written());
}

void RuleContext::offer_saturation(Finding& finding, const Conversion& conversion) const {
  const std::string name = conversion.name_without_rounding() + "_sat" + conversion.rounding_suffix;
  if (conversion.form == Conversion::Form::call) {
    offer_rename(finding, conversion.node->spelled, conversion.node.text(), name, false);
  } else {
    offer_conversion(finding, fmt::format("Change to '{}'", name), conversion, name, conversion.operand);
  }
}

void RuleContext::offer_cast(Finding& finding, std::string title, Syntax node, std::string_view type) const {
  offer_rewrite(finding, std::move(title), node, fmt::format("({}){}", type, node.binds_loosely() ? "({0})" : "{0}"),
                node);
}

const FlowFaults& RuleContext::flow_faults() {
  if (!flow_faults_) flow_faults_ = find_flow_faults(program_, builtins_, configuration_.flags.is_cpp(), workspace_);
  return *flow_faults_;
}

void RuleContext::report_flow_faults(void (*amend)(RuleContext&, const FlowFault&, Finding&)) {
  for (const FlowFault& fault : flow_faults().faults) {
    if (fault.finding.rule != running_->info.name) continue;
    Finding& finding = findings_.emplace_back(fault.finding);
    if (amend != nullptr) amend(*this, fault, finding);
  }
}

void RuleContext::run(const Rule& rule) {
  running_ = &rule;
  rule.check(*this);
}

}  // namespace clptx::lang::opencl
