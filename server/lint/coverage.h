// What a run of lint has checked, and what it has left out.
#pragma once

#include "server/lint/checker.h"

namespace clptx::lint {

class Coverage {
 public:
  /// `left_out` is from the plan of the checker's targets.
  Coverage(std::vector<LeftOut> left_out, const Checker& checker);

  [[nodiscard]] std::size_t checked_files() const { return checked_files_; }
  /// Why no file was checked, if none was.
  [[nodiscard]] std::string why_none() const;
  /// Counts what was left out. It is empty if nothing was.
  [[nodiscard]] std::string summary() const;
  /// A line for each file, folder and piece of code that was left out, with the reason.
  [[nodiscard]] Strings details() const;

 private:
  std::size_t checked_files_ = 0;
  std::vector<LeftOut> left_out_;
  std::vector<ReportedNote> unchecked_;
};

}  // namespace clptx::lint
