#include "languages/host/cuda.h"

#include "docgen/article/article.h"
#include "languages/inline_asm/document.h"
#include "languages/inline_asm/rules.h"

namespace clptx::lang::host {
namespace {

class CudaDocument : public inline_asm::AsmHost {
 public:
  CudaDocument(std::string path, SharedText text) : AsmHost(cuda(), std::move(path), std::move(text), false) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    return check_as_cuda(configuration, options);
  }

  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override {
    const db::Database& database = query.configuration.database;
    const auto symbol = database.symbol(subject(query));
    if (!symbol) return std::nullopt;
    return Hover{.span = word_span(source(), query.offset),
                 .blocks = article::symbol_hover(database, *symbol, nullptr, std::nullopt)};
  }

  /// The intrinsic at the cursor, outside comments and strings.
  [[nodiscard]] std::string subject(const Query& query) const override {
    const std::string_view word = word_at(source(), query.offset);
    const std::string name = db::qualified(db::Dialect::cuda, word);
    const auto is_word = [&](const CToken& token) { return token.text.data() == word.data(); };
    return query.configuration.database.has(name) && std::ranges::any_of(c_tokens(source()), is_word) ? name : "";
  }
};

}  // namespace

const Language& cuda() {
  static const Language language{.name = "cuda",
                                 .rules = {inline_asm::kInlinePtxRules.begin(), inline_asm::kInlinePtxRules.end()},
                                 .open = open_as<CudaDocument>,
                                 .can_evaluate = false};
  return language;
}

}  // namespace clptx::lang::host
