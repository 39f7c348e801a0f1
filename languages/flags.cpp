#include "languages/flags.h"

#include <array>

#include "languages/clang_options.h"
#include "support/dependencies.h"
#include "support/error.h"

namespace clptx::lang {
namespace {

using namespace std::string_view_literals;

constexpr std::array kSwitches{"-cl-denorms-are-zero"sv,
                               "-cl-fast-relaxed-math"sv,
                               "-cl-finite-math-only"sv,
                               "-cl-fp32-correctly-rounded-divide-sqrt"sv,
                               "-cl-kernel-arg-info"sv,
                               "-cl-mad-enable"sv,
                               "-cl-no-signed-zeros"sv,
                               "-cl-opt-disable"sv,
                               "-cl-single-precision-constant"sv,
                               "-cl-strict-aliasing"sv,
                               "-cl-uniform-work-group-size"sv,
                               "-cl-unsafe-math-optimizations"sv,
                               "-ffast-math"sv,
                               "-ffinite-math-only"sv,
                               "-ffp-contract=fast"sv,
                               "-ffp-contract=off"sv,
                               "-ffp-contract=on"sv,
                               "-pedantic"sv,
                               "-w"sv};
/// Build options that people copy along with the rest. They change only the generated code, or ask for what clptx does
/// anyway.
constexpr std::array kIdlePrefixes{"-O"sv,
                                   "-x"sv,
                                   "-g"sv,
                                   "-cl-nv-"sv,
                                   "-cl-intel-"sv,
                                   "-cl-no-stdinc"sv,
                                   "-cl-no-subgroup-ifp"sv,
                                   "-fdeclare-opencl-builtins"sv,
                                   "-finclude-default-header"sv,
                                   "-fsyntax-only"sv};
constexpr std::array kMacroOptions{"-D"sv, "-U"sv};
constexpr std::array kPathOptions{"-I"sv, "-isystem"sv, "-iquote"sv, "-idirafter"sv, "-include"sv, "-imacros"sv};

/// The name in a -D or -U flag.
std::string_view macro_of(std::string_view flag) { return flag.substr(0, flag.find_first_of("=(")).substr(2); }

Strings path_arguments(std::string_view option, const std::string& value, const fs::path& folder) {
  // The builtins are declared anyway, and a forced include may lie on the include path instead of in `folder`.
  if (value == "opencl-c.h" || value == "opencl-c-base.h") return {};
  const bool searched = (option == "-include" || option == "-imacros") && !look_for_file(folder / value);
  return {std::string(option), searched ? value : fs::absolute(folder / value).string()};
}

bool is_idle(std::string_view flag) {
  return std::ranges::any_of(kIdlePrefixes, [&](std::string_view prefix) { return flag.starts_with(prefix); });
}

bool is_warning_flag(std::string_view flag) { return flag.starts_with("-W") && !has_text(flag, ","); }

}  // namespace

Strings CompileFlags::add(const Strings& flags, const fs::path& folder) {
  Strings dropped;
  for (const auto& [name, value, flag] : read_clang_options(flags)) {
    const std::string spelt = name.empty() || contains(kSwitches, flag) ? flag : std::string(name) + value;
    if (contains(kMacroOptions, name)) {
      // Clang would warn that the macro is redefined.
      std::erase_if(arguments_,
                    [&](const std::string& old) { return old.starts_with("-D") && macro_of(old) == macro_of(spelt); });
      arguments_.push_back(spelt);
    } else if (contains(kPathOptions, name)) {
      append(arguments_, path_arguments(name, value, folder));
    } else if (name == "--target=" || name == "-triple") {
      target_ = value;
    } else if (name == "-cl-std=" || name == "-std=") {
      if (name == "-cl-std=" || lower_case(value).starts_with("cl")) choose_standard(value);
    } else if (name == "-fasm" || name == "-fno-asm") {
      allows_asm_ = name == "-fasm";
    } else if (contains(kSwitches, spelt) || is_warning_flag(spelt) || name == "-cl-ext=") {
      arguments_.push_back(spelt);
    } else if (flag.starts_with("--device-macros=")) {
      // Unlike -D, these are not for a real driver, and those of one device replace those of another.
      std::erase_if(arguments_, [](const std::string& old) { return old.starts_with("--device-macros="); });
      arguments_.push_back(flag);
    } else if (!is_idle(spelt)) {
      dropped.push_back(flag);
    }
  }
  return dropped;
}

void CompileFlags::choose_standard(const std::string& name) {
  const std::string lower = lower_case(name);
  version_ = db::parse_version(lower);
  if (version_) {
    standard_ = fmt::format("cl{}", db::version_number(*version_));
  } else if (lower == "clc++" || lower == "clc++1.0" || lower == "clc++2021") {
    version_ = lower == "clc++2021" ? db::Version::cl30 : db::Version::cl20;
    standard_ = lower;
  } else {
    throw Error("unknown language version '{}': use CL1.0, CL1.1, CL1.2, CL2.0, CL3.0, CL3.1 or CLC++", name);
  }
}

bool CompileFlags::may_have(std::string_view extension) const {
  constexpr std::string_view kPrefix = "-cl-ext=";
  bool is_on = true;
  for (const std::string& argument : arguments_) {
    if (!argument.starts_with(kPrefix)) continue;
    for (const std::string& change : split(argument.substr(kPrefix.size()), ",")) {
      const std::string name = is_word_char(change.front()) ? change : change.substr(1);
      const bool is_pattern = name.ends_with('*') && extension.starts_with(name.substr(0, name.size() - 1));
      if (name == "all" || name == extension || is_pattern) is_on = !change.starts_with('-');
    }
  }
  return is_on;
}

std::vector<fs::path> CompileFlags::include_folders() const {
  std::vector<fs::path> folders;
  for (const std::string_view option : {"-iquote", "-I", "-isystem", "-idirafter"}) {
    for (std::size_t i = 0; i + 1 < arguments_.size(); ++i) {
      if (arguments_[i] == option) folders.emplace_back(arguments_[i + 1]);
    }
  }
  return folders;
}

Strings CompileFlags::arguments(db::Version fallback) const {
  const std::string standard = version_ ? standard_ : fmt::format("cl{}", db::version_number(fallback));
  Strings arguments{"-triple", target_, "-std=" + standard, "-cl-ext=+all"};
  if (allows_asm_) arguments.emplace_back("-fgnu-keywords");
  append(arguments, arguments_);
  // Only Clang's driver knows this flag, and it changes nothing but the generated code.
  std::erase(arguments, "-cl-denorms-are-zero");
  return arguments;
}

}  // namespace clptx::lang
