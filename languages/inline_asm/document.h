#pragma once

#include "languages/document.h"
#include "languages/inline_asm/scanner.h"

namespace clptx::lang::inline_asm {

/// A document of the C family, in which each asm statement that may hold PTX is a region.
class AsmHost : public Document {
 public:
  AsmHost(const Language& language, std::string path, SharedText text, bool is_opencl)
      : Document(language, std::move(path), std::move(text)), is_opencl_(is_opencl) {}

  [[nodiscard]] std::vector<Region> regions(const Configuration& configuration, const Filter& is_wanted) const override;

 protected:
  /// Checks the regions of a CUDA, C or C++ source as it is built, and the asm statements that its macros give.
  Analysis check_as_cuda(const Configuration& configuration, const CheckOptions& options);

 private:
  bool is_opencl_;
  mutable std::shared_ptr<const AsmSource> scanned_;
};

}  // namespace clptx::lang::inline_asm
