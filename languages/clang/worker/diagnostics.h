#pragma once

#include <clang/Basic/Diagnostic.h>

#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {

class StandIns;

/// Records Clang's diagnostics, with its notes and fix-its attached and types in OpenCL's spelling.
class DiagnosticCollector : public clang::DiagnosticConsumer {
 public:
  DiagnosticCollector(const Job& job, Locator& locator, StandIns& stand_ins, Unit& unit)
      : job_(job), locator_(locator), stand_ins_(stand_ins), unit_(unit) {}

  void BeginSourceFile(const clang::LangOptions& /*language*/, const clang::Preprocessor* preprocessor) override {
    preprocessor_ = preprocessor;
  }
  void HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& info) override;

 private:
  Span main_span(const clang::Diagnostic& info, bool is_about_name);
  std::vector<Edit> fix(const clang::Diagnostic& info);

  std::string condition_around(clang::SourceLocation location);
  bool record_unknown_name(const clang::Diagnostic& info);

  const Job& job_;
  Locator& locator_;
  StandIns& stand_ins_;
  Unit& unit_;
  const clang::Preprocessor* preprocessor_ = nullptr;

  /// Each search for a condition reads a whole file.
  int conditions_left_ = 20;
  unsigned withheld_errors_ = 0;
  bool kept_last_ = false;
};

}  // namespace clptx::lang::compiler::worker
