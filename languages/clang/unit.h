// What clptx asks of Clang and what comes back: plain structs, with byte offsets for places and OpenCL's own spelling
// for types ("const __global float4 *"). Broken source gives a partial unit plus diagnostics.
#pragma once

#include <cstdint>
#include <map>

#include "languages/clang/names.h"
#include "languages/clang/node.h"
#include "languages/clang/unknown_name.h"
#include "model/database/signature.h"
#include "support/sources.h"

namespace clptx::lang::compiler {

enum class Detail : std::uint8_t {
  /// Function declarations with their comments and preprocessor conditions, for the database.
  declarations,
  /// The same, with Clang's own `opencl-c.h` as part of the source.
  builtin_header,
  /// For the editor: the syntax tree of the main file, every file's names, and their occurrences in the main file.
  main_file,
  /// For the linter: the syntax tree of the main file and all that it includes.
  all_files,
  /// The same, less the included integer functions that no kernel and no function of the main file can reach. A
  /// library of unrolled ciphers takes as long to copy as to parse. Other kernels cannot share such a tree.
  reachable,
  /// For a search: the same, and every occurrence of every name.
  all_names,
};

/// If a flag defines it, the source is read as if it began by enabling cl_khr_fp16.
inline constexpr std::string_view kEnableHalfMacro = "__clptx_enable_half";

/// For some files, the function bodies to parse as if they were empty, in order.
using SkippedBodies = std::map<std::string, std::vector<Span>>;

struct Job {
  /// Its path is absolute.
  SourceText source;
  /// Texts that stand in for files on disk.
  std::vector<SourceText> unsaved;
  /// Arguments for Clang's front end, from CompileFlags.
  Strings arguments;
  /// Declarations to make ahead of the source. Errors in them are not reported.
  std::string prelude;
  Detail detail = Detail::main_file;
  SkippedBodies skipped_bodies;
  /// Besides identifiers, a missing header, field or macro of a condition is an UnknownName too, and no error.
  bool expects_host_names = false;
  void serialize(auto& archive) {
    archive(source, unsaved, arguments, prelude, detail, skipped_bodies, expects_host_names);
  }
};

struct Diagnostic {
  /// Stands for one or more of Clang's diagnostic IDs. Decide on this, never on the wording of `message`.
  enum class Kind : std::uint8_t {
    other,
    undeclared_name,
    no_overload,
    ambiguous_call,
    missing_include,
    /// A struct, union or enum is used that has no definition. The subject is its tag.
    undefined_tag,
    /// A variable is called like a function.
    not_a_function,
    /// `half` is used as a type of its own, and cl_khr_fp16 is not enabled.
    needs_half,
    /// The scalar has a wider type than the vector's elements, as in `v * 0.5`.
    scalar_outranks_vector,
    unknown_attribute,
    unknown_extension,
    unsupported_extension,
    asm_operand_number,
    asm_output_constraint,
    asm_register,
  };

  Kind kind = Kind::other;
  bool is_error = true;
  std::string message;
  /// The identifier if is_about_name(), the file of a missing_include, or the constraint of an asm_output_constraint.
  std::string subject;
  /// A similar name that is in scope, which `message` offers.
  std::string suggestion;
  /// The option that controls a warning, without "-W".
  std::string option;
  /// Where it shows: for the body of a macro, the macro's use.
  Span span;
  /// Where its token is written: for the body of a macro, the definition. Invalid for a pasted token.
  Span spelled;
  std::vector<Edit> fix;
  std::vector<Note> notes;
  /// With Job::expects_host_names, an undefined macro that an `#if` around an error tests, or around its macro.
  std::string condition;
  /// It is not Clang's, but was made of an UnknownName.
  bool is_judged = false;
  /// If that name would have been assumed, had the settings allowed it: the flag that would define it.
  std::string host_flag;

  [[nodiscard]] bool is_failed_call() const { return kind == Kind::no_overload || kind == Kind::ambiguous_call; }
  [[nodiscard]] bool is_about_name() const { return kind == Kind::undeclared_name || is_failed_call(); }
  void serialize(auto& archive) {
    archive(kind, is_error, message, subject, suggestion, option, span, spelled, fix, notes, condition);
  }
};

/// A function at file scope, other than a kernel.
struct Declaration {
  db::Signature signature;
  bool is_definition = false;
  /// For a declaration that a macro makes, the macro's use.
  std::uint32_t file = kNone;
  std::uint32_t line = 0;
  std::string comment;
  /// Extension and feature macros that enclosing `#if`s demand. Alternatives are joined by '|'.
  Strings features;
  void serialize(auto& archive) { archive(signature, is_definition, file, line, comment, features); }
};

/// A function's body, with its braces.
struct Body {
  Span span;
  /// The offset in the main file that Clang had reached: for a body in a header, that of the `#include`.
  std::uint32_t read_at = 0;
  /// It is read once, and no directive in it has an effect outside it.
  bool is_self_contained = false;
  /// It has no diagnostic, and would have none if the errors before it were mended.
  bool is_clean = false;
  void serialize(auto& archive) { archive(span, read_at, is_self_contained, is_clean); }
};

/// Clang reports nothing after this many.
inline constexpr std::size_t kMostClangErrors = 1000;

struct Unit {
  std::vector<SourceFile> files;
  std::vector<Diagnostic> diagnostics;
  std::vector<UnknownName> unknown_names;
  std::vector<Declaration> declarations;
  std::vector<Node> nodes;
  Names names;
  /// For Detail::main_file and all_files, in order. There are none if leaving one out could change the others.
  std::vector<Body> bodies;
  /// The first is empty.
  Strings strings{""};

  [[nodiscard]] std::size_t count_errors() const {
    return std::ranges::count(diagnostics, true, &Diagnostic::is_error);
  }
  [[nodiscard]] bool has_read(const std::string& path) const {
    return std::ranges::find(files, path, &SourceFile::path) != files.end();
  }
};

struct FormatJob {
  SourceText source;
  /// The part to format.
  Span range;
  /// These apply where no `.clang-format` does.
  std::uint32_t indent = 2;
  bool use_tabs = false;
  void serialize(auto& archive) { archive(source, range, indent, use_tabs); }
};

}  // namespace clptx::lang::compiler
