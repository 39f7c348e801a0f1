#include "languages/opencl/document.h"

#include "languages/inline_asm/document.h"
#include "languages/opencl/analysis/includers.h"
#include "languages/opencl/editor/cursor.h"
#include "languages/opencl/editor/features.h"
#include "languages/opencl/editor/typing.h"
#include "languages/opencl/rules/rule.h"

namespace clptx::lang::opencl {
namespace {

/// Editors ask on every trigger character, wherever it is typed, and most are operators in C.
bool answers_trigger(char trigger, const Completions& found) {
  const auto offers = [&](Completion::Kind kind) {
    return std::ranges::count(found.items, kind, &Completion::kind) > 0;
  };
  if (trigger == '"' || trigger == '/') return offers(Completion::Kind::file) || offers(Completion::Kind::folder);
  return trigger == '>' ? offers(Completion::Kind::field) : trigger != '%' && trigger != '@';
}

class OpenClDocument : public inline_asm::AsmHost {
 public:
  OpenClDocument(std::string path, SharedText text)
      : AsmHost(opencl::language(), std::move(path), text, true), buffer_(std::move(text)) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    const bool is_editing = options.mode == CheckOptions::Mode::editing;
    compiler::Detail detail = is_editing ? compiler::Detail::main_file : compiler::Detail::all_files;
    if (options.mode == CheckOptions::Mode::single) detail = compiler::Detail::reachable;
    return opencl::check(*this, {path(), text(), configuration, detail, options}, is_editing ? &last_parse_ : nullptr);
  }

  [[nodiscard]] Need need(const Query& query, bool is_typing) const override {
    if (is_typing && view(query).is_nearly_analysed()) return Need::nothing;
    if (query.configuration.database.has(std::string(word_at(source(), query.offset)))) return Need::if_quick;
    return !is_typing || receiver_before(buffer(), word_span(source(), query.offset).begin) ? Need::analysis
                                                                                            : Need::if_quick;
  }

  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override {
    return opencl::hover(view(query), query.offset);
  }

  [[nodiscard]] Completions complete(const Query& query) const override {
    Completions found = opencl::complete(view(query), query.offset);
    if (!answers_trigger(query.trigger, found)) found.items.clear();
    return found;
  }

  /// A space starts the operands of an instruction, and means nothing in C.
  [[nodiscard]] std::optional<SignatureHelp> signature_help(const Query& query) const override {
    return query.trigger == ' ' ? std::nullopt : opencl::signature_help(view(query), query.offset);
  }

  [[nodiscard]] std::vector<Location> definitions(const Query& query) const override {
    return opencl::definitions(view(query), query.offset);
  }

  [[nodiscard]] std::vector<Mention> mentions(const Query& query) const override {
    return opencl::mentions(view(query), query.offset);
  }

  [[nodiscard]] std::optional<Span> name(const Query& query) const override {
    const Span word = word_span(source(), query.offset);
    if (view(query).occurrence_at(word) != nullptr) return word;
    if (!subject(query).empty()) throw Error("a builtin cannot be renamed");
    return std::nullopt;
  }

  [[nodiscard]] std::unique_ptr<NameSearch> search(const Query& query) const override {
    return search_for({path(), word_span(source(), query.offset)}, std::string(word_at(source(), query.offset)));
  }

  [[nodiscard]] std::vector<Fix> rewrites(const Query& query) const override {
    return other_roundings(view(query), query.offset);
  }

  [[nodiscard]] std::string subject(const Query& query) const override {
    const View here = view(query);
    const Span word = here.word_at(query.offset);
    const std::string name(here.text(word));
    const bool is_builtin =
        here.database().has(name) && entity_at(here, word) == nullptr && !is_in_comment_or_string(buffer(), word.begin);
    return is_builtin ? name : "";
  }

  [[nodiscard]] std::vector<OutlineItem> outline() const override { return opencl::outline(buffer()); }

  [[nodiscard]] std::vector<Fold> folds() const override { return opencl::folds(buffer()); }

  [[nodiscard]] std::vector<SemanticToken> semantic_tokens(const Query& query) const override {
    return opencl::semantic_tokens(view(query));
  }

  [[nodiscard]] std::vector<InlayHint> inlay_hints(const Query& query, const Span& range) const override {
    return opencl::inlay_hints(view(query), range);
  }

  [[nodiscard]] std::optional<std::vector<Edit>> format(const FormatOptions& options,
                                                        const GiveUp& give_up) const override {
    return compiler::format({{path(), text()->text()}, options.range, options.indent, options.use_tabs},
                            {.give_up = give_up});
  }

 private:
  const Buffer& buffer() const {
    buffer_.set_text(text());
    return buffer_;
  }

  View view(const Query& query) const { return {path(), buffer(), query}; }

  ParseCache last_parse_;
  mutable Buffer buffer_;
};

}  // namespace

bool is_included_by_kernel(const fs::path& header) {
  Workspace workspace([](const fs::path& /*file*/, const std::string& /*name*/) { return Configuration(); });
  const auto context = Includers().context_of({.path = header}, workspace);
  return context && has_extension(context->texts.front().path, kernel_extensions());
}

const Language& language() {
  static const Language opencl{.name = "opencl",
                               .rules = all_rules(),
                               .open = open_as<OpenClDocument>,
                               .source_extensions = source_extensions(),
                               .warm_up = compiler::warm_up};
  return opencl;
}

}  // namespace clptx::lang::opencl
