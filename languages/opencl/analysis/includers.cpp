#include "languages/opencl/analysis/includers.h"

#include <ranges>
#include <set>

#include "support/c_lexer.h"
#include "support/conditionals.h"
#include "support/dependencies.h"

namespace clptx::lang::opencl {
namespace {

/// `rest` follows the word "include". Where a macro makes the path, this is the file name among its arguments.
std::string_view included_name(std::string_view rest) {
  const std::string_view line = trim(rest.substr(0, rest.find_first_of("\r\n")));
  if (line.starts_with('"') || line.starts_with('<')) return line.substr(1, line.find_first_of("\">", 1) - 1);
  const std::string_view arguments = line.substr(0, line.find(')'));
  return trim(arguments.substr(arguments.find_last_of("(/,") + 1));
}

void add_mentions(const fs::path& source, std::string_view text, Includers::Mentions& mentions) {
  constexpr std::string_view kWord = "include";
  // It keeps the work linear in a text with long lines.
  constexpr std::size_t kLongestPath = 400;
  for (std::size_t at = text.find(kWord); at != std::string_view::npos; at = text.find(kWord, at + 1)) {
    const std::string_view name = included_name(text.substr(at + kWord.size(), kLongestPath));
    mentions.emplace(name.substr(name.find_last_of('/') + 1), source);
  }
}

/// Follows `#include` lines in the compiler's order, though into every branch of an `#if`.
class IncludeWalk {
 public:
  IncludeWalk(const fs::path& goal, const std::vector<SourceText>& unsaved, const CompileFlags& flags)
      : goal_(goal), unsaved_(unsaved), folders_(flags.include_folders()) {}

  /// Returns IncludeContext::texts, or nothing if `file` does not lead to the goal.
  std::vector<SourceText> from(const fs::path& file) {
    constexpr std::size_t kMostFiles = 5000;
    if (seen_.size() >= kMostFiles || !seen_.insert(file).second) return {};
    depend_on(file);
    const std::string text = current_text(file, unsaved_);
    ConditionalStack conditionals;
    CLexer lexer(text);
    while (const CToken mark = lexer.next()) {
      if (mark.kind != CToken::Kind::directive) continue;
      const std::string_view directive = lexer.next_code().text;
      conditionals.read(directive);
      const auto next = directive == "include" ? resolve(included_name(lexer.rest()), file) : std::nullopt;
      if (!next) continue;
      std::vector<SourceText> texts = *next == goal_ ? std::vector<SourceText>() : from(*next);
      if (*next != goal_ && texts.empty()) continue;
      std::string head = text.substr(0, mark.begin);
      for (std::size_t i = 0; i < conditionals.depth(); ++i) head += "\n#endif";
      texts.insert(texts.begin(), {.path = file, .text = head + "\n"});
      return texts;
    }
    return {};
  }

 private:
  [[nodiscard]] std::optional<fs::path> resolve(std::string_view name, const fs::path& includer) const {
    for (std::size_t i = 0; i <= folders_.size(); ++i) {
      fs::path path = ((i == 0 ? includer.parent_path() : folders_[i - 1]) / name).lexically_normal();
      if (path == goal_ || look_for_file(path)) return path;
    }
    return std::nullopt;
  }

  const fs::path& goal_;
  const std::vector<SourceText>& unsaved_;
  std::vector<fs::path> folders_;
  std::set<fs::path> seen_;
};

/// The sources that may lead to the file `name` and that none includes, those of the earlier indices first.
std::vector<fs::path> outermost_mentioners(const std::vector<const Includers::Mentions*>& indices,
                                           const std::string& name) {
  std::set<std::pair<std::size_t, fs::path>> reached;
  for (Strings names{name}; !names.empty();) {
    const std::string included = std::move(names.back());
    names.pop_back();
    for (std::size_t i = 0; i < indices.size(); ++i) {
      for (auto [mention, end] = indices[i]->equal_range(included); mention != end; ++mention) {
        if (reached.emplace(i, mention->second).second) names.push_back(mention->second.filename());
      }
    }
  }
  std::vector<fs::path> outermost;
  for (const auto& [index, source] : reached) {
    const std::string own_name = source.filename();
    if (std::ranges::none_of(indices, [&](const auto* mentions) { return mentions->contains(own_name); }))
      outermost.push_back(source);
  }
  return outermost;
}

}  // namespace

Includers::Folder& Includers::listed(const fs::path& folder) {
  // A file in a crowded place must still be checked quickly.
  constexpr std::size_t kMostEntries = 5000;
  depend_on_contents(folder);
  const auto [known, is_new] = folders_.try_emplace(folder);
  Folder& found = known->second;
  if (!is_new) return found;
  std::error_code unreadable;
  fs::directory_iterator entry(folder, unreadable);
  for (std::size_t seen = 0; entry != fs::end(entry) && seen < kMostEntries; entry.increment(unreadable), ++seen) {
    if (entry->path().filename().native().starts_with('.')) continue;
    if (entry->is_directory(unreadable)) found.children.push_back(entry->path());
    if (has_extension(entry->path(), source_extensions()) && entry->is_regular_file(unreadable))
      found.sources.push_back(entry->path());
  }
  std::ranges::sort(found.children);
  return found;
}

const Includers::Mentions& Includers::mentions_in(const fs::path& folder) {
  Folder& found = listed(folder);
  if (found.mentions) return *found.mentions;
  Mentions& mentions = found.mentions.emplace();
  for (const fs::path& source : found.sources) add_mentions(source, current_text(source), mentions);
  return mentions;
}

/// The folder and its children, and then its parent and its siblings, unless those are outside the project.
std::vector<fs::path> Includers::folders_near(const fs::path& folder) {
  constexpr std::size_t kMostChildren = 50;
  std::vector<fs::path> near;
  const auto add_with_children = [&](const fs::path& parent) {
    add_once(near, parent);
    for (const fs::path& child : listed(parent).children | std::views::take(kMostChildren)) add_once(near, child);
  };
  add_with_children(folder);
  if (!is_project_root(folder)) add_with_children(folder.parent_path());
  return near;
}

void Includers::forget(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  folders_.erase(folder);
}

void Includers::read_open_files(OpenFiles::Texts texts) {
  for (const auto& [path, text] : open_texts_) {
    if (const auto now = texts.find(path); now == texts.end() || now->second != text)
      std::erase_if(open_mentions_, [&gone = path](const auto& mention) { return mention.second.native() == gone; });
  }
  for (const auto& [path, text] : texts) {
    if (const auto old = open_texts_.find(path); old == open_texts_.end() || old->second != text)
      add_mentions(path, text->text(), open_mentions_);
  }
  open_texts_ = std::move(texts);
}

std::vector<fs::path> Includers::candidates_for(const fs::path& included, Workspace& workspace) {
  OpenFiles::Texts open = workspace.cache<OpenFiles>().all();
  const std::scoped_lock lock(mutex_);
  read_open_files(std::move(open));
  std::vector<const Mentions*> indices{&open_mentions_};
  for (const fs::path& folder : folders_near(included.parent_path())) indices.push_back(&mentions_in(folder));
  std::vector<fs::path> candidates = outermost_mentioners(indices, included.filename());
  std::ranges::stable_partition(candidates, [](const fs::path& path) { return path.extension() == ".cl"; });
  return candidates;
}

std::optional<IncludeContext> Includers::context_of(const ParseRequest& request, Workspace& workspace) {
  const fs::path included = request.path;
  const std::vector<SourceText>& unsaved = request.options.unsaved;
  for (const fs::path& candidate : candidates_for(included, workspace)) {
    try {
      IncludeContext context{.configuration = workspace.configuration_of(candidate, request.configuration.name)};
      context.texts = IncludeWalk(included, unsaved, context.configuration.flags).from(candidate);
      if (!context.texts.empty()) return context;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): that file's own check reports its faulty settings.
    }
  }
  return std::nullopt;
}

}  // namespace clptx::lang::opencl
