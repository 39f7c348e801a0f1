// Which language reads which text.
#pragma once

#include "languages/document.h"

namespace clptx::project {

/// Every language that a file can be read as.
const std::vector<const lang::Language*>& languages();
Strings language_names();
/// Null if there is none.
const lang::Language* language_named(std::string_view name);

/// Goes by the file's name and, where that leaves it open, as for a `.h` file, by the words in `text`. What shows no
/// sign of another language is OpenCL C.
const lang::Language& language_of(const fs::path& path, std::string_view text);

/// The same for a file that an editor has opened as `language_id`. The names of kernels win over the editor, which may
/// take `.cl` for Lisp.
const lang::Language& language_in_editor(const fs::path& path, std::string_view text, std::string_view language_id);

/// The errors of a file that was checked as OpenCL C may show that it only has a kernel's extension, as Common Lisp
/// does, or that it is the inside of a function. Then this replaces its analysis.
void reconsider_language(const lang::Configuration& configuration, const lang::CheckOptions& options,
                         lang::Analysis& analysis);

/// Whether `lint` checks a file of this name when it finds it in a folder.
bool is_kernel_file(const fs::path& path);

/// Whether a file of this name may hold kernels or PTX, though most do not: a header, or a source of a host language.
bool is_host_file(const fs::path& path);

/// The language to check such a file in when nobody has asked for it by name. It is OpenCL C only for a header that can
/// be nothing else, and null if a quick look shows that there is nothing to check.
const lang::Language* language_of_host_file(const fs::path& path, std::string_view text);

/// Whether a source of some language may include a file of this name.
bool may_be_included(const fs::path& path);

/// Whether a file of this name is read when its folder is searched for includers, headers or the host's names.
bool is_searched_source(const fs::path& path);

}  // namespace clptx::project
