#include "device/run/ptx_build.h"

#include "support/text.h"

namespace clptx::run {
namespace {

/// The driver writes "ptxas application ptx input, line 12; error   : Unknown symbol 'x'".
std::string placed_line(std::string_view line, const std::string& file) {
  constexpr std::string_view kLead = ", line ";
  const std::size_t lead = line.find(kLead);
  const std::size_t semicolon = line.find(';', lead);
  const std::size_t colon = line.find(':', semicolon);
  if (!line.starts_with("ptxas") || colon == std::string_view::npos) return std::string(line);
  const std::string_view number = line.substr(lead + kLead.size(), semicolon - lead - kLead.size());
  const std::string_view severity = trim(line.substr(semicolon + 1, colon - semicolon - 1));
  return fmt::format("{}{}: {}", file.empty() ? "" : fmt::format("{}:{}: ", file, number),
                     severity == "fatal" ? "error" : severity, trim(line.substr(colon + 1)));
}

}  // namespace

driver::DeviceProgram build_ptx(driver::Driver& driver, const driver::Device& device, std::string_view text,
                                const std::string& file) {
  // The driver takes nothing but ASCII, even in a comment.
  std::string source(without_byte_order_mark(text));
  std::ranges::replace_if(source, [](unsigned char c) { return c == 0 || c > 127; }, '?');
  try {
    return driver.build(device, source);
  } catch (const driver::BuildFailure& failure) {
    Strings lines;
    for (const std::string_view line : split_lines(failure.what())) {
      if (!has_text(line, "Ptx assembly aborted")) lines.push_back(placed_line(line, file));
    }
    throw driver::BuildFailure("{}", join(lines, "\n"));
  }
}

}  // namespace clptx::run
