#include "tests/helpers.h"

#include <cstdlib>

#include "languages/opencl/document.h"
#include "server/project/settings.h"

namespace clptx {

ScratchFolder::ScratchFolder() {
  std::string name = fs::temp_directory_path() / "clptx-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw Error("cannot make {}", name);
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path ScratchFolder::write(const std::string& name, std::string_view bytes) const {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  write_file(file, bytes);
  return file;
}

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
