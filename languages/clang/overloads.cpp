#include "languages/clang/overloads.h"

#include <map>
#include <set>

namespace clptx::lang::compiler {
namespace {

/// Clang's header has two macros of its own, which stand for conditions on public ones.
std::string public_feature(const std::string& macro) {
  if (macro == "__opencl_c_named_address_space_builtins") return "!" + std::string(db::kGenericAddressSpace);
  return macro == "__opencl_subgroup_builtins" ? "cl_khr_subgroups|cl_intel_subgroups|__opencl_c_subgroups" : macro;
}

/// The features that are needed when either list suffices.
Strings either(const Strings& a, const Strings& b) {
  Strings needed;
  Strings only_a;
  Strings only_b = b;
  for (const std::string& feature : a) (std::erase(only_b, feature) > 0 ? needed : only_a).push_back(feature);
  if (only_a.size() == 1 && only_b.size() == 1) {
    Strings choices = split(only_a.front(), "|");
    for (const std::string& choice : split(only_b.front(), "|")) add_once(choices, choice);
    needed.push_back(join(choices, "|"));
  }
  return needed;
}

/// Gathers the declarations of one source under several versions.
class Merger {
 public:
  void add(const Unit& unit, db::Version version) {
    for (const Declaration& declaration : unit.declarations) {
      db::SourceOverload found{
          .overload = {.signature = declaration.signature,
                       .availability = {.versions = db::VersionSet::only(version)},
                       .origin = {.file = unit.files[declaration.file].path, .line = declaration.line}},
          .is_defined = declaration.is_definition,
          .comment = declaration.comment};
      for (const std::string& macro : declaration.features)
        found.overload.availability.features.push_back(public_feature(macro));
      const auto [known, added] = indices_.try_emplace(db::overload_key(declaration.signature), overloads_.size());
      if (added) {
        overloads_.push_back(std::move(found));
      } else {
        merge(overloads_[known->second], found);
      }
    }
  }

  /// A pointer written with no address space is private before OpenCL C 2.0 and generic since. It is one overload.
  std::vector<db::SourceOverload> finish(db::Provenance provenance) && {
    std::vector<db::SourceOverload> kept;
    std::set<std::size_t> merged;
    for (std::size_t i = 0; i < overloads_.size(); ++i) {
      const db::Overload& old = overloads_[i].overload;
      const auto twin = indices_.find(replace_all(overload_key(old.signature), "__private ", ""));
      if (twin == indices_.end() || twin->second == i) continue;
      db::Overload& modern = overloads_[twin->second].overload;
      if (modern.origin.line != old.origin.line ||
          (modern.availability.versions.bits & old.availability.versions.bits) != 0)
        continue;
      modern.availability.versions.add(old.availability.versions);
      merged.insert(i);
    }
    for (std::size_t i = 0; i < overloads_.size(); ++i) {
      overloads_[i].overload.provenance = provenance;
      if (!merged.contains(i)) kept.push_back(std::move(overloads_[i]));
    }
    return kept;
  }

 private:
  static void merge(db::SourceOverload& known, const db::SourceOverload& again) {
    db::Availability& availability = known.overload.availability;
    availability.versions.add(again.overload.availability.versions);
    availability.features = either(availability.features, again.overload.availability.features);
    if (known.comment.empty()) known.comment = again.comment;
    if (again.is_defined && !known.is_defined) {
      known.is_defined = true;
      known.overload.origin = again.overload.origin;
      known.overload.signature = again.overload.signature;
    }
  }

  std::vector<db::SourceOverload> overloads_;
  std::map<std::string, std::size_t> indices_;
};

db::Problems errors_of(const Unit& unit, const std::string& main_text) {
  std::map<std::uint32_t, LineIndex> texts{{0, LineIndex(main_text)}};
  db::Problems errors;
  for (const Diagnostic& diagnostic : unit.diagnostics) {
    // A library's own overloads hide Clang's of the same name, so a call in its bodies may fail for no fault of its.
    const auto is_subject = [&](const Declaration& one) { return one.signature.name == diagnostic.subject; };
    if (!diagnostic.is_error || (diagnostic.is_about_name() && std::ranges::any_of(unit.declarations, is_subject)))
      continue;
    const std::string& file = unit.files[diagnostic.span.file].path;
    if (!texts.contains(diagnostic.span.file)) texts.emplace(diagnostic.span.file, read_file(file));
    const std::size_t line = texts.at(diagnostic.span.file).position(diagnostic.span.begin, ColumnUnit::bytes).line + 1;
    errors.push_back(
        {.origin = {.file = file, .line = static_cast<std::uint32_t>(line)}, .message = diagnostic.message});
  }
  return errors;
}

/// One missing macro can spoil every line of a header.
db::Problems abridge_errors(db::Problems errors) {
  constexpr std::size_t kMostErrors = 20;
  if (errors.size() <= kMostErrors + 1) return errors;
  errors[kMostErrors].message = fmt::format("{} more errors from here on", errors.size() - kMostErrors);
  errors.resize(kMostErrors + 1);
  return errors;
}

}  // namespace

std::vector<db::SourceOverload> read_builtin_header() {
  Merger merger;
  for (const db::Version version : db::kVersions) {
    // The header does not know it, and a database takes it to have all of 3.0.
    if (version == db::Version::cl31) continue;
    const Unit unit = compile({.source = {.path = "/empty.cl"},
                               .arguments = CompileFlags().arguments(version),
                               .detail = Detail::builtin_header});
    if (unit.count_errors() > 0) throw Error("opencl-c.h does not compile: {}", unit.diagnostics.front().message);
    merger.add(unit, version);
  }
  std::vector<db::SourceOverload> overloads = std::move(merger).finish(db::Provenance::header);
  for (db::SourceOverload& overload : overloads) overload.comment.clear();
  return overloads;
}

std::vector<db::SourceOverload> read_source(const fs::path& path, const CompileFlags& flags, db::Problems& problems) {
  Job job{.source = {.path = normal_path(path), .text = read_file(path)}, .detail = Detail::declarations};
  Merger merger;
  std::optional<db::Problems> fewest_errors;
  try {
    for (const db::Version version : db::kVersions) {
      if (flags.version().value_or(version) != version) continue;
      job.arguments = flags.arguments(version);
      // A library's headers find each other as <name.h>, <library/name.h> or <library/part/name.h>.
      fs::path folder = job.source.path;
      for (int level = 0; level < 3; ++level) append(job.arguments, {"-idirafter", folder = folder.parent_path()});
      const Unit unit = compile(job);
      merger.add(unit, version);
      db::Problems errors = errors_of(unit, job.source.text);
      if (!fewest_errors || errors.size() <= fewest_errors->size()) fewest_errors = std::move(errors);
    }
  } catch (const platform::WorkerLost& lost) {
    fewest_errors = {{.origin = {.file = path, .line = 1}, .message = lost.what()}};
  }
  append(problems, abridge_errors(fewest_errors.value_or(db::Problems{})));
  return std::move(merger).finish(db::Provenance::source);
}

}  // namespace clptx::lang::compiler
