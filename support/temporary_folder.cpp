#include "support/temporary_folder.h"

#include <cerrno>
#include <cstdlib>

#include "support/error.h"

namespace clptx {

TemporaryFolder::TemporaryFolder() {
  const char* chosen = std::getenv("TMPDIR");
  const fs::path parent = normal_path(chosen != nullptr && *chosen != '\0' ? chosen : "/tmp");
  std::string name = parent / "clptx-XXXXXX";
  if (mkdtemp(name.data()) == nullptr)
    throw Error("cannot make a temporary folder in {}: {}", parent.string(), std::generic_category().message(errno));
  path_ = name;
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

fs::path TemporaryFolder::write(const fs::path& name, std::string_view bytes) const {
  const fs::path file = path_ / name;
  fs::create_directories(file.parent_path());
  write_file(file, bytes);
  return file;
}

}  // namespace clptx
