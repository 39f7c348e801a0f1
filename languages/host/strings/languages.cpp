#include "languages/host/strings/languages.h"

#include <set>

#include "languages/host/cuda.h"
#include "languages/host/strings/asm_string.h"
#include "languages/host/strings/c_strings.h"
#include "languages/host/strings/queried_strings.h"
#include "languages/host/strings/signs.h"
#include "languages/host/strings/string_document.h"
#include "languages/host/strings/template_file.h"
#include "languages/opencl/document.h"
#include "languages/opencl/rules/rule.h"
#include "languages/regions.h"

namespace clptx::lang::host {
namespace {

class StringHost : public Document {
 public:
  using Reader = HostSource (*)(std::string_view source);

  StringHost(const Language& language, std::string path, SharedText text, Reader read)
      : Document(language, std::move(path), std::move(text)), read_(read) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    Analysis analysis = Analysis::of(path(), text());
    analysis.has_no_code = true;
    analysis.comments.emplace();
    check_strings(configuration, options, analysis);
    return analysis;
  }

  [[nodiscard]] std::vector<Region> regions(const Configuration& configuration,
                                            const Filter& is_wanted) const override {
    std::vector<Region> found;
    for (const Embedded& code : strings()->all()) {
      if (is_wanted(code.string->span())) found.push_back(open(code, configuration, true));
    }
    return found;
  }

 protected:
  void check_strings(const Configuration& configuration, const CheckOptions& options, Analysis& analysis) const {
    append(analysis.unchecked, strings()->unchecked());
    if (strings()->all().empty()) return;
    analysis.has_no_code = false;
    analysis.comments = strings()->comments();
    const bool is_editing = options.mode == CheckOptions::Mode::editing;
    for (const Embedded& code : strings()->all())
      add_region_analysis(open(code, configuration, is_editing), configuration, options, analysis);
    // The expansions of a template have most of their code in common.
    std::set<std::tuple<Span, std::string, std::string>> seen;
    std::erase_if(analysis.findings,
                  [&](const Finding& one) { return !seen.emplace(one.span, one.rule, one.message).second; });
  }

 private:
  Region open(const Embedded& code, const Configuration& configuration, bool keeps_parse) const {
    const std::vector<Embedded>& all = strings()->all();
    kept_.resize(all.size());
    return open_string(strings(), code, path(), configuration, keeps_parse ? &kept_[&code - all.data()] : nullptr);
  }

  const std::shared_ptr<const EmbeddedCode>& strings() const {
    if (strings_ && strings_->text() == text()) return strings_;
    const bool is_kernel_file = read_ == read_template_file || has_extension(path(), opencl::kernel_extensions());
    strings_ = std::make_shared<EmbeddedCode>(
        text(), is_kernel_file || may_hold_code(source()) ? read_(source()) : HostSource{}, is_kernel_file);
    return strings_;
  }

  Reader read_;
  mutable std::shared_ptr<const EmbeddedCode> strings_;
  /// By the string's place in the file.
  mutable std::vector<std::shared_ptr<Document>> kept_;
};

class CFamilyDocument : public StringHost {
 public:
  CFamilyDocument(std::string path, SharedText text)
      : StringHost(c_family(), std::move(path), std::move(text), read_c_strings),
        cuda_(cuda().open(this->path(), this->text())) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    Analysis analysis = as_cuda().check(configuration, options);
    analysis.has_no_code = !has_extension(path(), {".cu", ".cuh"}) && analysis.findings.empty() &&
                           analysis.unchecked.empty() && !has_ptx(configuration);
    check_strings(configuration, options, analysis);
    return analysis;
  }

  [[nodiscard]] std::vector<Region> regions(const Configuration& configuration,
                                            const Filter& is_wanted) const override {
    std::vector<Region> found = as_cuda().regions(configuration, is_wanted);
    append(found, StringHost::regions(configuration, is_wanted));
    return found;
  }

  [[nodiscard]] Need need(const Query& query, bool is_typing) const override {
    return as_cuda().need(query, is_typing);
  }
  [[nodiscard]] std::optional<Hover> hover(const Query& query) const override { return as_cuda().hover(query); }
  [[nodiscard]] std::string subject(const Query& query) const override { return as_cuda().subject(query); }

 private:
  Document& as_cuda() const {
    cuda_->set_text(text());
    return *cuda_;
  }

  /// The first statements are usually enough to tell.
  [[nodiscard]] bool has_ptx(const Configuration& configuration) const {
    const auto is_ptx = [is_device_code = has_text(source(), "__device__")](const Region& region) {
      return is_ptx_text(region.document->source(), is_device_code);
    };
    const auto has_ptx_in_first = [&](std::size_t count) {
      std::size_t seen = 0;
      const auto is_wanted = [&](const Span& /*span*/) { return seen++ < count; };
      return std::ranges::any_of(as_cuda().regions(configuration, is_wanted), is_ptx);
    };
    return has_ptx_in_first(4) || has_ptx_in_first(kNone);
  }

  std::unique_ptr<Document> cuda_;
};

class TemplateDocument : public StringHost {
 public:
  TemplateDocument(std::string path, SharedText text)
      : StringHost(opencl_template(), std::move(path), std::move(text), read_template_file),
        plain_(opencl::language().open(this->path(), this->text())) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    Analysis analysis = StringHost::check(configuration, options);
    const std::optional<Span> sign = template_sign(source());
    if (!sign) return analysis;
    const std::string_view written = analysis.sources.text(*sign);
    analysis.assumptions.push_back(fmt::format(
        R"('{}' is not C here, so the file is read as a template that the host program fills in; if it is none, set )"
        R"(language = "opencl")",
        written.substr(0, written.find_first_of("\r\n"))));
    analysis.findings.push_back(opencl::kAssumedName.info.finding(*sign, analysis.assumptions.back()));
    return analysis;
  }

  [[nodiscard]] std::vector<OutlineItem> outline() const override { return as_plain().outline(); }
  [[nodiscard]] std::vector<Fold> folds() const override { return as_plain().folds(); }

 private:
  const Document& as_plain() const {
    plain_->set_text(text());
    return *plain_;
  }

  std::unique_ptr<Document> plain_;
};

std::unique_ptr<Document> open_python(std::string path, SharedText text) {
  return std::make_unique<StringHost>(python(), std::move(path), std::move(text), read_python_strings);
}

std::unique_ptr<Document> open_rust(std::string path, SharedText text) {
  return std::make_unique<StringHost>(rust(), std::move(path), std::move(text), read_rust_strings);
}

}  // namespace

const Language& c_family() {
  static const Language language = [] {
    Language with_strings = cuda();
    with_strings.open = open_as<CFamilyDocument>;
    return with_strings;
  }();
  return language;
}

const Language& python() {
  static const Language language{.name = "python", .open = open_python, .can_evaluate = false, .line_comment = "#"};
  return language;
}

const Language& rust() {
  static const Language language{.name = "rust", .open = open_rust, .can_evaluate = false};
  return language;
}

const Language& opencl_template() {
  static const Language language{.name = "opencl-template", .open = open_as<TemplateDocument>, .can_evaluate = false};
  return language;
}

bool has_opencl_strings(std::string_view text) {
  if (!may_hold_code(text)) return false;
  const EmbeddedCode strings(share_text(std::string(text)), read_c_strings(text), false);
  return std::ranges::count(strings.all(), Code::opencl, &Embedded::code) > 0;
}

bool is_wrapped_in_string(std::string_view text) {
  // A kernel's own first brace or semicolon is neither in parentheses nor after a string with a kernel in it.
  CLexer lexer(text, RawStrings::as_strings);
  int depth = 0;
  bool is_first = true;
  for (CToken token = lexer.next_code(); token; token = lexer.next_code()) {
    if (token.kind == CToken::Kind::directive) {
      while (token.kind != CToken::Kind::directive_end) token = lexer.next_code();
      continue;
    }
    if (token.is_string()) return trim(token.text) != "\"" && (is_first || has_opencl_strings(text));
    if (token.is('{') || token.is(';')) return depth > 0 && has_opencl_strings(text);
    depth += (token.is('(') ? 1 : 0) - (token.is(')') ? 1 : 0);
    is_first = false;
  }
  return false;
}

}  // namespace clptx::lang::host
