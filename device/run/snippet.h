// Reads what `eval` is given in OpenCL C: statements, if any, then an expression.
#pragma once

#include <string>
#include <vector>

#include "device/run/evaluation.h"
#include "device/run/opencl_build.h"
#include "languages/opencl/analysis/syntax.h"

namespace clptx::run {

using lang::compiler::Diagnostic, lang::compiler::Node, lang::compiler::Unit, lang::opencl::all_nodes;
using lang::opencl::Syntax;

/// Memory that the snippet writes through a pointer.
struct SnippetOutput {
  std::string name;
  /// "__private", "__local" or "__global". Empty for a variable that the snippet declares itself.
  std::string space;
  /// Of one element.
  std::string type;
  /// It was passed as `&name`, so it is one value that starts as zero. Otherwise it is a pointer to many.
  bool is_single = false;
};

class Snippet {
 public:
  /// Throws Error, with clptx's own diagnostics, if the text is no expression.
  explicit Snippet(const EvaluationRequest& request);

  [[nodiscard]] const lang::opencl::Program& program() const { return *lang::opencl::program_of(analysis_); }
  /// What goes ahead of any kernel.
  [[nodiscard]] const std::string& preamble() const { return preamble_; }
  /// The last expression. It lasts as long as this does.
  [[nodiscard]] Syntax root() const;
  [[nodiscard]] Span statements() const { return statements_; }
  [[nodiscard]] Span expression() const { return expression_; }
  /// An undeclared name that is passed for a pointer is an output, and stands in the text as a pointer.
  [[nodiscard]] const std::vector<SnippetOutput>& outputs() const { return outputs_; }

 private:
  void read(const std::string& declarations);
  [[nodiscard]] Strings free_names() const;
  void declare_outputs();
  void add_declared_outputs();
  void reject_errors() const;

  const EvaluationRequest& request_;
  std::string preamble_;
  std::string text_;
  lang::Analysis analysis_;
  Span statements_;
  Span expression_;
  std::vector<SnippetOutput> outputs_;
};

}  // namespace clptx::run
