#include "languages/ptx/editor/completion.h"
#include "languages/ptx/editor/hover.h"
#include "languages/ptx/editor/names.h"
#include "languages/ptx/editor/outline.h"
#include "languages/ptx/editor/signature.h"
#include "languages/ptx/editor/texts.h"

namespace clptx::lang::ptx {
namespace {

class PtxText : public opencl::OpenText {
 public:
  explicit PtxText(std::string text) : lines_(std::move(text)) {}

  [[nodiscard]] const LineIndex& lines() const override { return lines_; }
  void replace(std::size_t begin, std::size_t end, std::string_view replacement) override {
    parsed_.reset();
    lines_.replace(begin, end, replacement);
  }

  [[nodiscard]] std::optional<Hover> hover(const opencl::Surroundings& around, std::size_t offset) const override {
    return ptx_hover(view(), around.settings.database, offset);
  }
  [[nodiscard]] Completions complete(const opencl::Surroundings& around, std::size_t offset) const override {
    return ptx_complete(view(), around.settings.database, offset);
  }
  [[nodiscard]] std::optional<SignatureHelp> signature_help(const opencl::Surroundings& around,
                                                            std::size_t offset) const override {
    return ptx_signature_help(view(), around.settings.database, offset);
  }
  [[nodiscard]] std::string subject_at(const opencl::Surroundings& around, std::size_t offset) const override {
    return ptx_subject(view(), around.settings.database, offset);
  }

  [[nodiscard]] std::vector<Location> definitions(const opencl::Surroundings& around,
                                                  std::size_t offset) const override {
    const Term* name = ptx_name_at(view(), offset);
    if (!name) return {};
    const Range range = view().module().symbols[name->symbol].name_range;
    return {{.path = around.path, .begin = range.begin, .end = range.end}};
  }

  [[nodiscard]] std::vector<Highlight> highlights(const opencl::Surroundings& /*around*/,
                                                  std::size_t offset) const override {
    std::vector<Highlight> found;
    for (const PtxOccurrence& use : occurrences(offset))
      found.push_back({.span = use.range.span(), .is_write = use.is_write});
    return found;
  }

  [[nodiscard]] std::optional<std::vector<Use>> references(const opencl::Surroundings& around,
                                                           std::size_t offset) const override {
    std::vector<Use> found;
    for (const PtxOccurrence& use : occurrences(offset))
      found.push_back(
          {.location = {around.path, use.range.begin, use.range.end}, .is_declaration = use.is_declaration});
    return found;
  }

  [[nodiscard]] std::optional<Span> name_at(const opencl::Surroundings& around, std::size_t offset) const override {
    if (const Term* name = ptx_name_at(view(), offset)) return name->range.span();
    if (!subject_at(around, offset).empty()) throw Error("a name that is part of PTX cannot be renamed");
    return std::nullopt;
  }

  [[nodiscard]] std::optional<std::vector<Edit>> rename(const opencl::Surroundings& around, std::size_t offset,
                                                        const std::string& new_name) const override {
    if (!name_at(around, offset)) throw Error("there is no register, variable, label or function here");
    return ptx_rename(view(), *ptx_name_at(view(), offset), new_name);
  }

  [[nodiscard]] std::vector<OutlineItem> outline() const override { return ptx_outline(view()); }
  [[nodiscard]] std::vector<Fold> folds() const override { return ptx_folds(view(), lines_); }

 private:
  struct Parsed {
    explicit Parsed(std::string_view text) : module(read_module(text)), view(module, false) {}
    Module module;
    PtxView view;
  };

  [[nodiscard]] const PtxView& view() const {
    if (!parsed_) parsed_ = std::make_unique<Parsed>(lines_.text());
    return parsed_->view;
  }

  [[nodiscard]] std::vector<PtxOccurrence> occurrences(std::size_t offset) const {
    const Term* name = ptx_name_at(view(), offset);
    return name ? ptx_occurrences(view(), *name) : std::vector<PtxOccurrence>{};
  }

  LineIndex lines_;
  mutable std::unique_ptr<Parsed> parsed_;
};

}  // namespace

std::unique_ptr<opencl::OpenText> open_ptx_text(std::string text) { return std::make_unique<PtxText>(std::move(text)); }

}  // namespace clptx::lang::ptx
