#include "device/capture/recording.h"

#include <cstdlib>
#include <sstream>

#include "device/capture/layer.h"
#include "support/error.h"
#include "support/platform/command.h"
#include "support/platform/system.h"
#include "support/temporary_folder.h"

extern "C" const char clptx_program_caches_begin[];

namespace clptx::capture {
namespace {

/// The user's layers, and then ours.
std::string layer_list() {
  const fs::path layer = platform::program_folder().parent_path() / "lib" / "clptx" / "libclptx-capture.so";
  if (!fs::exists(layer)) throw Error("{} is missing; install clptx again", layer.string());
  if (has_text(layer.native(), ":")) throw Error("OpenCL cannot load {}, since its path has a ':'", layer.string());
  const char* given = std::getenv("OPENCL_LAYERS");
  Strings layers = split(given != nullptr ? given : "", ":");
  add_once(layers, layer.string());
  return join(layers, ":");
}

std::map<std::string, std::string> variables_for(const fs::path& records) {
  std::map<std::string, std::string> variables{{"OPENCL_LAYERS", layer_list()}, {CLPTX_RECORDS_VARIABLE, records}};
  for (const std::string& line : split(clptx_program_caches_begin, "\n")) {
    const std::string name = line.substr(0, line.find('='));
    if (!line.starts_with('#') && std::getenv(name.c_str()) == nullptr) variables[name] = line.substr(name.size() + 1);
  }
  return variables;
}

void add_record(const std::string& record, Recording& recording) {
  recording.used_opencl = true;
  Strings fields;
  std::istringstream stream(record);
  for (std::string field; std::getline(stream, field, '\0');) fields.push_back(replace_all(field, kByteOrderMark, ""));
  if (fields.size() < 3) return;
  if (trim(fields[2]).empty()) {
    recording.has_binaries = true;
    return;
  }
  RecordedBuild build{.working_folder = fields[0], .options = fields[1], .source = fields[2]};
  for (std::size_t i = 3; i + 1 < fields.size(); i += 2) build.headers.emplace(fields[i], fields[i + 1]);
  recording.builds.push_back(std::move(build));
}

}  // namespace

Recording record_builds(const Strings& command) {
  const TemporaryFolder records;
  Recording recording{.exit_status = platform::run_command(command, variables_for(records.path()))};
  for (const fs::directory_entry& record : fs::directory_iterator(records.path())) {
    if (record.path().extension() == CLPTX_RECORD_EXTENSION) add_record(read_file(record, SIZE_MAX), recording);
  }
  return recording;
}

}  // namespace clptx::capture
