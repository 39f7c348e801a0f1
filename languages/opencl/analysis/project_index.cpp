#include "languages/opencl/analysis/project_index.h"

#include "languages/opencl/analysis/definitions.h"
#include "support/dependencies.h"

namespace clptx::lang::opencl {

bool may_supply(const fs::path& path) {
  static const Strings extensions = split(
      ".cl .clh .ocl .opencl .inc .inl .in .c .cc .cpp .cxx .h .hh .hpp .hxx .cu .cuh .m .mm .py .pyx .rs .go .java "
      ".kt .scala .cs .fs .js .ts .jl .lua .rb .swift .hs .ml .d .nim .zig .r .f90 .pas .cmake .mk .am .sh .bzl");
  return has_extension(path, extensions) || path.filename() == "CMakeLists.txt" || path.filename() == "Makefile" ||
         path.filename() == "meson.build";
}

ProjectIndex::Folder& ProjectIndex::folder_at(const fs::path& path) {
  Folder& folder = folders_[path];
  folder.path = path;
  return folder;
}

void ProjectIndex::list(Folder& folder) {
  depend_on_contents(folder.path);
  if (std::exchange(folder.is_listed, true)) return;
  std::error_code unreadable;
  for (fs::directory_iterator entry(folder.path, unreadable); entry != fs::end(entry); entry.increment(unreadable)) {
    if (folder.names.insert(entry->path().filename()).first->starts_with('.')) continue;
    if (entry->is_directory(unreadable) && !entry->is_symlink(unreadable))
      folder.children.push_back(&folder_at(entry->path()));
    if (may_supply(entry->path()) && entry->is_regular_file(unreadable)) folder.files.push_back(entry->path());
  }
  std::ranges::sort(folder.children, {}, &Folder::path);
  std::ranges::sort(folder.files);
}

void ProjectIndex::search_from(const fs::path& start, const std::function<bool(Folder&)>& is_done) {
  constexpr std::size_t kMostFolders = 5'000;
  const fs::path root = project_root(start);
  std::vector<Folder*> order;
  const Folder* done = nullptr;
  for (fs::path top = start; done == nullptr || done->path != root; top = top.parent_path()) {
    const std::size_t first = order.size();
    order.push_back(&folder_at(top));
    for (std::size_t next = first; next < order.size(); ++next) {
      Folder& folder = *order[next];
      list(folder);
      if (is_done(folder)) return;
      if (order.size() < kMostFolders) std::ranges::remove_copy(folder.children, std::back_inserter(order), done);
    }
    done = order[first];
  }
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
  search_from(kernel.parent_path(), [&](Folder& folder) {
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
    // Better evidence is not worth reading the whole project for.
    const bool has_some = best && best->kind > Supplier::Kind::argument;
    return files >= static_cast<std::size_t>(has_some ? Reach::nearby : reach) ||
           (best && best->kind == Supplier::Kind::option);
  });
  return best;
}

std::optional<fs::path> ProjectIndex::folder_holding(const fs::path& header, const fs::path& kernel) {
  const std::scoped_lock lock(mutex_);
  const std::string first = *header.begin();
  // The list of a folder's names is kept up to date only for its sources and subfolders.
  const bool goes_by_list = may_supply(header);
  std::optional<fs::path> holder;
  search_from(kernel.parent_path(), [&](const Folder& folder) {
    if ((!goes_by_list || folder.names.contains(first)) && look_for_file(folder.path / header)) holder = folder.path;
    return holder.has_value();
  });
  return holder;
}

void ProjectIndex::forget(const fs::path& folder) {
  const std::scoped_lock lock(mutex_);
  folders_[folder] = {.path = folder};
}

}  // namespace clptx::lang::opencl
