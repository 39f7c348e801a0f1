#include "languages/preprocessor/headers.h"

#include "languages/preprocessor/toolkit.h"
#include "support/dependencies.h"

namespace clptx::lang::preprocessor {
namespace {

/// From the start of the line at `offset`, with the lines that it continues, up to that offset.
std::string_view line_up_to(std::string_view text, std::size_t offset) {
  std::size_t begin = offset;
  while ((begin = text.substr(0, begin).rfind('\n')) != std::string_view::npos) {
    const std::size_t last = text.substr(0, begin).find_last_not_of(" \t\r");
    if (last == std::string_view::npos || text[last] != '\\') break;
  }
  return without_byte_order_mark(text.substr(begin + 1, offset - (begin + 1)));
}

/// Calls `visit` with each offset at which a word stands in a line that starts with "#". Comments may fool it.
void find_in_directives(std::string_view text, std::string_view word, const std::function<void(std::size_t)>& visit) {
  for (std::size_t at = text.find(word); at != std::string_view::npos; at = text.find(word, text.find('\n', at))) {
    if (trim(line_up_to(text, at)).starts_with('#')) visit(at + word.size());
  }
}

}  // namespace

/// One file. Its text is kept only once its directives are needed.
struct Header {
  explicit Header(std::string_view text) : mentions_asm(has_text(text, "asm")) {
    find_in_directives(text, "include", [&](std::size_t end) {
      const std::size_t name = std::min(text.find_first_not_of(" \t", end), text.size());
      if (auto header = HeaderName::parse(text.substr(name))) includes.push_back(std::move(*header));
    });
    find_in_directives(text, "asm", [&](std::size_t /*end*/) { may_define_asm = true; });
  }

  bool mentions_asm;
  std::vector<HeaderName> includes;
  bool may_define_asm = false;
  FileStamp stamp;
  /// Guards the rest.
  std::mutex mutex;
  std::optional<Directives> directives;
  std::map<std::string, std::vector<Headers::Found>> found;
};

class HeaderCache : public Workspace::Cache {
 public:
  std::shared_ptr<Header> get(const std::string& path) {
    const FileStamp stamp = stamp_of(path);
    std::unique_lock lock(mutex_);
    if (const auto kept = headers_.find(path); kept != headers_.end() && kept->second->stamp == stamp)
      return kept->second;
    lock.unlock();
    const auto header = std::make_shared<Header>(current_text(path));
    header->stamp = stamp;
    lock.lock();
    return headers_[path] = header;
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Header>> headers_;
};

Headers::Headers(const std::string& path, SharedText text, const Configuration& configuration,
                 const CheckOptions& options)
    : text_(std::move(text)),
      folders_(configuration.flags.include_folders()),
      unsaved_(configuration.host_texts),
      cache_(options.workspace ? &options.workspace->cache<HeaderCache>() : nullptr),
      paths_{normal_path(path.empty() ? "source" : path)} {
  append(unsaved_, options.unsaved);
  headers_[paths_.front()] = std::make_shared<Header>(text_->text());
  std::set<std::string> seen{paths_.front()};
  const Strings flags = configuration.flags.arguments(db::Version::cl12);
  for (std::size_t i = 0; i + 1 < flags.size(); ++i) {
    if (flags[i] != "-I" && !flags[i].starts_with("-i")) continue;
    append(arguments_, {flags[i], flags[i + 1]});
    if (flags[i] != "-include" && flags[i] != "-imacros") continue;
    const std::string forced = find(paths_.front(), {.name = flags[i + 1]});
    if (!forced.empty() && seen.insert(forced).second) paths_.push_back(forced);
    is_complete_ &= !forced.empty();
  }
  if (options.mode == CheckOptions::Mode::batch && unsaved_.empty()) search_key_ = join(arguments_, "\n");
  // The list grows as it is read.
  for (std::size_t read = 0; read != paths_.size();) add_includes_of(std::string(paths_[read++]), seen);
}

void Headers::add_includes_of(const std::string& path, std::set<std::string>& seen) {
  Header& includer = header(path);
  may_define_asm_ |= includer.may_define_asm;
  const std::scoped_lock lock(includer.mutex);
  std::vector<Found> fresh;
  std::vector<Found>& found = search_key_ ? includer.found[*search_key_] : fresh;
  for (std::size_t i = 0; i < includer.includes.size(); ++i) {
    if (i == found.size()) found.push_back(search(path, includer.includes[i]));
    if (found[i].path.empty()) {
      is_complete_ = is_complete_ && is_standard_header(includer.includes[i]);
    } else if (seen.insert(found[i].path).second) {
      paths_.push_back(found[i].path);
    }
    if (!found[i].guessed_folder.empty()) add_once(guessed_folders_, found[i].guessed_folder);
  }
}

Headers::Found Headers::search(const fs::path& includer, const HeaderName& header) const {
  const auto in = [&](const fs::path& folder) {
    const std::string path = (folder / header.name).lexically_normal();
    const bool exists = look_for_file(path) || std::ranges::count(unsaved_, path, &SourceText::path) > 0;
    return exists ? path : "";
  };
  fs::path folder = includer.parent_path();
  if (std::string path = header.is_angled ? "" : in(folder); !path.empty()) return {.path = std::move(path)};
  for (const fs::path& named : folders_) {
    if (std::string path = in(named); !path.empty()) return {.path = std::move(path)};
  }
  for (; !is_standard_header(header) && folder.has_relative_path(); folder = folder.parent_path()) {
    for (const fs::path& guess : {folder, folder / "include"}) {
      if (std::string path = in(guess); !path.empty()) return {.path = std::move(path), .guessed_folder = guess};
    }
    if (is_project_root(folder)) break;
  }
  return {};
}

bool Headers::mentions_asm(const std::string& path) const { return header(path).mentions_asm; }

std::string Headers::find(const std::string& includer, const HeaderName& header) const {
  return search(includer, header).path;
}

Strings Headers::search_arguments() const {
  Strings arguments = arguments_;
  for (const std::string& folder : guessed_folders_) append(arguments, {"-idirafter", folder});
  return arguments;
}

Header& Headers::header(const std::string& path) const {
  std::shared_ptr<Header>& known = headers_[path];
  if (known) return *known;
  const bool is_shared = cache_ != nullptr && std::ranges::count(unsaved_, path, &SourceText::path) == 0;
  known = is_shared ? cache_->get(path) : std::make_shared<Header>(current_text(path, unsaved_));
  return *known;
}

const Directives& Headers::directives(const std::string& path) const {
  Header& file = header(path);
  const std::scoped_lock lock(file.mutex);
  if (file.directives) return *file.directives;
  return file.directives.emplace(path == this->path() ? text_ : share_text(current_text(path, unsaved_)));
}

bool Headers::may_give_asm(std::string_view macro) const {
  if (!may_define_asm_) return false;
  const std::set<std::string_view>& words = words_in(macro);
  const bool pastes = words.contains("##");
  return (!words.empty() && asm_macros_.contains(macro)) || std::ranges::any_of(words, [&](std::string_view word) {
           constexpr std::size_t kShortestPrefix = 2;
           const auto name = asm_macros_.lower_bound(word);
           return name != asm_macros_.end() &&
                  (*name == word || (pastes && word.size() >= kShortestPrefix && name->starts_with(word)));
         });
}

const std::unordered_multimap<std::string_view, Tokens>& Headers::definitions() const {
  if (definitions_) return *definitions_;
  auto& all = definitions_.emplace();
  for (const std::string& path : paths_) {
    for (const Directive& directive : directives(path).all()) {
      if (directive.name != "define" || directive.tokens.empty()) continue;
      all.emplace(directive.macro(), directive.tokens.subspan(1));
      if (std::ranges::any_of(directive.tokens, is_asm_keyword)) asm_macros_.insert(directive.macro());
    }
  }
  return all;
}

const std::set<std::string_view>& Headers::words_in(std::string_view macro) const {
  static const std::set<std::string_view> none;
  const auto defined = definitions().find(macro);
  if (defined == definitions().end()) return none;
  const auto [entry, is_new] = words_.try_emplace(defined->first);
  std::set<std::string_view>& words = entry->second;
  for (std::vector pending(is_new ? 1 : 0, macro); !pending.empty();) {
    const auto [first, last] = definitions().equal_range(pending.back());
    pending.pop_back();
    for (auto definition = first; definition != last; ++definition) {
      const Tokens body = definition->second;
      for (std::size_t i = 0; i < body.size(); ++i) {
        if (i > 0 && body[i].is('#') && body[i - 1].is('#')) words.insert("##");
        if (body[i].kind == CToken::Kind::word && words.insert(body[i].text).second) pending.push_back(body[i].text);
      }
    }
  }
  return words;
}

}  // namespace clptx::lang::preprocessor
