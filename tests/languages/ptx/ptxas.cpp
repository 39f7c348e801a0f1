#include "tests/languages/ptx/ptxas.h"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdlib>
#include <map>
#include <numeric>

#include "languages/ptx/checks/checker.h"
#include "support/files.h"

namespace clptx::lang::ptx {
namespace {

/// ptxas expands some instructions into PTX of its own, and reports faults in that at lines of the wrong file. The
/// instructions start below those.
constexpr std::size_t kFirstLine = 2000;

/// Some errors come one to a run, so a run must be short.
constexpr std::size_t kBatch = 1500;

/// By the index of the instruction.
using Rejections = std::map<std::size_t, std::string>;
using Indices = std::vector<std::size_t>;

bool run_ptxas(const std::string& module, std::string_view options, std::string& log) {
  const std::string stem = (fs::temp_directory_path() / fmt::format("clptx-probe-{}", getpid())).string();
  write_file(stem + ".ptx", module);
  const std::string command =
      fmt::format(R"("${{CLPTX_PTXAS:-ptxas}}" {} -O0 -o /dev/null '{}.ptx' >'{}.log' 2>&1)", options, stem, stem);
  const int status = std::system(command.c_str());  // NOLINT(bugprone-command-processor)
  log = read_file(stem + ".log");
  fs::remove(stem + ".ptx");
  fs::remove(stem + ".log");
  return status == 0;
}

class Probes {
 public:
  Probes(const Strings& instructions, std::string_view target, std::string_view version)
      : instructions_(instructions), target_(target), version_(version) {}

  [[nodiscard]] Indices all() const {
    Indices indices(instructions_.size());
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
  }

  [[nodiscard]] Strings listed(const Rejections& rejections) const {
    Strings messages(instructions_.size());
    for (const auto& [index, message] : rejections) messages[index] = message;
    return messages;
  }

  [[nodiscard]] Rejections by_clptx(const Indices& chosen) const {
    const std::string text = module_of(chosen);
    Rejections rejections;
    std::size_t line = 1;
    std::size_t offset = 0;
    for (const Finding& finding : read_module(text).findings) {
      for (; offset < finding.span.begin; ++offset) line += text[offset] == '\n' ? 1 : 0;
      if (finding.severity != Severity::hint) rejections.emplace(chosen.at(line - kFirstLine), finding.message);
    }
    return rejections;
  }

  /// ptxas stops at a fatal error and skips its later passes after any, so it is asked again about the rest until it
  /// succeeds. With "compute" it only checks; with "sm" it also generates code.
  [[nodiscard]] Rejections by_ptxas(Indices chosen, std::string_view machine) const {
    Rejections rejections;
    for (std::string log; !chosen.empty() && !assemble(chosen, machine, log);) {
      const std::size_t before = rejections.size();
      for (const std::string_view line : split_lines(log)) {
        const std::size_t at = line.find(", line ");
        if (at == std::string_view::npos || has_text(line, "; warning") || has_text(line, "; info")) continue;
        const std::size_t index = std::stoul(std::string(line.substr(at + 7))) - kFirstLine;
        if (index < chosen.size()) rejections.emplace(chosen[index], line.substr(line.find(": ", at) + 2));
      }
      if (rejections.size() == before) {
        rejections.merge(by_halves(chosen, machine));
        break;
      }
      std::erase_if(chosen, [&](std::size_t index) { return rejections.contains(index); });
    }
    return rejections;
  }

 private:
  [[nodiscard]] Rejections by_halves(const Indices& chosen, std::string_view machine) const {
    if (chosen.size() == 1) return {{chosen[0], "ptxas fails without naming a line"}};
    const auto middle = chosen.begin() + std::ssize(chosen) / 2;
    Rejections rejections = by_ptxas({chosen.begin(), middle}, machine);
    rejections.merge(by_ptxas({middle, chosen.end()}, machine));
    return rejections;
  }

  [[nodiscard]] std::string module_of(const Indices& chosen) const {
    std::string text = fmt::format(
        ".version {} .target {} .address_size 64 .global .u32 in_global; .shared .u32 in_shared; "
        ".const .u32 in_const; .global .texref a_texref; .global .surfref a_surfref; .entry probe() {{",
        version_, target_);
    for (const std::string& type : split("pred b8 u8 b16 u16 s16 f16 b32 u32 s32 f32 b64 u64 s64 f64"))
      text += fmt::format(" .reg .{0} {0}_<128>;", type);
    if (version_ >= "8.3" && number() >= 70) text += " .reg .b128 b128_<128>;";
    text += " top:" + std::string(kFirstLine - 1, '\n');
    for (const std::size_t index : chosen) text += instructions_[index] + "\n";
    return text + "ret; }\n";
  }

  [[nodiscard]] int number() const { return std::stoi(std::string(target_.substr(3))); }

  bool assemble(const Indices& chosen, std::string_view machine, std::string& log) const {
    // ptxas 13 generates no code for earlier GPUs, but still checks against the module's own target.
    const std::string_view gpu = number() < 75 ? "75" : target_.substr(3);
    return run_ptxas(module_of(chosen), fmt::format("-arch {}_{}", machine, gpu), log);
  }

  const Strings& instructions_;
  std::string_view target_;
  std::string_view version_;
};

}  // namespace

std::string ptxas_isa() {
  static const std::string isa = [] {
    std::string log;
    run_ptxas("", "--version", log);
    for (const char* minor : {"0", "1", "2"}) {
      if (has_text(log, fmt::format("release 13.{},", minor))) return fmt::format("9.{}", minor);
    }
    return std::string();
  }();
  return isa;
}

bool has_ptxas() { return !ptxas_isa().empty(); }

Strings ptxas_verdicts(const Strings& instructions, std::string_view target, std::string_view version) {
  const Probes probes(instructions, target, version);
  return probes.listed(probes.by_ptxas(probes.all(), "compute"));
}

Strings clptx_verdicts(const Strings& instructions, std::string_view target, std::string_view version) {
  const Probes probes(instructions, target, version);
  return probes.listed(probes.by_clptx(probes.all()));
}

bool ptxas_accepts(const std::string& module) {
  std::string log;
  return run_ptxas(module, "-c -arch sm_90", log);
}

Disagreements compare_with_ptxas(const Strings& instructions, std::string_view target, std::string_view version) {
  const Probes probes(instructions, target, version);
  const Indices all = probes.all();
  const Rejections ours = probes.by_clptx(all);
  Rejections theirs;
  for (std::size_t first = 0; first < all.size(); first += kBatch) {
    const auto batch = std::span(all).subspan(first, std::min(kBatch, all.size() - first));
    theirs.merge(probes.by_ptxas({batch.begin(), batch.end()}, "compute"));
  }
  Indices doubtful;
  for (const auto& [index, message] : ours) {
    if (!theirs.contains(index)) doubtful.push_back(index);
  }
  theirs.merge(probes.by_ptxas(doubtful, "sm"));

  Disagreements found;
  for (const std::size_t index : all) {
    const auto describe = [&](const Rejections& side) {
      return fmt::format("{} {} {} // {}", target, version, instructions[index], side.at(index));
    };
    if (ours.contains(index) && !theirs.contains(index)) found.false_errors.push_back(describe(ours));
    if (theirs.contains(index) && !ours.contains(index)) found.missed_errors.push_back(describe(theirs));
    if (!theirs.contains(index) && !ours.contains(index)) ++found.accepted_by_both;
  }
  return found;
}

}  // namespace clptx::lang::ptx
