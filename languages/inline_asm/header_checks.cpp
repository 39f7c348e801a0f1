#include "languages/inline_asm/header_checks.h"

#include <fmt/format.h>

#include "languages/inline_asm/checks.h"
#include "languages/regions.h"

namespace clptx::lang::inline_asm {
namespace {

/// A header's statements, each checked for one target when it is first asked for. Any thread may use it.
class CheckedHeader {
 public:
  explicit CheckedHeader(const SharedText& text) : source_(text, false) {}

  [[nodiscard]] const AsmSource& source() const { return source_; }

  const std::vector<Finding>& errors_in(AsmStatement statement, const Configuration& configuration) {
    const std::scoped_lock lock(mutex_);
    const auto [entry, is_new] = errors_.try_emplace({statement.span.begin, configuration.arch, configuration.ptx_isa});
    if (!is_new) return entry->second;
    statement.context.is_conditional = false;
    const InlinePtx code(source_.text()->text(), statement, configuration);
    for (Finding& finding : check_statement(code, source_)) {
      if (finding.severity == Severity::error) entry->second.push_back(code.text().map().to_source(std::move(finding)));
    }
    return entry->second;
  }

 private:
  AsmSource source_;
  std::mutex mutex_;
  std::map<std::tuple<std::uint32_t, std::string, std::string>, std::vector<Finding>> errors_;
};

class CheckedHeaders : public Workspace::Cache {
 public:
  std::shared_ptr<CheckedHeader> get(const std::string& path, const SharedText& text) {
    const std::scoped_lock lock(mutex_);
    std::shared_ptr<CheckedHeader>& header = headers_[path];
    if (!header || header->source().text() != text) header = std::make_shared<CheckedHeader>(text);
    return header;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<CheckedHeader>> headers_;
};

class CallSearch {
 public:
  CallSearch(const preprocessor::Headers& headers, const preprocessor::Branches& branches)
      : headers_(headers), branches_(branches) {}

  /// Whether the build surely compiles the code at that place.
  [[nodiscard]] bool is_compiled(std::uint32_t file, std::uint32_t offset) const {
    const preprocessor::Truth truth = truth_at(file, offset);
    return truth.holds && truth.certainty != preprocessor::Certainty::unknown;
  }

  /// The call in the source that leads to a function; invalid if none surely does. With several functions of that
  /// name, only a compiler can tell which is called.
  Span call_in_source(std::string_view name) {
    const auto [entry, is_new] = calls_.try_emplace(name);
    if (!is_new || name.empty()) return entry->second;
    std::size_t definitions = 0;
    std::vector<NameUse> calls;
    for (std::uint32_t file = 0; file < headers_.paths().size(); ++file) {
      const std::string_view text = headers_.directives(headers_.paths()[file]).text()->text();
      if (!has_text(text, name)) continue;
      FunctionMentions mentions = find_function(name, text, headers_);
      definitions += std::ranges::count_if(mentions.bodies, [&](auto offset) { return truth_at(file, offset).holds; });
      for (NameUse& call : mentions.calls) {
        call.name.file = file;
        if (!call.context.is_guarded && is_compiled(file, call.name.begin)) calls.push_back(call);
      }
    }
    for (auto call = calls.begin(); definitions == 1 && call != calls.end() && !entry->second.valid(); ++call)
      entry->second = call->name.file == 0 ? call->name : call_in_source(call->context.function_name);
    return entry->second;
  }

 private:
  [[nodiscard]] preprocessor::Truth truth_at(std::uint32_t file, std::uint32_t offset) const {
    return file == 0 ? branches_.at(offset) : branches_.in_header(headers_.paths()[file], offset);
  }

  const preprocessor::Headers& headers_;
  const preprocessor::Branches& branches_;
  std::map<std::string_view, Span> calls_;
};

}  // namespace

std::vector<Finding> check_called_headers(const preprocessor::Headers& headers, const preprocessor::Branches& branches,
                                          const Configuration& configuration, Workspace* workspace) {
  CheckedHeaders unshared;
  CheckedHeaders& cache = workspace != nullptr ? workspace->cache<CheckedHeaders>() : unshared;
  CallSearch search(headers, branches);
  std::vector<Finding> findings;
  for (std::uint32_t file = 1; file < headers.paths().size(); ++file) {
    const std::string& path = headers.paths()[file];
    if (!headers.mentions_asm(path)) continue;
    const std::shared_ptr<CheckedHeader> header = cache.get(path, headers.directives(path).text());
    for (const AsmStatement& statement : header->source().statements()) {
      if (statement.context.is_guarded || !search.is_compiled(file, statement.span.begin)) continue;
      const std::string_view function = statement.context.function_name;
      for (Finding finding : header->errors_in(statement, configuration)) {
        const Span call = search.call_in_source(function);
        if (!call.valid()) break;
        set_file(finding, file);
        finding.notes.push_back({call, fmt::format("this call leads to '{}'", function)});
        findings.push_back(std::move(finding));
      }
    }
  }
  return findings;
}

}  // namespace clptx::lang::inline_asm
