#pragma once

#include <clang/Basic/Diagnostic.h>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

/// Records Clang's diagnostics, with its notes and fix-its attached and types in OpenCL's spelling.
class DiagnosticCollector : public clang::DiagnosticConsumer {
 public:
  DiagnosticCollector(Locator& locator, std::vector<Diagnostic>& diagnostics)
      : locator_(locator), diagnostics_(diagnostics) {}

  void BeginSourceFile(const clang::LangOptions& /*language*/, const clang::Preprocessor* preprocessor) override {
    preprocessor_ = preprocessor;
  }
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& info) override;

 private:
  Span main_span(const clang::Diagnostic& info, bool is_about_name);
  std::vector<Edit> fix(const clang::Diagnostic& info);
  std::string likely_name(const clang::Diagnostic& info);

  Locator& locator_;
  const clang::Preprocessor* preprocessor_ = nullptr;
  /// Each suggestion looks at every identifier.
  int suggestions_left_ = 50;
  std::vector<Diagnostic>& diagnostics_;
  bool kept_last_ = false;
};

}  // namespace clptx::lang::compiler::worker
