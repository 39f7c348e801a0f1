// Reads one file for the names that it may supply to kernels. Host code is in any language, so it is read as words.

#include "languages/opencl/analysis/definitions.h"
#include "languages/opencl/analysis/program.h"
#include "languages/opencl/analysis/project_index.h"

namespace clptx::lang::opencl {
namespace {

class SupplierReader {
 public:
  SupplierReader(const std::string& path, std::string_view text, Suppliers& suppliers)
      : path_(path), text_(text), suppliers_(suppliers) {}

  void read_source() {
    for (const Definition& definition : definitions_in(text_)) {
      if (definition.is_include) continue;
      if (!definition.macro) {
        add(definition.name, Supplier::Kind::declaration);
        continue;
      }
      add(definition.name, Supplier::Kind::macro, as_option(*definition.macro));
      for (const CToken& word : words_in(*definition.macro)) add(word.text, Supplier::Kind::fragment);
    }
  }

  void read_host() {
    for (const std::string_view option : {kSinglePrecisionOption, kCppOption, kAmdCppOption, kHalfPragma}) {
      const std::size_t at = text_.find(option);
      // On a line of its own, the pragma is a part of some other kernel.
      if (at != std::string_view::npos && (option != kHalfPragma || text_.substr(0, at).ends_with('"')))
        add(text_.substr(at, option.size()), Supplier::Kind::option);
    }
    // Most of a large host program has nothing to do with its kernels, and its strings would supply every short name.
    const bool knows_kernels = std::ranges::any_of(std::array{"ernel", "OpenCL", "opencl", "clBuild"},
                                                   [&](std::string_view sign) { return has_text(text_, sign); });
    if (!knows_kernels && !has_text(text_, "-D") && !has_text(text_, "define")) return;
    bool is_in_string = false;
    for (std::size_t at = 0; at < text_.size(); ++at) {
      const char c = text_[at];
      if (c == '\\') {
        ++at;
      } else if (c == '"' || c == '\n') {
        is_in_string = c == '"' && !is_in_string;
      } else if (is_word_char(c)) {
        const std::size_t end = std::find_if_not(text_.begin() + at, text_.end(), is_word_char) - text_.begin();
        const std::string_view word = text_.substr(at, end - at);
        if (!is_digit(c) && !read_definition(word) && knows_kernels) read_mention(word, is_in_string);
        at = end - 1;
      }
    }
  }

 private:
  [[nodiscard]] std::string_view before(std::string_view word) const {
    return text_.substr(0, word.data() - text_.data());
  }
  [[nodiscard]] std::string_view after(std::string_view word) const {
    return text_.substr(before(word).size() + word.size());
  }

  /// Of what follows a macro's name in `#define`.
  static std::string as_option(std::string_view macro) {
    constexpr std::size_t kLongest = 400;
    const std::size_t parameters = macro.starts_with('(') ? macro.find(')') + 1 : 0;
    if (macro.size() > kLongest) return "";
    std::string value;
    std::size_t end = 0;
    for (const CToken& token : c_tokens(macro.substr(parameters))) {
      value.append(token.begin > end && !value.empty() && token ? " " : "").append(token.text);
      end = token.end();
    }
    return fmt::format("{}={}", macro.substr(0, parameters), value);
  }

  /// `-DNAME=1`, `-D NAME` or `#define NAME 1`.
  bool read_definition(std::string_view word) {
    const std::string_view left = before(word);
    const std::string_view spaced = left.substr(0, left.find_last_not_of(" \t") + 1);
    const bool is_attached = word.size() > 1 && word.starts_with('D') && left.ends_with('-');
    const bool is_directive = spaced.size() < left.size() && spaced.ends_with("define");
    if (!is_attached && !is_directive && !spaced.ends_with("-D")) return false;
    const std::string_view rest = after(word);
    const std::string_view value = rest.substr(0, rest.find_first_of(is_directive ? "\"\\\r\n" : "\"'\\ \r\n"));
    // The host may go on to format or append the value.
    const bool is_whole = value.find_first_of("%{$") == std::string_view::npos && !value.ends_with('=') &&
                          (!is_directive || (!trim(value).empty() && !value.ends_with(' ')));
    const std::string definition = is_directive ? as_option(value) : std::string(value);
    add(word.substr(is_attached ? 1 : 0), is_directive ? Supplier::Kind::macro : Supplier::Kind::option,
        is_whole && has_text(definition, "=") ? definition : "");
    return true;
  }

  /// Whether the string has begun to declare a constant, a type or a function, and the word between is its name.
  static bool is_declared_in_string(std::string_view left, std::string_view right) {
    constexpr std::size_t kLongestHead = 60;
    right = trim(right.substr(0, 2));
    if (!left.ends_with(' ') || right.empty() || !has_text("[=;(", right.substr(0, 1))) return false;
    left = left.substr(left.size() - std::min(left.size(), kLongestHead));
    const std::size_t start = left.find_last_of("\"(;{,");
    const Strings head = split(left.substr(start + 1));
    if (start == std::string_view::npos || left[start] != '"' || head.empty()) return false;
    if (right[0] == '(') return head.back() == "void" || numbers::parse_value_type(head.back());
    return head[0] == "typedef" || head[0].ends_with("constant");
  }

  void read_mention(std::string_view word, bool is_in_string) {
    const std::string_view left = before(word);
    const std::string_view right = after(word);
    const char opener = left.empty() ? '\0' : left.back();
    const char closer = right.empty() ? '\0' : right.front();
    if ((opener == '"' || opener == '\'') && (closer == opener || closer == '=')) {
      add(word, Supplier::Kind::mention);
    } else if (is_in_string) {
      add(word, is_declared_in_string(left, right) ? Supplier::Kind::mention : Supplier::Kind::fragment);
    } else if (opener == '(' && (closer == ',' || closer == ')') && left.size() > 1 &&
               is_word_char(left[left.size() - 2])) {
      add(word, Supplier::Kind::argument);
    }
  }

  void add(std::string_view name, Supplier::Kind kind, std::string definition = "") {
    const auto [entry, is_new] = suppliers_.try_emplace(std::string(name));
    Supplier& known = entry->second;
    if (!is_new && std::pair(known.kind, !known.definition.empty()) >= std::pair(kind, !definition.empty())) return;
    known = {.kind = kind, .definition = std::move(definition)};
    // There are very many of these, and nobody is sent to them.
    if (kind == Supplier::Kind::fragment) return;
    const auto begin = static_cast<std::uint32_t>(before(name).size());
    known.place = {.path = path_, .span = {0, begin, static_cast<std::uint32_t>(begin + name.size())}};
  }

  const std::string& path_;
  std::string_view text_;
  Suppliers& suppliers_;
};

}  // namespace

void add_suppliers(const std::string& path, std::string_view text, Suppliers& suppliers) {
  SupplierReader reader(path, text, suppliers);
  const bool is_source = has_extension(path, source_extensions()) || has_extension(path, {".opencl"});
  if (is_source) reader.read_source();
  // A header may be the host's.
  if (!is_source || has_extension(path, {".h", ".inc"})) reader.read_host();
}

}  // namespace clptx::lang::opencl
