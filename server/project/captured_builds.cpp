#include "server/project/captured_builds.h"

#include <set>
#include <span>

#include "device/capture/source_index.h"
#include "server/project/configuration_names.h"
#include "support/paths.h"

namespace clptx::project {
namespace {

constexpr std::string_view kCapturedMark = "/<captured ";

/// Parses are cached by their flags, so another text must have another path.
fs::path captured_path(const fs::path& folder, std::string_view kind, const std::string& text) {
  return fmt::format("{}{}{} {:x}>", folder.has_relative_path() ? folder.string() : "", kCapturedMark, kind,
                     std::hash<std::string>()(text));
}

/// All of a build that can change what one of its pieces means.
capture::Build build_ahead_of(capture::Build build, std::size_t piece) {
  build.source.resize(piece);
  return build;
}

/// A definition is written as NAME=VALUE, and any other line as it is.
void add_text_traits(std::string_view text, Strings& traits) {
  for (const std::string& line : split(text, "\n")) {
    const Strings words = split(line);
    if (words.size() < 2 || words.front() != "#define") {
      traits.push_back(join(words, " "));
    } else {
      traits.push_back(words[1] + (words.size() > 2 ? "=" + join({words.begin() + 2, words.end()}, " ") : ""));
    }
  }
}

Strings traits_of(const capture::Build& build) {
  Strings traits = build.options;
  for (const capture::Piece& piece : build.source) add_text_traits(piece.text, traits);
  for (const auto& [name, piece] : build.headers) add_text_traits(piece.text, traits);
  for (const capture::Piece& piece : build.source) {
    if (!piece.files.empty()) traits.push_back("after " + fs::path(piece.files.front()).filename().string());
  }
  return traits;
}

std::optional<std::string> read_unwrapped(const fs::path& path) { return capture::unwrapped(read_file(path)); }

}  // namespace

CapturedBuilds CapturedBuilds::read(const fs::path& path) {
  CapturedBuilds result;
  result.path_ = path;
  result.folder_ = fs::canonical(path.parent_path());
  result.builds_ = capture::read_builds(path);
  std::map<std::string, std::vector<Use>> by_name;
  for (std::size_t build = 0; build < result.builds_.size(); ++build) {
    const std::vector<capture::Piece>& source = result.builds_[build].source;
    for (std::size_t piece = 0; piece < source.size(); ++piece) {
      for (const std::string& file : source[piece].files) by_name[file].push_back({.build = build, .piece = piece});
    }
  }
  for (auto& [name, uses] : by_name) {
    std::error_code unreadable;
    append(result.uses_[fs::weakly_canonical(result.folder_ / name, unreadable)], std::move(uses));
  }
  return result;
}

const std::vector<CapturedBuilds::Use>& CapturedBuilds::uses_of(const fs::path& real) const {
  std::vector<Use>& uses = uses_[real];
  if (uses.empty() || !uses.front().name.empty()) return uses;
  std::set<capture::Build> distinct;
  std::vector<Strings> traits;
  for (const Use& use : std::exchange(uses, {})) {
    const auto [build, is_new] = distinct.insert(build_ahead_of(builds_[use.build], use.piece));
    if (!is_new) continue;
    uses.push_back(use);
    traits.push_back(traits_of(*build));
  }
  const Strings names = names_by_difference(traits, path_.filename());
  for (std::size_t i = 0; i < uses.size(); ++i) uses[i].name = names[i].empty() ? "default" : names[i];
  return uses;
}

Strings CapturedBuilds::files_in(const fs::path& real) const {
  Strings names;
  for (auto next = uses_.lower_bound(real); next != uses_.end() && is_within(real, next->first); ++next) {
    if (next->first.parent_path() == real && !next->second.empty()) names.push_back(next->first.filename());
  }
  return names;
}

/// Of several copies, the user edits the one that is nearest to the source.
fs::path CapturedBuilds::file_of(const capture::Piece& piece, const fs::path& real) const {
  std::vector<fs::path> present;
  for (const std::string& name : piece.files) {
    if (look_for_file(folder_ / name)) present.push_back(normal_path(folder_ / name));
  }
  if (present.empty())
    throw Error("a build needs {}, which is missing; run 'clptx capture' again", piece.files.front());
  return std::ranges::max(present, {}, [&](const fs::path& file) {
    return std::distance(real.begin(), std::ranges::mismatch(real, file).in1);
  });
}

std::string CapturedBuilds::expanded(std::string_view text) const {
  return replace_all(text, capture::kFolderVariable, folder_.native());
}

void CapturedBuilds::add_piece(const capture::Piece& piece, const fs::path& real, Settings& settings) const {
  const auto add_text = [&](const fs::path& folder, const std::string& text) {
    return settings.host_texts.emplace_back(captured_path(folder, "text", text), text + "\n").path;
  };
  fs::path path = piece.files.empty() ? fs::path(add_text(folder_, expanded(piece.text))) : file_of(piece, real);
  if (!piece.files.empty()) {
    settings.inputs.push_back(path);
    const std::optional<std::string>& content = unwrapped_.get(path, read_unwrapped);
    if (std::error_code unsaved; fs::equivalent(path, real, unsaved)) {
      // The host repeats the file, as for each of several types. Its earlier copies are configurations of their own.
      path = add_text(path.parent_path(), content ? *content : read_file(path));
    } else if (content) {
      settings.host_texts.push_back({.path = path, .text = *content});
    }
  }
  settings.flags.add({"-include", path}, "/");
}

void CapturedBuilds::add_headers(const capture::Build& build, const fs::path& real, Settings& settings) const {
  std::vector<SourceText> headers;
  std::string all;
  for (const auto& [name, piece] : build.headers) {
    const std::string text =
        piece.files.empty() ? expanded(piece.text) : fmt::format("#include \"{}\"", file_of(piece, real).string());
    headers.push_back({.path = name, .text = text + "\n"});
    all += name + '\0' + text + '\0';
  }
  if (headers.empty()) return;
  const fs::path folder = captured_path(folder_, "headers", all);
  for (const SourceText& header : headers) {
    // No name may lead out of the folder, where the text would take the place of a real file.
    const fs::path path = normal_path(folder / header.path);
    if (is_captured_text(path.native())) settings.host_texts.push_back({.path = path, .text = header.text});
  }
  settings.flags.add({"-I", folder}, "/");
}

void CapturedBuilds::apply(const Use& use, const fs::path& real, Settings& settings) const try {
  const capture::Build& build = builds_[use.build];
  settings.has_known_build = true;
  add_headers(build, real, settings);
  Strings options;
  for (const std::string& option : build.options) options.push_back(expanded(option));
  settings.flags.add(options, folder_);
  for (const capture::Piece& piece : std::span(build.source).first(use.piece)) add_piece(piece, real, settings);
} catch (const Error& error) {
  throw Error("{}: {}", path_.string(), error.what());
}

fs::path folder_served_by(const fs::path& builds_file) {
  const fs::path folder = builds_file.parent_path();
  return folder.filename() == "build" ? folder.parent_path() : folder;
}

bool is_captured_text(std::string_view path) { return path.find(kCapturedMark) != std::string_view::npos; }

void move_out_of_captured_texts(lang::Analysis& analysis) {
  const auto is_captured = [&](const Span& span) {
    return span.valid() && is_captured_text(analysis.files.at(span.file).path);
  };
  const auto quoted = [&](const std::string& message, const Span& span) {
    constexpr std::size_t kLongest = 120;
    const LineIndex& lines = analysis.sources.lines(span.file);
    return fmt::format("{}, in this line from the host program: {}", message,
                       trim(lines.line(lines.saved_position(span.begin).line)).substr(0, kLongest));
  };
  std::erase_if(analysis.findings, [&](const Finding& finding) {
    return finding.severity < Severity::error && is_captured(finding.span);
  });
  for (Finding& finding : analysis.findings) {
    if (is_captured(finding.span)) {
      const Span included_at = analysis.files[finding.span.file].included_at;
      const Span moved = included_at.valid() ? included_at : Span{.file = 0};
      if (finding.span == analysis.missing_include_at) analysis.missing_include_at = moved;
      finding.message = quoted(finding.message, std::exchange(finding.span, moved));
      finding.fixes.clear();
    }
    for (Note& note : finding.notes) {
      if (is_captured(note.span)) note = {.span = finding.span, .message = quoted(note.message, note.span)};
    }
  }
}

}  // namespace clptx::project
