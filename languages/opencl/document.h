// An open file with the features of its language. Features take and return byte offsets into the present text, and
// give a partial answer for broken source. Only one thread may use a text.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "languages/opencl/editor/actions.h"
#include "languages/opencl/editor/annotations.h"
#include "languages/opencl/editor/completion.h"
#include "languages/opencl/editor/hover.h"
#include "languages/opencl/editor/navigation.h"
#include "languages/opencl/editor/outline.h"
#include "languages/opencl/editor/references.h"
#include "languages/opencl/editor/signature_help.h"

namespace clptx::lang::opencl {

/// What a feature knows besides the text.
struct Surroundings {
  const std::string& path;
  const project::Settings& settings;
  /// The last analysis, which may be of an older text, or null.
  const Analysis* analysis;
};

/// How much an answer gains from an analysis of the present text.
enum class Need : std::uint8_t { nothing, if_quick, analysis };

class OpenText {
 public:
  OpenText() = default;
  virtual ~OpenText() = default;
  OpenText(const OpenText&) = delete;
  OpenText& operator=(const OpenText&) = delete;

  [[nodiscard]] virtual const LineIndex& lines() const = 0;
  virtual void replace(std::size_t begin, std::size_t end, std::string_view replacement) = 0;

  /// `is_typing` is for completion and signature help.
  [[nodiscard]] virtual Need need(const Surroundings& /*around*/, std::size_t /*offset*/, bool /*is_typing*/) const {
    return Need::nothing;
  }

  [[nodiscard]] virtual std::optional<Hover> hover(const Surroundings& around, std::size_t offset) const = 0;
  [[nodiscard]] virtual Completions complete(const Surroundings& around, std::size_t offset) const = 0;
  [[nodiscard]] virtual std::optional<SignatureHelp> signature_help(const Surroundings& around,
                                                                    std::size_t offset) const = 0;
  [[nodiscard]] virtual std::vector<Location> definitions(const Surroundings& around, std::size_t offset) const = 0;
  [[nodiscard]] virtual std::vector<Highlight> highlights(const Surroundings& around, std::size_t offset) const = 0;

  /// The user's own name at `offset`, which rename would change. Throws Error if there is one that it cannot change.
  [[nodiscard]] virtual std::optional<Span> name_at(const Surroundings& around, std::size_t offset) const = 0;

  /// These two give nothing where the answer takes a NameSearch of the project. Rename throws Error, saying why not.
  [[nodiscard]] virtual std::optional<std::vector<Use>> references(const Surroundings& around,
                                                                   std::size_t offset) const = 0;
  [[nodiscard]] virtual std::optional<std::vector<Edit>> rename(const Surroundings& around, std::size_t offset,
                                                                const std::string& new_name) const = 0;

  [[nodiscard]] virtual std::vector<OutlineItem> outline() const { return {}; }
  [[nodiscard]] virtual std::vector<Fold> folds() const { return {}; }
  [[nodiscard]] virtual std::vector<SemanticToken> semantic_tokens(const Surroundings& /*around*/) const { return {}; }
  [[nodiscard]] virtual std::vector<InlayHint> inlay_hints(const Surroundings& /*around*/,
                                                           const Span& /*range*/) const {
    return {};
  }

  /// Changes that answer no finding, such as another rounding mode.
  [[nodiscard]] virtual std::vector<Action> rewrites(const Surroundings& /*around*/, std::size_t /*offset*/) const {
    return {};
  }

  /// The builtin or PTX form at `offset`, as `clptx doc` and `clptx verify` take it; empty if there is none.
  [[nodiscard]] virtual std::string subject_at(const Surroundings& around, std::size_t offset) const = 0;
};

std::unique_ptr<OpenText> open_text(project::SourceLanguage language, std::string text);

}  // namespace clptx::lang::opencl
