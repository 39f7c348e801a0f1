#include "server/project/language_choice.h"

#include <ranges>

#include "languages/host/strings/languages.h"
#include "languages/host/strings/shape.h"
#include "languages/host/strings/signs.h"
#include "languages/host/strings/template_file.h"
#include "languages/opencl/document.h"
#include "languages/opencl/rules/rule.h"
#include "languages/ptx/document.h"
#include "support/c_lexer.h"

namespace clptx::project {
namespace {

bool is_one_of(std::string_view word, std::initializer_list<std::string_view> words) { return contains(words, word); }

bool begins_with_one_of(std::string_view word, std::initializer_list<std::string_view> prefixes) {
  return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return word.starts_with(prefix); });
}

/// The strongest sign in a text decides. A header that serves both OpenCL and CUDA has signs of both, and compiles as
/// OpenCL C.
enum class LanguageSign : std::uint8_t { none, maybe_host, maybe_opencl, host, opencl };

bool is_only_host(std::string_view word, const CToken& next) {
  if (word == "namespace" || word == "class") return next.kind == CToken::Kind::word || next.text == "{";
  return (word == "template" && next.text == "<") ||
         is_one_of(word,
                   {"__device__", "__global__", "__host__", "__forceinline__", "__device_builtin__", "constexpr"});
}

bool is_usually_opencl(std::string_view word, const CToken& next) {
  return is_one_of(word, {"uchar", "ushort", "uint", "ulong"}) || word.starts_with("CLK_") ||
         (next.text == "(" &&
          begins_with_one_of(word, {"vload", "vstore", "as_float", "as_int", "as_uint", "native_", "convert_float",
                                    "convert_int", "convert_uint", "convert_uchar"}));
}

/// `rest` is what follows `next`.
bool is_usually_host(std::string_view word, const CToken& next, std::string_view rest) {
  constexpr std::size_t kLongestHeaderName = 80;
  if (word == "include" && next.text == "<") {
    const std::string_view header = rest.substr(0, rest.substr(0, kLongestHeaderName).find('>'));
    return !has_text(header.substr(0, kLongestHeaderName), ".") ||
           begins_with_one_of(header, {"std", "sys/", "string.h", "math.h", "assert.h", "limits.h", "CL/", "cuda"});
  }
  if (word == "include") return has_text(next.text, "cuda");
  return next.text == "\"C\"" || (next.text == ":" && rest.starts_with(':')) ||
         begins_with_one_of(word, {"cuda", "CUDA", "__CUDA", "_CUDA"}) ||
         is_one_of(word, {"asm", "__asm", "__asm__", "__cplusplus", "_MSC_VER", "int32_t", "uint32_t", "uint64_t"});
}

LanguageSign sign_of(std::string_view word, const CToken& next, std::string_view rest) {
  if (lang::host::is_only_opencl(word, next)) return LanguageSign::opencl;
  if (is_only_host(word, next)) return LanguageSign::host;
  if (is_usually_opencl(word, next)) return LanguageSign::maybe_opencl;
  return is_usually_host(word, next, rest) ? LanguageSign::maybe_host : LanguageSign::none;
}

/// Calls `visit` with each word outside comments and strings, the token after it and the rest, until it returns true.
bool any_word(std::string_view text, const auto& visit) {
  CToken before;
  CToken last;
  CLexer lexer(text, RawStrings::as_strings);
  for (CToken token = lexer.next_code(); token; token = lexer.next_code()) {
    if (token.kind == CToken::Kind::directive_end) continue;
    const bool is_member = before.is('.') || before.is('>');
    if (last.kind == CToken::Kind::word && !is_member && visit(last.text, token, lexer.rest())) return true;
    before = std::exchange(last, token);
  }
  return false;
}

LanguageSign strongest_sign(std::string_view text) {
  LanguageSign strongest = LanguageSign::none;
  any_word(text, [&](std::string_view word, const CToken& next, std::string_view rest) {
    strongest = std::max(strongest, sign_of(word, next, rest));
    return strongest == LanguageSign::opencl;
  });
  return strongest;
}

/// Whether a header is for OpenCL C alone, and is not a host's that has some of its words.
bool is_kernel_code(std::string_view text) {
  const auto is_code = [](std::string_view word, const CToken& next, std::string_view /*rest*/) {
    const bool may_be_own =
        is_one_of(word, {"global", "local", "constant"}) || word.ends_with("_t") || word.starts_with("__OPENCL");
    return !may_be_own && next.text != "#" && lang::host::is_only_opencl(word, next);
  };
  const auto is_host = [](std::string_view word, const CToken& next, std::string_view rest) {
    return is_only_host(word, next) || (word == "include" && is_usually_host(word, next, rest));
  };
  return any_word(text, is_code) && !any_word(text, is_host);
}

bool is_lisp(std::string_view text) {
  const CToken first = CLexer(text).next_code();
  return (first.is(';') || first.is('(')) && !lang::host::may_hold_code(text);
}

/// The file shows no sign of OpenCL C. It starts as Lisp does, or has several errors, one of them on a line of C++ or
/// on a first line that no declaration starts.
bool is_other_language(const lang::Analysis& analysis) {
  constexpr std::ptrdiff_t kFewestErrors = 3;
  const std::string_view text = analysis.sources.lines(0).text();
  const auto is_error = [](const Finding& one) { return one.severity == Severity::error && one.span.file == 0; };
  auto errors = analysis.findings | std::views::filter(is_error);
  const CToken first = CLexer(text).next_code();
  if (is_lisp(text)) return true;
  if (std::ranges::distance(errors) < kFewestErrors || strongest_sign(text) == LanguageSign::opencl) return false;
  return std::ranges::any_of(errors, [&](const Finding& error) {
    const std::size_t begin = text.substr(0, error.span.begin).rfind('\n') + 1;
    const std::string_view line = text.substr(begin, text.find('\n', begin) - begin);
    const auto is_cpp = [](std::string_view word, const CToken& next, std::string_view rest) {
      return is_only_host(word, next) || (next.is(':') && rest.starts_with(':'));
    };
    return (begin <= first.begin && first.kind != CToken::Kind::word) || any_word(line, is_cpp);
  });
}

bool is_ptx_text(std::string_view text) {
  CLexer lexer(text);
  return lexer.next_code().text == "." && lexer.next_code().text == "version";
}

const lang::Language& opencl_or_template(std::string_view text) {
  return !is_lisp(text) && lang::host::template_sign(text) ? lang::host::opencl_template() : lang::opencl::language();
}

const lang::Language& opencl_or_its_wrapper(std::string_view text) {
  return lang::host::is_wrapped_in_string(text) ? lang::host::c_family() : opencl_or_template(text);
}

/// Some projects give their kernels the extension of C++, for the sake of their editors.
bool is_bare_kernel(std::string_view text) {
  const auto starts_kernel = [](std::string_view word, const CToken& next, std::string_view /*rest*/) {
    return is_one_of(word, {"kernel", "__kernel"}) && is_one_of(next.text, {"void", "__attribute__"});
  };
  return lang::host::may_hold_code(text) && any_word(text, starts_kernel) && is_kernel_code(text) &&
         !lang::host::has_opencl_strings(text);
}

/// Null if the name leaves it open.
const lang::Language* language_by_name(const fs::path& path, std::string_view text) {
  if (has_extension(path, lang::opencl::kernel_extensions())) return &opencl_or_its_wrapper(text);
  if (has_extension(path, {".ptx"})) return &lang::ptx::language();
  if (has_extension(path, {".py", ".pyw"})) return &lang::host::python();
  if (has_extension(path, {".rs"})) return &lang::host::rust();
  if (has_extension(path, {".cu", ".cuh"})) return &lang::host::c_family();
  static const Strings cpp = split(".cpp .cc .cxx .c++ .hpp .hh .hxx .h++ .ipp .tpp");
  if (!has_extension(path, cpp)) return nullptr;
  return is_bare_kernel(text) ? &opencl_or_template(text) : &lang::host::c_family();
}

/// A text whose strongest sign is below `least` is not OpenCL C.
const lang::Language& language_of_text(std::string_view text, LanguageSign least) {
  if (is_ptx_text(text)) return lang::ptx::language();
  if (text.starts_with("#!") && has_text(text.substr(0, text.find('\n')), "python")) return lang::host::python();
  const LanguageSign strongest = strongest_sign(text);
  const bool is_host = strongest < least || strongest == LanguageSign::host || strongest == LanguageSign::maybe_host;
  return is_host || lang::host::has_opencl_strings(text) ? lang::host::c_family() : opencl_or_template(text);
}

}  // namespace

const std::vector<const lang::Language*>& languages() {
  static const std::vector all{&lang::opencl::language(), &lang::ptx::language(), &lang::host::c_family(),
                               &lang::host::python(),     &lang::host::rust(),    &lang::host::opencl_template()};
  return all;
}

Strings language_names() {
  Strings names;
  for (const lang::Language* language : languages()) names.emplace_back(language->name);
  return names;
}

const lang::Language* language_named(std::string_view name) {
  const auto found = std::ranges::find(languages(), name, &lang::Language::name);
  return found != languages().end() ? *found : nullptr;
}

const lang::Language& language_of(const fs::path& path, std::string_view text) {
  if (const lang::Language* named = language_by_name(path, text)) return *named;
  return language_of_text(text, has_extension(path, {".c"}) ? LanguageSign::opencl : LanguageSign::none);
}

const lang::Language& language_in_editor(const fs::path& path, std::string_view text, std::string_view language_id) {
  const std::string id = lower_case(language_id);
  if (path.extension() == ".cl" || id.starts_with("opencl")) return opencl_or_its_wrapper(text);
  if (path.extension() == ".ptx" || id == "ptx") return lang::ptx::language();
  if (id.starts_with("cuda")) return lang::host::c_family();
  if (id == "python" || id == "rust") return *language_named(id);
  const lang::Language& language = language_of(path, text);
  // The editor may send every C header, and most have nothing to do with kernels.
  const bool is_open_question = (id == "c" || id == "cpp") && !is_kernel_file(path) &&
                                (&language == &lang::opencl::language() || &language == &lang::host::opencl_template());
  return is_open_question && !is_kernel_code(text) && !lang::opencl::is_included_by_kernel(path)
             ? lang::host::c_family()
             : language;
}

void reconsider_language(const lang::Configuration& configuration, const lang::CheckOptions& options,
                         lang::Analysis& analysis) {
  const lang::opencl::Program* program = lang::opencl::program_of(analysis);
  if (program == nullptr || !analysis.has_compile_errors || !program->includer.empty()) return;
  const std::string path = analysis.files.front().path;
  const SharedText text = analysis.sources.shared(0);
  const auto show = [&](const std::string& guess) {
    const std::string message = guess + R"(; to see its compile errors, set language = "opencl")";
    analysis.findings.push_back(lang::opencl::kAssumedName.info.finding({.file = 0}, message));
    analysis.assumptions.push_back(message);
  };
  if (is_other_language(analysis)) {
    analysis = lang::Analysis::of(path, text);
    analysis.has_no_code = true;
    analysis.unchecked.push_back({{.file = 0}, "it does not read as OpenCL C"});
    show("this file is assumed to be in another language");
  } else if (lang::host::is_function_body(text->text())) {
    analysis = lang::host::opencl_template().open(path, text)->check(configuration, options);
    analysis.regions.clear();
    show("this file is assumed to be the inside of a function");
  }
}

bool is_kernel_file(const fs::path& path) {
  static const Strings others{".ptx", ".cu", ".cuh"};
  return has_extension(path, lang::opencl::kernel_extensions()) || has_extension(path, others);
}

bool is_host_file(const fs::path& path) {
  static const Strings open_questions{".h", ".c", ".inc", ".inl"};
  return has_extension(path, open_questions) || (!is_kernel_file(path) && language_by_name(path, "") != nullptr);
}

const lang::Language* language_of_host_file(const fs::path& path, std::string_view text) {
  if (!lang::host::may_hold_code(text)) return nullptr;
  if (const lang::Language* named = language_by_name(path, text)) return named;
  // Other headers of OpenCL C are checked where they are included, since that gives them their types and macros.
  const auto is_kernel_or_asm = [](std::string_view word, const CToken& next, std::string_view /*rest*/) {
    return is_one_of(word, {"__kernel", "asm", "__asm", "__asm__"}) ||
           (word == "kernel" && is_one_of(next.text, {"void", "__attribute__"}));
  };
  return any_word(text, is_kernel_or_asm) && is_kernel_code(text) ? &language_of(path, text) : &lang::host::c_family();
}

bool may_be_included(const fs::path& path) {
  if (has_extension(path, {".cuh", ".hpp", ".hh", ".hxx", ".inl"})) return true;
  return std::ranges::any_of(languages(),
                             [&](const lang::Language* one) { return has_extension(path, one->source_extensions); });
}

bool is_searched_source(const fs::path& path) {
  return !path.filename().native().starts_with('.') && lang::opencl::may_supply(path);
}

}  // namespace clptx::project
