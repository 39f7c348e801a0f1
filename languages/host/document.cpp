#include "languages/inline_asm/document.h"
#include "docgen/article/article.h"
#include "languages/inline_asm/scanner.h"
#include "languages/ptx/editor/texts.h"
#include "model/database/dialect.h"

namespace clptx::lang::host {
namespace {

class HostText : public opencl::OpenText {
 public:
  explicit HostText(std::string text) : lines_(std::move(text)) {}

  [[nodiscard]] const LineIndex& lines() const override { return lines_; }
  void replace(std::size_t begin, std::size_t end, std::string_view replacement) override {
    statements_.reset();
    lines_.replace(begin, end, replacement);
  }

  [[nodiscard]] std::optional<Hover> hover(const opencl::Surroundings& around, std::size_t offset) const override {
    const db::Database& database = around.settings.database;
    if (const auto symbol = database.symbol(intrinsic_at(around, offset))) {
      return Hover{.span = word_span(lines_.text(), offset),
                   .blocks = article::symbol_hover(database, *symbol, nullptr, std::nullopt)};
    }
    return in_asm(around, offset, &inline_asm::InlineView::hover);
  }
  [[nodiscard]] Completions complete(const opencl::Surroundings& around, std::size_t offset) const override {
    Completions found = in_asm(around, offset, &inline_asm::InlineView::complete);
    const auto here = static_cast<std::uint32_t>(offset);
    if (!found.replaces.valid()) found.replaces = {.file = 0, .begin = here, .end = here};
    return found;
  }
  [[nodiscard]] std::optional<SignatureHelp> signature_help(const opencl::Surroundings& around,
                                                            std::size_t offset) const override {
    return in_asm(around, offset, &inline_asm::InlineView::signature_help);
  }
  [[nodiscard]] std::string subject_at(const opencl::Surroundings& around, std::size_t offset) const override {
    const std::string intrinsic = intrinsic_at(around, offset);
    return intrinsic.empty() ? in_asm(around, offset, &inline_asm::InlineView::subject) : intrinsic;
  }

  [[nodiscard]] std::vector<Location> definitions(const opencl::Surroundings& around,
                                                  std::size_t offset) const override {
    for (const inline_asm::InlineView::Mention& mention : in_asm(around, offset, &inline_asm::InlineView::mentions)) {
      if (mention.is_declaration) return {{.path = around.path, .begin = mention.span.begin, .end = mention.span.end}};
    }
    return {};
  }

  [[nodiscard]] std::vector<Highlight> highlights(const opencl::Surroundings& around,
                                                  std::size_t offset) const override {
    std::vector<Highlight> found;
    for (const auto& mention : in_asm(around, offset, &inline_asm::InlineView::mentions))
      found.push_back({mention.span, mention.is_write});
    return found;
  }

  [[nodiscard]] std::optional<std::vector<Use>> references(const opencl::Surroundings& around,
                                                           std::size_t offset) const override {
    std::vector<Use> found;
    for (const auto& [span, is_declaration, is_write] : in_asm(around, offset, &inline_asm::InlineView::mentions))
      found.push_back({.location = {around.path, span.begin, span.end}, .is_declaration = is_declaration});
    return found;
  }

  [[nodiscard]] std::optional<Span> name_at(const opencl::Surroundings& around, std::size_t offset) const override {
    return in_asm(around, offset, &inline_asm::InlineView::name);
  }

  [[nodiscard]] std::optional<std::vector<Edit>> rename(const opencl::Surroundings& around, std::size_t offset,
                                                        const std::string& new_name) const override {
    return in_asm(around, offset, [&](const inline_asm::InlineView& view) { return view.rename(new_name); });
  }

 private:
  /// Runs a feature if the cursor is in inline PTX, and gives an empty answer if it is not.
  template <class Feature>
  [[nodiscard]] std::invoke_result_t<Feature, const inline_asm::InlineView&> in_asm(const opencl::Surroundings& around,
                                                                                    std::size_t offset,
                                                                                    const Feature& feature) const {
    if (!statements_) statements_ = inline_asm::find_asm_statements(lines_.text());
    const auto statement = std::ranges::lower_bound(*statements_, offset, {}, [](const auto& s) { return s.span.end; });
    if (statement == statements_->end() || offset < statement->span.begin) return {};
    const inline_asm::InlineView view(lines_.text(), *statement, around, offset);
    if (!view.holds_ptx()) return {};
    return std::invoke(feature, view);
  }

  /// The database's name for the CUDA intrinsic that is written at `offset`, outside comments and strings; or "".
  [[nodiscard]] std::string intrinsic_at(const opencl::Surroundings& around, std::size_t offset) const {
    const std::string_view word = word_at(lines_.text(), offset);
    const std::string name = db::qualified(db::Dialect::cuda, word);
    if (!around.settings.database.has(name)) return "";
    const auto is_word = [&](const CToken& token) { return token.text.data() == word.data(); };
    return std::ranges::any_of(c_tokens(lines_.text()), is_word) ? name : "";
  }

  LineIndex lines_;
  mutable std::optional<std::vector<inline_asm::AsmStatement>> statements_;
};

}  // namespace

}  // namespace clptx::lang::host

namespace clptx::lang::ptx {

using host::HostText;

std::unique_ptr<opencl::OpenText> open_host_text(std::string text) {
  return std::make_unique<HostText>(std::move(text));
}

bool is_in_asm_string(std::string_view text, std::size_t offset) {
  const auto holds = [&](const Span& span) { return span.valid() && span.begin <= offset && offset <= span.end; };
  const auto is_in_string = [&](const inline_asm::AsmPiece& piece) {
    return piece.kind != inline_asm::AsmPiece::Kind::macro && holds(piece.span);
  };
  return std::ranges::any_of(inline_asm::find_asm_statements(text), [&](const inline_asm::AsmStatement& statement) {
    return std::ranges::any_of(statement.pieces, is_in_string) ||
           std::ranges::any_of(statement.operands, holds, &inline_asm::AsmOperand::constraint_span);
  });
}

}  // namespace clptx::lang::ptx
