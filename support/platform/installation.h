// Where clptx's own files are. They are found from the running program, so an installation can be moved.
#pragma once

#include <filesystem>

namespace clptx::platform {

inline std::filesystem::path program_folder() { return std::filesystem::read_symlink("/proc/self/exe").parent_path(); }

inline std::filesystem::path shared_data_folder() { return program_folder().parent_path() / "share" / "clptx"; }

}  // namespace clptx::platform
