// Makes the check after an edit quick. A function's body declares nothing outside itself, so an edit inside one can
// give a finding to another only through calls. The rest are passed over if they had none.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "languages/ptx/checks/checker.h"

namespace clptx::lang::ptx {

/// The last check of one document, for one thread.
class CheckCache {
 public:
  /// Gives the findings of read_module(text) and of the flow analysis.
  std::vector<Finding> update(std::string_view text);

  /// How many bodies the last update did not have to read.
  [[nodiscard]] std::size_t reused() const { return reused_; }

 private:
  struct KnownBody {
    Range range;
    bool is_clean = false;
    bool is_kernel = false;
    bool may_call = false;
  };

  std::optional<Module> read_around_edit(std::string_view text);
  void remember(const Module& module);

  std::string text_;
  /// In order.
  std::vector<KnownBody> bodies_;
  std::size_t reused_ = 0;
};

}  // namespace clptx::lang::ptx
