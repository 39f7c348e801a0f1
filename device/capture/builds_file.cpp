#include "device/capture/builds_file.h"

#include "support/encoding.h"
#include "support/error.h"
#include "support/json.h"

namespace clptx::capture {
namespace {

Piece piece_of(const Json& json) {
  if (!json.contains("file")) return {.text = join(json.at("text").get<Strings>(), "\n")};
  Piece piece{.files = {json["file"].get<std::string>()}};
  append(piece.files, json.value("copies", Strings()));
  return piece;
}

Build build_of(const Json& json) {
  Build build{.options = json.value("options", Strings())};
  for (const Json& piece : json.at("source").get_ref<const Json::array_t&>()) build.source.push_back(piece_of(piece));
  if (!json.contains("headers")) return build;
  for (const auto& [name, piece] : json["headers"].get_ref<const Json::object_t&>())
    build.headers[name] = piece_of(piece);
  return build;
}

/// A text is a list of lines, so that a change to it is easy to review.
Json json_of(const Piece& piece) {
  if (piece.files.empty()) return {{"text", split_lines(piece.text)}};
  Json json{{"file", piece.files.front()}};
  if (piece.files.size() > 1) json["copies"] = Strings(piece.files.begin() + 1, piece.files.end());
  return json;
}

Json json_of(const Build& build) {
  Json json{{"options", build.options}, {"source", Json::array()}};
  for (const Piece& piece : build.source) json["source"].push_back(json_of(piece));
  for (const auto& [name, piece] : build.headers) json["headers"][name] = json_of(piece);
  return json;
}

}  // namespace

std::vector<Build> read_builds(const fs::path& path) try {
  constexpr std::size_t kLargest = std::size_t{512} << 20;
  const std::string text = read_file(path, kLargest);
  if (contains(text, '\0')) throw Error("{} {}", path.string(), kNotUtf8);
  const Json file = Json::parse(text);
  if (!file.contains("version") || !file["version"].is_number_integer())
    throw Error("{} has no version, so 'clptx capture' did not write it", path.string());
  if (file["version"] != kBuildsFileFormat)
    throw Error("{} is of version {}, and this clptx reads version {}", path.string(), file["version"].dump(),
                kBuildsFileFormat);
  std::vector<Build> builds;
  for (const Json& build : file.at("builds").get_ref<const Json::array_t&>()) builds.push_back(build_of(build));
  return builds;
} catch (const Json::exception& error) {
  throw Error("{}: {}; run 'clptx capture' again", path.string(), describe_json_error(error));
}

void write_builds(const fs::path& path, std::vector<Build> builds) {
  drop_repeats(builds);
  Json file{{"version", kBuildsFileFormat}, {"builds", Json::array()}};
  for (const Build& build : builds) file["builds"].push_back(json_of(build));
  write_file(path, dump_json(file, 2) + "\n");
}

void drop_repeats(std::vector<Build>& builds) {
  std::ranges::sort(builds);
  builds.erase(std::ranges::unique(builds).begin(), builds.end());
}

}  // namespace clptx::capture
