#include "languages/opencl/document.h"

#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/typing.h"
#include "languages/ptx/editor/texts.h"

namespace clptx::lang::opencl {
namespace {

class OpenClText : public OpenText {
 public:
  explicit OpenClText(std::string text) : buffer_(std::move(text)) {}

  [[nodiscard]] const LineIndex& lines() const override { return buffer_.lines(); }
  void replace(std::size_t begin, std::size_t end, std::string_view replacement) override {
    buffer_.replace(begin, end, replacement);
  }

  [[nodiscard]] Need need(const Surroundings& around, std::size_t offset, bool is_typing) const override {
    if ((is_typing && view(around).is_nearly_analysed()) || ptx::is_in_asm_string(buffer_.text(), offset))
      return Need::nothing;
    if (around.settings.database.has(std::string(word_at(buffer_.text(), offset)))) return Need::if_quick;
    if (!is_typing) return Need::analysis;
    const bool is_member = receiver_before(buffer_, word_span(buffer_.text(), offset).begin).has_value();
    return is_member ? Need::analysis : Need::if_quick;
  }

  [[nodiscard]] std::optional<Hover> hover(const Surroundings& around, std::size_t offset) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->hover(around, offset) : opencl::hover(view(around), offset);
  }
  [[nodiscard]] Completions complete(const Surroundings& around, std::size_t offset) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->complete(around, offset) : opencl::complete(view(around), offset);
  }
  [[nodiscard]] std::optional<SignatureHelp> signature_help(const Surroundings& around,
                                                            std::size_t offset) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->signature_help(around, offset) : opencl::signature_help(view(around), offset);
  }
  [[nodiscard]] std::vector<Location> definitions(const Surroundings& around, std::size_t offset) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->definitions(around, offset) : opencl::definitions(view(around), offset);
  }
  [[nodiscard]] std::vector<Highlight> highlights(const Surroundings& around, std::size_t offset) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->highlights(around, offset) : opencl::highlights(view(around), offset);
  }

  [[nodiscard]] std::optional<Span> name_at(const Surroundings& around, std::size_t offset) const override {
    if (const auto ptx = inline_ptx_at(offset)) return ptx->name_at(around, offset);
    const View here = view(around);
    const Span word = here.word_at(offset);
    if (here.occurrence_at(word) != nullptr) return word;
    if (!subject_at(around, offset).empty()) throw Error("a builtin cannot be renamed");
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::vector<Use>> references(const Surroundings& around,
                                                           std::size_t offset) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->references(around, offset) : std::nullopt;
  }
  [[nodiscard]] std::optional<std::vector<Edit>> rename(const Surroundings& around, std::size_t offset,
                                                        const std::string& new_name) const override {
    const auto ptx = inline_ptx_at(offset);
    return ptx ? ptx->rename(around, offset, new_name) : std::nullopt;
  }

  [[nodiscard]] std::vector<OutlineItem> outline() const override { return opencl::outline(buffer_); }
  [[nodiscard]] std::vector<Fold> folds() const override { return opencl::folds(buffer_); }
  [[nodiscard]] std::vector<SemanticToken> semantic_tokens(const Surroundings& around) const override {
    return opencl::semantic_tokens(view(around));
  }
  [[nodiscard]] std::vector<InlayHint> inlay_hints(const Surroundings& around, const Span& range) const override {
    return opencl::inlay_hints(view(around), range);
  }
  [[nodiscard]] std::vector<Action> rewrites(const Surroundings& around, std::size_t offset) const override {
    return other_roundings(view(around), offset);
  }

  [[nodiscard]] std::string subject_at(const Surroundings& around, std::size_t offset) const override {
    if (const auto ptx = inline_ptx_at(offset)) return ptx->subject_at(around, offset);
    const View here = view(around);
    const Span word = here.word_at(offset);
    const std::string name(here.text(word));
    const bool is_builtin =
        here.database().has(name) && entity_at(here, word) == nullptr && !is_in_comment_or_string(buffer_, word.begin);
    return is_builtin ? name : "";
  }

 private:
  /// Null outside an asm string.
  [[nodiscard]] std::unique_ptr<OpenText> inline_ptx_at(std::size_t offset) const {
    return ptx::is_in_asm_string(buffer_.text(), offset) ? ptx::open_host_text(buffer_.text()) : nullptr;
  }

  [[nodiscard]] View view(const Surroundings& around) const {
    return {around.path, buffer_, around.settings, around.analysis};
  }

  Buffer buffer_;
};

}  // namespace

std::unique_ptr<OpenText> open_text(project::SourceLanguage language, std::string text) {
  if (language == project::SourceLanguage::ptx) return ptx::open_ptx_text(std::move(text));
  if (language == project::SourceLanguage::host) return ptx::open_host_text(std::move(text));
  return std::make_unique<OpenClText>(std::move(text));
}

}  // namespace clptx::lang::opencl
