#include "languages/opencl/analysis/project_index.h"

#include "languages/opencl/analysis/definitions.h"

namespace clptx::lang::opencl {
namespace {

/// Kernels, and the languages and build files that host programs are written in.
bool may_supply(const fs::path& path) {
  static const Strings extensions = split(
      ".cl .clh .ocl .opencl .inc .inl .in .c .cc .cpp .cxx .h .hh .hpp .hxx .cu .cuh .m .mm .py .pyx .rs .go .java "
      ".kt .scala .cs .fs .js .ts .jl .lua .rb .swift .hs .ml .d .nim .zig .r .f90 .pas .cmake .mk .am .sh .bzl");
  return has_extension(path, extensions) || path.filename() == "CMakeLists.txt" || path.filename() == "Makefile" ||
         path.filename() == "meson.build";
}

}  // namespace

ProjectIndex::Folder& ProjectIndex::listed(const fs::path& folder) {
  const auto [known, is_new] = folders_.try_emplace(folder);
  Folder& found = known->second;
  std::error_code unreadable;
  for (auto entry = is_new ? fs::directory_iterator(folder, unreadable) : fs::directory_iterator();
       entry != fs::end(entry); entry.increment(unreadable)) {
    if (entry->path().filename().native().starts_with('.')) continue;
    if (entry->is_directory(unreadable) && !entry->is_symlink(unreadable)) found.children.push_back(entry->path());
    if (may_supply(entry->path()) && entry->is_regular_file(unreadable)) found.files.push_back(entry->path());
  }
  if (is_new) std::ranges::sort(found.children);
  if (is_new) std::ranges::sort(found.files);
  return found;
}

const std::vector<fs::path>& ProjectIndex::folders_from(const fs::path& start) {
  constexpr std::size_t kMostFolders = 5'000;
  const auto [known, is_new] = orders_.try_emplace(start);
  std::vector<fs::path>& order = known->second;
  if (!is_new) return order;
  const fs::path root = project_root(start);
  fs::path done;
  for (fs::path top = start; done != root; done = std::exchange(top, top.parent_path())) {
    std::size_t next = order.size();
    for (order.push_back(top); next < order.size() && order.size() < kMostFolders; ++next) {
      for (const fs::path& child : listed(order[next]).children) {
        if (child != done) order.push_back(child);
      }
    }
  }
  return order;
}

void ProjectIndex::read_files(Folder& folder) {
  constexpr std::size_t kLargestFile = std::size_t{2} << 20;
  folder.is_read = true;
  for (const fs::path& file : folder.files) {
    if (std::error_code unreadable; fs::file_size(file, unreadable) > kLargestFile) continue;
    const std::string text = current_text(file);
    add_suppliers(file, text, folder.suppliers);
    for (const CToken& word : has_extension(file, {".cl", ".opencl"}) ? free_names_in(text) : std::vector<CToken>()) {
      std::vector<Location>& users = folder.users[std::string(word.text)];
      if (users.size() < 2) users.push_back({.path = file, .span = word.span()});
    }
  }
}

std::optional<Supplier> ProjectIndex::supplier_of(const std::string& name, const fs::path& kernel, Reach reach) {
  const std::scoped_lock lock(mutex_);
  std::optional<Supplier> best;
  std::size_t files = 0;
  for (const fs::path& path : folders_from(kernel.parent_path())) {
    // Better evidence is not worth reading the whole project for.
    const bool has_some = best && best->kind > Supplier::Kind::argument;
    if (files >= static_cast<std::size_t>(has_some ? Reach::nearby : reach) ||
        (best && best->kind == Supplier::Kind::option))
      break;
    Folder& folder = listed(path);
    files += folder.files.size();
    if (!folder.is_read) read_files(folder);
    if (const auto users = folder.users.find(name); users != folder.users.end()) {
      for (const Location& user : users->second) {
        if (user.path != kernel && (!best || best->kind < Supplier::Kind::sibling))
          best = {.kind = Supplier::Kind::sibling, .place = user};
      }
    }
    const auto found = folder.suppliers.find(name);
    if (found != folder.suppliers.end() && (!best || found->second.kind > best->kind)) best = found->second;
  }
  return best;
}

std::optional<fs::path> ProjectIndex::folder_holding(const fs::path& header, const fs::path& kernel) {
  const std::scoped_lock lock(mutex_);
  const fs::path first = *header.begin();
  for (const fs::path& folder : folders_from(kernel.parent_path())) {
    const Folder& found = listed(folder);
    const bool is_listed =
        std::ranges::binary_search(header.has_parent_path() ? found.children : found.files, folder / first);
    if (std::error_code unreadable;
        (is_listed || !may_supply(header)) && fs::is_regular_file(folder / header, unreadable))
      return folder;
  }
  return std::nullopt;
}

void ProjectIndex::forget(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  folders_.erase(folder);
  orders_.clear();
}

}  // namespace clptx::lang::opencl
