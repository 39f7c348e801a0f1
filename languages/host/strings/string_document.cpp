#include "languages/host/strings/string_document.h"

#include "languages/host/cuda.h"
#include "languages/host/strings/asm_string.h"
#include "languages/host/strings/withholding.h"
#include "languages/opencl/document.h"
#include "languages/ptx/document.h"

namespace clptx::lang::host {
namespace {

/// Stands between a string's own language and the host file.
class StringDocument : public Document {
 public:
  StringDocument(std::shared_ptr<const EmbeddedCode> file, const Embedded& code, std::shared_ptr<Document> inner)
      : Document(inner->language(), inner->path(), inner->text()),
        file_(std::move(file)),
        code_(code),
        inner_(std::move(inner)) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    Configuration own = configuration.of_strings ? *configuration.of_strings : configuration;
    own.assumes_unknown_names |= code_.shape.is_part;
    Analysis analysis = inner_->check(own, options);
    withhold_uncertain(code_, file_->text()->text(), own.database, analysis);
    for (Finding& finding : analysis.findings) {
      restore(finding.message);
      for (Note& note : finding.notes) restore(note.message);
      for (Fix& fix : finding.fixes) restore(fix.title);
    }
    for (std::string& assumption : analysis.assumptions) restore(assumption);
    return analysis;
  }

  [[nodiscard]] std::vector<Region> regions(const Configuration& configuration,
                                            const Filter& is_wanted) const override {
    return inner_->regions(configuration, is_wanted);
  }

  [[nodiscard]] Need need(const Query& query, bool is_typing) const override { return inner_->need(query, is_typing); }

  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override {
    std::optional<Hover> found = inner_->hover(query);
    if (const Substitute* placeholder = placeholder_at(query))
      found = {.span = placeholder->span,
               .blocks = {paragraph({code_run(placeholder->name), {.text = " is filled in by the host program."}})}};
    if (found) restore(found->blocks);
    return found;
  }

  [[nodiscard]] Completions complete(const Query& query) const override {
    if (placeholder_at(query) != nullptr) return {};
    Completions found = inner_->complete(query);
    std::erase_if(found.items, [](const Completion& item) { return has_text(item.label, "__clptx_"); });
    for (Completion& item : found.items) restore(item.detail);
    return found;
  }

  [[nodiscard]] std::optional<SignatureHelp> signature_help(const Query& query) const override {
    std::optional<SignatureHelp> found = inner_->signature_help(query);
    if (!found) return found;
    for (SignatureChoice& choice : found->choices) {
      const auto moved = [&](std::size_t offset) {
        return code_.expansion.restore(choice.label.substr(0, offset)).size();
      };
      for (SignatureChoice::Parameter& parameter : choice.parameters) {
        parameter.begin = moved(parameter.begin);
        parameter.end = moved(parameter.end);
      }
      restore(choice.label);
    }
    return found;
  }

  [[nodiscard]] std::vector<Location> definitions(const Query& query) const override {
    std::vector<Location> found = inner_->definitions(query);
    for (Location& location : found) {
      if (location.path == path()) location.path.clear();
    }
    return found;
  }

  [[nodiscard]] std::vector<Mention> mentions(const Query& query) const override { return inner_->mentions(query); }

  [[nodiscard]] std::optional<Span> name(const Query& query) const override {
    if (!inner_->name(query)) return std::nullopt;
    throw Error("a name in a string cannot be renamed, since the host program or another string may use it");
  }

  [[nodiscard]] std::vector<Edit> rename(const Query& query, const std::string& /*new_name*/) const override {
    if (!name(query)) throw Error("there is nothing to rename here");
    return {};
  }

  [[nodiscard]] std::vector<Fix> rewrites(const Query& query) const override {
    std::vector<Fix> found = inner_->rewrites(query);
    const auto can_make = [&](const Edit& edit) { return code_.expansion.can_make(edit); };
    std::erase_if(found, [&](const Fix& fix) { return !std::ranges::all_of(fix.edits, can_make); });
    return found;
  }

  [[nodiscard]] std::string subject(const Query& query) const override { return inner_->subject(query); }

 private:
  [[nodiscard]] const Substitute* placeholder_at(const Query& query) const {
    const std::vector<Substitute>& all = code_.expansion.substitutes;
    const auto found = std::ranges::find_if(all, [&](const Substitute& one) {
      return !one.is_operand && one.span.begin <= query.offset && query.offset < one.span.end;
    });
    return found != all.end() ? &*found : nullptr;
  }

  void restore(std::string& text) const { text = code_.expansion.restore(text); }

  void restore(Blocks& blocks) const {
    for (Block& block : blocks) {
      for (Run& run : block.text) restore(run.text);
      restore(block.children);
    }
  }

  /// It owns `code_`.
  std::shared_ptr<const EmbeddedCode> file_;
  const Embedded& code_;
  std::shared_ptr<Document> inner_;
};

const Language& language_of(Code code) {
  if (code == Code::ptx) return ptx::language();
  return code == Code::cuda ? cuda() : opencl::language();
}

}  // namespace

Region open_string(std::shared_ptr<const EmbeddedCode> file, const Embedded& code, const std::string& path,
                   const Configuration& configuration, std::shared_ptr<Document>* reused) {
  std::shared_ptr<Document> inner;
  if (const std::optional<AsmCall>& assembly = code.string->assembly) {
    inner = open_asm_string(code.expansion, *assembly, configuration);
  } else if (reused != nullptr && *reused && &(*reused)->language() == &language_of(code.code)) {
    inner = *reused;
    if (inner->source() != code.expansion.text) inner->set_text(share_text(code.expansion.text));
  } else {
    inner = language_of(code.code).open(path, share_text(code.expansion.text));
    if (reused != nullptr) *reused = inner;
  }
  return {.document = std::make_unique<StringDocument>(std::move(file), code, std::move(inner)),
          .map = code.expansion.map()};
}

}  // namespace clptx::lang::host
