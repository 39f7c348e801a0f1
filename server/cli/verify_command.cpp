#include <unistd.h>

#include <charconv>
#include <cstdio>

#include "device/verify/report/formats.h"
#include "device/verify/report/store.h"
#include "server/cli/command.h"

namespace clptx::cli {
namespace {

struct VerifyOptions {
  verify::VerifyRequest request;
  bool all = false;
  std::string shard;
  unsigned seed = verify::RunOptions().seed;
  unsigned samples = verify::RunOptions().samples;
  double seconds = std::chrono::duration<double>(verify::RunOptions().time_limit).count();
  std::string html;
  std::string format = "text";
};

verify::Shard parse_shard(const std::string& text) {
  if (text.empty()) return {};
  verify::Shard shard{0, 0};
  const char* end = text.data() + text.size();
  const char* slash = std::from_chars(text.data(), end, shard.index).ptr;
  const bool is_read = *slash == '/' && std::from_chars(slash + 1, end, shard.count).ptr == end;
  if (!is_read || shard.index < 1 || shard.index > shard.count || shard.count > verify::kMostShards) {
    throw Error("--shard takes i/n, such as 2/8, with i from 1 to n and n at most {}; '{}' is not that",
                verify::kMostShards, text);
  }
  return shard;
}

/// On a terminal, one line that is rewritten. In a log, a line now and then. A short run shows nothing.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() {
    if (is_terminal_) std::fputs("\r\x1b[K", stderr);
  }

  void show(const verify::Progress& progress) {
    using namespace std::chrono_literals;
    const auto now = std::chrono::steady_clock::now();
    if (now - shown_ < (is_terminal_ ? 200ms : 5s)) return;
    shown_ = now;
    const std::string line = fmt::format("{:3}%  {} of {} checks  {}", static_cast<int>(progress.fraction * 100),
                                         progress.finished, progress.total, progress.current);
    std::fputs((is_terminal_ ? "\r\x1b[K" + line.substr(0, 79) : line + "\n").c_str(), stderr);
  }

 private:
  bool is_terminal_ = isatty(STDERR_FILENO) != 0;
  std::chrono::steady_clock::time_point shown_ = std::chrono::steady_clock::now();
};

void check_subject(const verify::VerifyRequest& request, bool all) {
  const bool is_own_function = request.names.empty() && !request.expression.empty();
  if (is_own_function && (all || request.criteria.reference.empty()))
    throw Error("--with needs --reference, or the name of the builtin whose contract is to hold");
  if (request.names.empty() && !is_own_function && !request.criteria.is_empty())
    throw Error("--reference, --range, --ulp and --abs need --with, or the name of a builtin or an instruction");
  if (!is_own_function && all == !request.names.empty())
    throw Error("give the names to verify, such as sin or 'fract(float)', or else --all");
  if (!is_own_function && !request.type.empty())
    throw Error("--type goes with --with and --reference; a builtin takes its types as in 'sin(double)'");
}

verify::VerifyRequest request_of(const VerifyOptions& options, const Strings& build_options) {
  constexpr unsigned kMostSamples = 1U << 24;
  constexpr unsigned kMostThreads = 1024;
  verify::VerifyRequest request = options.request;
  check_subject(request, options.all);
  if (options.samples > kMostSamples)
    throw Error("--samples is at most {}; try --exhaustive, or several seeds", kMostSamples);
  if (request.run.threads > kMostThreads) throw Error("--jobs is at most {}", kMostThreads);
  if (!options.html.empty() && !fs::is_directory(normal_path(options.html).parent_path())) {
    throw Error("cannot write {}: there is no such folder", options.html);
  }
  request.build_options = build_options;
  if (request.includes.empty()) {
    request.configuration.flags.add(build_options, ".");
  } else {
    request.configuration =
        project::SettingsLoader({.compiler_flags = build_options}).for_file(request.includes.front());
  }
  request.run.shard = parse_shard(options.shard);
  request.run.seed = options.seed;
  request.run.samples = options.samples;
  request.run.wants_plot = !options.html.empty();
  request.run.time_limit = std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(options.seconds));
  return request;
}

verify::Verification verify_with_progress(verify::VerifyRequest request) {
  ProgressLine line;
  request.run.on_progress = [&](const verify::Progress& progress) { line.show(progress); };
  return verify::verify(request, project::builtin_database());
}

Exit run_verify(const VerifyOptions& options, const Strings& build_options) try {
  const verify::Verification verification = verify_with_progress(request_of(options, build_options));
  try {
    verify::store_verification(verification);
  } catch (const Error& error) {
    report(error.what());
  }
  print(options.format == "json" ? verification_json(verification) : verification_text(verification));
  if (!options.html.empty()) write_file(options.html, verification_html(verification));
  return verification.count(verify::Verdict::fail) > 0 ? Exit::findings : Exit::fine;
} catch (const verify::UnknownName& unknown) {
  report(unknown.what());
  return Exit::findings;
}

}  // namespace

Command verify_command() {
  const auto options = std::make_shared<VerifyOptions>();
  verify::VerifyRequest& request = options->request;
  return {
      .name = "verify",
      .description = "Check builtins, instructions or your own code on a device against exact references",
      .footer = "Build options follow --: clptx verify 'sin(float)' --exhaustive -- -cl-fast-relaxed-math",
      .options = {{"NAME", &request.names, "sin, 'sin(float)', 'convert_*(double)' or a PTX form", "NAME"},
                  {"--all", &options->all, "Verify everything that the device can run"},
                  {"--exhaustive", &request.run.exhaustive, "Try every input, where there are at most 2^32"},
                  {"--with", &request.expression, "Your own code, of the arguments x, y, z and w", "EXPRESSION"},
                  {"--reference", &request.criteria.reference,
                   "The true value, in place of a builtin's: '1 / (1 + exp(-x))'", "FORMULA"},
                  {"--range", &request.criteria.ranges, "The inputs to try: once for all arguments, or once for each",
                   "LOW:HIGH"},
                  {"--ulp", &request.criteria.ulp, "The error to allow, in units in the last place", "N"},
                  {"--abs", &request.criteria.absolute, "The absolute error to allow; with --ulp, either will do", "N"},
                  {"--type",
                   &request.type,
                   "The type of the arguments and the result of your own function",
                   "TYPE",
                   {"half", "float", "double"}},
                  {"--include", &request.includes, "OpenCL C to compile before the calls", "FILE"},
                  {"--device", &request.device,
                   "An index or part of a name; the default is the first GPU, else the CPU", "DEVICE"},
                  {"--shard", &options->shard, "Do one of n parts of the work", "I/N"},
                  {"--seed", &options->seed, "Chooses the random inputs", "N"},
                  {"--samples", &options->samples, "Random inputs for each overload, beside the special ones", "N"},
                  {"--host", &request.run.host_only, "Judge every input on the host, with no screen on the device"},
                  {"-j,--jobs", &request.run.threads, "Threads; the default is one for each core", "N"},
                  {"--html", &options->html, "Also write a page that plots error against input", "FILE"},
                  format_option(options->format, {"text", "json"}),
                  {"--time-limit", &options->seconds, "Seconds to wait for each build or launch", "SECONDS"}},
      .run = [options](const Invocation& given) { return run_verify(*options, given.trailing); }};
}

}  // namespace clptx::cli
