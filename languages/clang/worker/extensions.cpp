#include "languages/clang/worker/extensions.h"

#include <fmt/core.h>

#include <map>

namespace clptx::lang::compiler::worker {
namespace {

constexpr std::string_view kExtensionsFlag = "-cl-ext=";

Strings clang_extensions() {
  return {
#define OPENCLEXTNAME(name) #name,
#include <clang/Basic/OpenCLExtensions.def>
  };
}

Strings header_extensions(std::string_view header) {
  Strings names;
  for (const std::string_view line : split_lines(header)) {
    const bool is_extension = line.starts_with("#define cl_") || line.starts_with("#define __opencl_c_");
    // This one is no feature of a device: it tells the header which overloads to declare.
    if (is_extension && !has_text(line, "named_address_space_builtins")) add_once(names, split(line)[1]);
  }
  return names;
}

std::string twin_of(const std::string& name) {
  for (const std::string stem : {"fp64", "3d_image_writes"}) {
    if (name == "cl_khr_" + stem) return "__opencl_c_" + stem;
    if (name == "__opencl_c_" + stem) return "cl_khr_" + stem;
  }
  return name;
}

void apply_change(const std::string& change, std::map<std::string, bool>& supported) {
  const bool on = !change.starts_with('-');
  const std::string name = is_word_char(change.front()) ? change : change.substr(1);
  if (name == "all" || name.ends_with('*')) {
    const std::string prefix = name == "all" ? "" : name.substr(0, name.size() - 1);
    for (auto& [known, state] : supported) {
      if (known.starts_with(prefix)) state = supported.at(twin_of(known)) = on;
    }
  } else if (std::ranges::all_of(name, is_word_char)) {
    supported[name] = supported[twin_of(name)] = on;
  }
}

}  // namespace

std::string resolve_extensions(Strings& arguments, std::string_view base_header) {
  const auto is_flag = [](const std::string& argument) { return argument.starts_with(kExtensionsFlag); };
  Strings changes;
  for (const std::string& argument : arguments) {
    if (is_flag(argument)) append(changes, split(argument.substr(kExtensionsFlag.size()), ","));
  }
  if (changes.empty() || changes.back() == "+all") return "";

  static const Strings own = clang_extensions();
  static const Strings of_header = header_extensions(base_header);
  std::map<std::string, bool> supported;
  for (const Strings* names : {&own, &of_header}) {
    for (const std::string& name : *names) supported[name] = true;
  }
  for (const std::string& change : changes) apply_change(change, supported);

  Strings resolved;
  std::string directives;
  for (const auto& [name, on] : supported) {
    if (contains(own, name)) resolved.push_back((on ? "+" : "-") + name);
    if (!on && contains(of_header, name)) directives += fmt::format("#undef {}\n", name);
    if (on && name.starts_with("cl") && (contains(changes, "+" + name) || contains(changes, name)))
      directives += fmt::format("#ifndef {0}\n#define {0} 1\n#endif\n", name);
  }
  std::erase_if(arguments, is_flag);
  arguments.push_back(std::string(kExtensionsFlag) + join(resolved, ","));
  return directives;
}

}  // namespace clptx::lang::compiler::worker
