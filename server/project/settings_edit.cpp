#include "server/project/settings_edit.h"

#include "support/json.h"

namespace clptx::project {
namespace {

/// A string of JSON is one of TOML too.
std::string toml_string(const std::string& text) { return Json(printable(text)).dump(); }

std::string exact_pattern(const fs::path& relative) {
  std::string pattern = "/";
  for (const char c : relative.native()) {
    if (has_text("{\\", {&c, 1})) {
      pattern += '?';
    } else {
      pattern += has_text("*?[", {&c, 1}) ? fmt::format("[{}]", c) : std::string(1, c);
    }
  }
  return pattern;
}

}  // namespace

Edit add_flag(std::string_view settings, const fs::path& folder, const fs::path& source, std::string flag) {
  if (flag.starts_with("-I")) flag = "-I" + fs::path(flag.substr(2)).lexically_proximate(folder).native();
  const auto with_endings = [&](const std::string& text) {
    return has_text(settings, "\r\n") ? replace_all(text, "\n", "\r\n") : text;
  };
  const std::string head =
      with_endings(fmt::format("[[override]]\npaths = [{}]\nunknown-names = \"assume\"\nflags = [\n",
                               toml_string(exact_pattern(source.lexically_proximate(folder)))));
  const std::string line = with_endings(fmt::format("  {},\n", toml_string(flag)));
  // An earlier use of this has left a list for the same source.
  const std::size_t list = settings.find(head);
  const auto at = static_cast<std::uint32_t>(list != std::string_view::npos ? list + head.size() : settings.size());
  const Span span{.file = 0, .begin = at, .end = at};
  if (list != std::string_view::npos) return {.span = span, .text = line};
  const std::string gap = settings.ends_with('\n') ? "\n" : "\n\n";
  return {.span = span, .text = with_endings(settings.empty() ? "" : gap) + head + line + with_endings("]\n")};
}

}  // namespace clptx::project
