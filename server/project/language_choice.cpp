#include "server/project/language_choice.h"

#include "languages/host/cuda.h"
#include "languages/opencl/document.h"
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

/// C++ libraries name variables `__global` and `kernel`, so a qualifier counts only where it qualifies something.
bool is_only_opencl(std::string_view word, const CToken& next) {
  if (is_one_of(word, {"__global", "__local", "__constant", "__private", "__kernel", "__read_only", "__write_only"}))
    return next.kind == CToken::Kind::word || next.text == "*" || next.text == "#";
  if (is_one_of(word, {"global", "local", "constant"}))
    return begins_with_one_of(next.text,
                              {"const", "float", "double", "half", "int", "uint", "uchar", "ulong", "ushort"});
  if ((word == "kernel" && next.text == "void") || (word == "pragma" && next.text == "OPENCL")) return true;
  return word.starts_with("__OPENCL_") || is_one_of(word, {"image1d_t", "image2d_t", "image3d_t", "sampler_t"}) ||
         (next.text == "(" && begins_with_one_of(word, {"get_global_id", "get_local_id", "get_group_id"}));
}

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
  if (is_only_opencl(word, next)) return LanguageSign::opencl;
  if (is_only_host(word, next)) return LanguageSign::host;
  if (is_usually_opencl(word, next)) return LanguageSign::maybe_opencl;
  return is_usually_host(word, next, rest) ? LanguageSign::maybe_host : LanguageSign::none;
}

const lang::Language& language_of_text(std::string_view text) {
  LanguageSign strongest = LanguageSign::none;
  CToken last;
  std::size_t count = 0;
  CLexer lexer(text);
  for (CToken token = lexer.next_code(); token && strongest != LanguageSign::opencl; token = lexer.next_code()) {
    if (token.kind == CToken::Kind::directive_end) continue;
    if (++count == 2 && last.text == "." && token.text == "version") return lang::ptx::language();
    if (last.kind == CToken::Kind::word) strongest = std::max(strongest, sign_of(last.text, token, lexer.rest()));
    last = token;
  }
  const bool is_host = strongest == LanguageSign::host || strongest == LanguageSign::maybe_host;
  return is_host ? lang::host::cuda() : lang::opencl::language();
}

}  // namespace

const std::vector<const lang::Language*>& languages() {
  static const std::vector all{&lang::opencl::language(), &lang::ptx::language(), &lang::host::cuda()};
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
  if (has_extension(path, {".cl", ".clh", ".ocl", ".opencl", ".clcpp"})) return lang::opencl::language();
  if (has_extension(path, {".ptx"})) return lang::ptx::language();
  if (has_extension(path, {".cu", ".cuh", ".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx"})) return lang::host::cuda();
  return language_of_text(text);
}

const lang::Language& language_in_editor(const fs::path& path, std::string_view text, std::string_view language_id) {
  const std::string id = lower_case(language_id);
  if (path.extension() == ".cl" || id.starts_with("opencl")) return lang::opencl::language();
  if (path.extension() == ".ptx" || id == "ptx") return lang::ptx::language();
  return id.starts_with("cuda") ? lang::host::cuda() : language_of(path, text);
}

bool is_kernel_file(const fs::path& path) { return has_extension(path, {".cl", ".ptx", ".cu", ".cuh"}); }

bool may_be_included(const fs::path& path) {
  return std::ranges::any_of(languages(),
                             [&](const lang::Language* one) { return has_extension(path, one->source_extensions); });
}

}  // namespace clptx::project
