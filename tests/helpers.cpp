#include "tests/helpers.h"

#include "languages/opencl/document.h"
#include "server/project/settings.h"

namespace clptx {

lang::Analysis analyse_text(const std::string& source, const Strings& flags) {
  project::Settings settings;
  settings.flags.add(flags, "/");
  return project::analyse(*lang::opencl::language().open("/test/kernel.cl", share_text(source)), settings);
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "";
}

}  // namespace clptx
