#include "device/capture/matching.h"

#include <fstream>

#include "device/capture/source_index.h"
#include "languages/flags.h"
#include "support/error.h"
#include "support/paths.h"
#include "support/sources.h"

namespace clptx::capture {
namespace {

/// Drivers split options at spaces outside double quotes. Unlike a shell, they leave single quotes alone.
Strings split_build_options(std::string_view options) {
  Strings words;
  bool in_word = false;
  bool in_quotes = false;
  for (std::size_t i = 0; i < options.size(); ++i) {
    if (!in_quotes && is_space(options[i])) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    if (options[i] == '"') {
      in_quotes = !in_quotes;
    } else {
      words.back() += options[options.substr(i).starts_with("\\\"") ? ++i : i];
    }
  }
  return words;
}

/// Kernels come under any extension, so only the content can rule a file out.
bool may_be_source(const fs::directory_entry& entry, std::size_t largest) {
  std::error_code unreadable;
  if (!entry.is_regular_file(unreadable) || entry.file_size(unreadable) > largest) return false;
  std::array<char, 512> head{};
  std::ifstream file(entry.path(), std::ios::binary);
  file.read(head.data(), head.size());
  return file.gcount() > 0 && !contains(std::string_view(head.data(), file.gcount()), '\0');
}

class Matcher {
 public:
  Matcher(const std::vector<fs::path>& roots, const fs::path& folder) : roots_(roots), folder_(folder) {}

  MatchedBuilds match(const std::vector<RecordedBuild>& recorded) && {
    for (const RecordedBuild& build : recorded) {
      add_source(build.source);
      for (const auto& [name, source] : build.headers) add_source(source);
    }
    for (const fs::path& root : roots_) add_files_below(root);
    for (const RecordedBuild& build : recorded) {
      try {
        result_.builds.push_back(build_of(build));
      } catch (const Error& error) {
        add_once(result_.omissions, fmt::format("a build is left out: {}", error.what()));
      }
    }
    drop_repeats(result_.builds);
    return std::move(result_);
  }

 private:
  void add_source(std::string_view source) {
    index_.add_source(source);
    longest_source_ = std::max(longest_source_, source.size());
  }

  void add_files_below(const fs::path& root) {
    constexpr std::size_t kMostEntries = 500'000;
    // A file is longer than the source that holds it only by the comments and spaces that the host took out.
    constexpr std::size_t kMostStripped = std::size_t{1} << 20;
    std::error_code error;
    fs::recursive_directory_iterator entry(root, fs::directory_options::skip_permission_denied, error);
    for (std::size_t seen = 0; entry != fs::end(entry) && seen < kMostEntries; entry.increment(error), ++seen) {
      if (entry->path().filename().native().starts_with('.')) {
        entry.disable_recursion_pending();
      } else if (may_be_source(*entry, longest_source_ + kMostStripped)) {
        index_.add_file(entry->path().lexically_relative(folder_), current_text(entry->path()));
      }
    }
    if (!error && entry == fs::end(entry)) return;
    result_.omissions.push_back(
        fmt::format("not all of {} was searched: {}", root.string(),
                    error ? error.message() : fmt::format("it has more than {} files", kMostEntries)));
  }

  [[nodiscard]] bool is_in_project(const fs::path& path) const {
    return std::ranges::any_of(roots_, [&](const fs::path& root) { return is_within(root, path); });
  }

  /// A folder of the system, such as /usr/include, is in the same place wherever the project is checked out.
  [[nodiscard]] std::string stored_path(const fs::path& path) const {
    std::error_code unreadable;
    const fs::path real = fs::weakly_canonical(path, unreadable);
    if (unreadable || real.empty()) return path;
    const fs::path top = real.has_relative_path() ? real.root_path() / *real.relative_path().begin() : real;
    return is_in_project(real) || is_within(top, folder_) ? real.lexically_relative(folder_) : real;
  }

  /// Hosts also put the project's path in macros and in `#include` lines.
  [[nodiscard]] std::string stored_text(std::string text) const {
    const auto continues_name = [&](std::size_t at) {
      return at < text.size() && (is_word_char(text[at]) || text[at] == '.' || text[at] == '-');
    };
    for (const fs::path& root : roots_) {
      const std::string& path = root.native();
      const std::string variable = std::string(kFolderVariable) + (root == folder_ ? "" : "/" + stored_path(root));
      for (std::size_t at = 0; root.has_relative_path() && (at = text.find(path, at)) != std::string::npos; ++at) {
        if (!continues_name(at + path.size()) && !continues_name(at - 1)) text.replace(at, path.size(), variable);
      }
    }
    return text;
  }

  [[nodiscard]] Strings stored_options(const RecordedBuild& recorded) const {
    const Strings words = split_build_options(recorded.options);
    Strings options;
    for (std::size_t i = 0; i < words.size(); ++i) {
      std::string word = words[i];
      if ((word == "-I" || word == "-D") && i + 1 < words.size()) word += words[++i];
      const bool follows_path_option = i > 0 && words[i - 1].starts_with("-i");
      if (word.starts_with("-I")) {
        add_once(options, "-I" + stored_path(recorded.working_folder / word.substr(2)));
      } else if (std::error_code missing; follows_path_option && fs::exists(recorded.working_folder / word, missing)) {
        options.push_back(stored_path(recorded.working_folder / word));
      } else {
        options.push_back(stored_text(word));
      }
    }
    // Drivers look for headers in the working folder too. One outside the project tends to be a scratch folder.
    if (is_in_project(recorded.working_folder) || has_text(recorded.source, "#include"))
      add_once(options, "-I" + stored_path(recorded.working_folder));
    return options;
  }

  [[nodiscard]] std::string file_included(const std::string& header, const lang::CompileFlags& flags) const {
    for (const fs::path& folder : flags.include_folders()) {
      std::error_code missing;
      const fs::path real = fs::canonical(folder / header, missing);
      if (!missing) return is_in_project(real) ? stored_path(real) : "";
    }
    return "";
  }

  [[nodiscard]] Build build_of(const RecordedBuild& recorded) const {
    Build build{.options = stored_options(recorded)};
    lang::CompileFlags flags;
    flags.add(build.options, folder_);
    build.source = index_.pieces_of(recorded.source, [&](const std::string& header) {
      return recorded.headers.contains(header) ? "" : file_included(header, flags);
    });
    // Hosts add a line at the end to defeat a driver's cache. It differs each time, and has no effect on what precedes
    // it.
    if (build.source.size() > 1 && build.source.back().files.empty() && !has_text(build.source.back().text, "("))
      build.source.pop_back();
    for (Piece& piece : build.source) piece.text = stored_text(piece.text);
    for (const auto& [name, source] : recorded.headers) {
      const std::vector<Piece> pieces = index_.pieces_of(source, [](const std::string&) { return ""; });
      const bool is_file = pieces.size() == 1 && !pieces.front().files.empty();
      build.headers[name] = is_file ? pieces.front() : Piece{.text = stored_text(source)};
    }
    return build;
  }

  const std::vector<fs::path>& roots_;
  const fs::path& folder_;
  SourceIndex index_;
  std::size_t longest_source_ = 0;
  MatchedBuilds result_;
};

}  // namespace

MatchedBuilds match_builds(const std::vector<RecordedBuild>& recorded, const std::vector<fs::path>& roots,
                           const fs::path& folder) {
  return Matcher(roots, folder).match(recorded);
}

Strings unmatched_kernels(const Build& build) {
  Strings names;
  for (const Piece& piece : build.source) {
    const std::vector<CToken> tokens = c_tokens(piece.text);
    bool in_directive = false;
    bool follows_keyword = false;
    for (std::size_t i = 0; i + 2 < tokens.size(); ++i) {
      in_directive = tokens[i].kind == CToken::Kind::directive || (in_directive && !tokens[i].text.empty());
      if (in_directive) continue;
      follows_keyword |= tokens[i].text == "kernel" || tokens[i].text == "__kernel";
      const bool is_name = tokens[i].kind == CToken::Kind::word && tokens[i + 1].is('(') && !tokens[i + 2].is('(') &&
                           i > 0 && (tokens[i - 1].text == "void" || tokens[i - 1].is(')'));
      if (is_name && std::exchange(follows_keyword, false)) add_once(names, std::string(tokens[i].text));
    }
  }
  return names;
}

}  // namespace clptx::capture
