#include "languages/clang/worker/diagnostics.h"

#include <clang/Basic/AllDiagnostics.h>
#include <clang/Basic/SourceManager.h>
#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Regex.h>

#include <clang/Lex/Preprocessor.h>
#include "languages/clang/worker/spelling.h"
#include "languages/clang/worker/stand_ins.h"
#include "languages/clang/worker/unknown_conditions.h"

namespace clptx::lang::compiler::worker {
namespace {

Diagnostic::Kind kind_of(unsigned id) {
  namespace diag = clang::diag;
  using enum Diagnostic::Kind;
  static const std::map<unsigned, Diagnostic::Kind> kinds{
      {diag::err_undeclared_var_use, undeclared_name},
      {diag::err_unknown_typename, undeclared_name},
      {diag::err_ovl_no_viable_function_in_call, no_overload},
      {diag::err_ovl_ambiguous_call, ambiguous_call},
      {diag::err_typecheck_call_not_function, not_a_function},
      {diag::err_opencl_half_declaration, needs_half},
      {diag::err_opencl_half_load_store, needs_half},
      {diag::err_opencl_cast_to_half, needs_half},
      {diag::err_opencl_invalid_param, needs_half},
      {diag::err_half_const_requires_fp16, needs_half},
      {diag::err_pp_file_not_found, missing_include},
      {diag::err_opencl_scalar_type_rank_greater_than_vector_type, scalar_outranks_vector},
      {diag::warn_unknown_attribute_ignored, unknown_attribute},
      {diag::warn_pragma_unknown_extension, unknown_extension},
      {diag::warn_pragma_unsupported_extension, unsupported_extension},
      {diag::err_asm_invalid_operand_number, asm_operand_number},
      {diag::err_asm_invalid_output_constraint, asm_output_constraint},
      {diag::err_asm_unknown_register_name, asm_register}};
  return kinds.contains(id) ? kinds.at(id) : other;
}

std::string replace_matches(const llvm::Regex& pattern, llvm::StringRef replacement, std::string text) {
  while (pattern.match(text)) text = pattern.sub(replacement, text);
  return text;
}

std::string message_of(const clang::Diagnostic& info) {
  static const llvm::Regex unsigned_vector(R"(unsigned (char|short|int|long)( __attribute__\(\(ext_vector))");
  static const llvm::Regex vector(R"( __attribute__\(\(ext_vector_type\(([0-9]+)\)\)\))");
  static const llvm::Regex vector_note(R"( \(vector of [0-9]+ '[^']*' values\))");
  // Every local variable is __private. The word matters only for what a pointer points to.
  static const llvm::Regex private_value(R"(('|'const )__private ([A-Za-z0-9_ ]+'))");
  llvm::SmallString<256> formatted;
  info.FormatDiagnostic(formatted);
  std::string text = replace_matches(unsigned_vector, R"(u\1\2)", formatted.str().str());
  text = replace_matches(vector_note, "", replace_matches(vector, R"(\1)", text));
  return replace_all(replace_matches(private_value, R"(\1\2)", text), "*__private'", "*'");
}

/// Without the quotes that Clang puts around a name.
std::string first_argument(const clang::Diagnostic& info) {
  if (info.getArgKind(0) == clang::DiagnosticsEngine::ak_std_string) return info.getArgStdStr(0);
  constexpr llvm::StringRef kFormat = "%0";
  llvm::SmallString<64> text;
  info.FormatDiagnostic(kFormat.begin(), kFormat.end(), text);
  return text.str().trim('\'').str();
}

std::string likely_member(const clang::Diagnostic& info) {
  if (info.getID() != clang::diag::err_no_member || info.getArgKind(1) != clang::DiagnosticsEngine::ak_declcontext)
    return "";
  // NOLINTNEXTLINE(performance-no-int-to-ptr): this is how Clang hands over a diagnostic's arguments.
  return nearest_member(*reinterpret_cast<const clang::DeclContext*>(info.getRawArg(1)), first_argument(info));
}

/// The tag of a type in the diagnostic that has no definition, or that such a type points to.
std::string undefined_tag(const clang::Diagnostic& info) {
  for (const clang::QualType& type : type_arguments(info)) {
    const clang::TagDecl* tag = type->getPointeeOrArrayElementType()->getAsTagDecl();
    if (tag != nullptr && tag->getDefinition() == nullptr) return tag->getName().str();
  }
  return "";
}

bool is_in_prelude(const clang::Diagnostic& info) {
  if (!info.hasSourceManager() || info.getLocation().isInvalid()) return false;
  const clang::SourceManager& sources = info.getSourceManager();
  return sources.getFilename(sources.getFileLoc(info.getLocation())).ends_with("<clptx>/prelude.h");
}

/// Clang counts a vector's components up to `.sf`. An extension with 32 of them goes on to `.sv`, and says so by a
/// macro.
bool is_wide_component(const clang::Diagnostic& info, const clang::Preprocessor* preprocessor) {
  if (info.getID() != clang::diag::err_ext_vector_component_name_illegal || preprocessor == nullptr) return false;
  const std::string letter = lower_case(first_argument(info));
  const clang::IdentifierTable& names = preprocessor->getIdentifierTable();
  const auto macro = names.find("__clptx_32_components");
  return letter >= "g" && letter <= "v" && macro != names.end() && macro->second->hasMacroDefinition();
}

}  // namespace

void DiagnosticCollector::HandleDiagnostic(clang::DiagnosticsEngine::Level level, const clang::Diagnostic& info) {
  if (level == clang::DiagnosticsEngine::Note) {
    const Span span = kept_last_ ? locator_.token(info.getLocation()) : Span{};
    if (!span.valid()) return;
    std::vector<Note>& notes = unit_.diagnostics.back().notes;
    const Note note{.span = span, .message = message_of(info)};
    // Clang declares a builtin's overloads where it is used, and has the same note on each.
    if (notes.empty() || notes.back().span != span || notes.back().message != note.message) notes.push_back(note);
    return;
  }
  kept_last_ = level >= clang::DiagnosticsEngine::Warning && !is_in_prelude(info) &&
               !is_wide_component(info, preprocessor_) && !stand_ins_.withholds(info) && !record_unknown_name(info);
  // Clang would count it towards the limit at which it stops.
  if (!kept_last_ && level == clang::DiagnosticsEngine::Error && preprocessor_ != nullptr)
    preprocessor_->getDiagnostics().setErrorLimit(kMostClangErrors + ++withheld_errors_);
  if (!kept_last_) return;

  Diagnostic diagnostic{.kind = kind_of(info.getID()),
                        .is_error = level >= clang::DiagnosticsEngine::Error,
                        .message = message_of(info),
                        .option = clang::DiagnosticIDs::getWarningOptionForDiag(info.getID()).str(),
                        .spelled = locator_.spelled(info.getLocation()),
                        .fix = fix(info)};
  diagnostic.span = main_span(info, diagnostic.is_about_name());
  if (diagnostic.is_about_name() || diagnostic.kind == Diagnostic::Kind::missing_include ||
      diagnostic.kind == Diagnostic::Kind::asm_output_constraint)
    diagnostic.subject = first_argument(info);
  if (std::string tag = diagnostic.kind == Diagnostic::Kind::other ? undefined_tag(info) : ""; !tag.empty()) {
    diagnostic.kind = Diagnostic::Kind::undefined_tag;
    diagnostic.subject = std::move(tag);
  }
  if (diagnostic.is_error) diagnostic.condition = condition_around(info.getLocation());
  if (diagnostic.fix.empty()) diagnostic.suggestion = likely_member(info);
  if (!diagnostic.suggestion.empty()) {
    diagnostic.message += "; did you mean '" + diagnostic.suggestion + "'?";
    if (diagnostic.spelled.valid()) diagnostic.fix = {{.span = diagnostic.spelled, .text = diagnostic.suggestion}};
  }
  if (!diagnostic.option.empty()) diagnostic.message += " (-W" + diagnostic.option + ")";
  unit_.diagnostics.push_back(std::move(diagnostic));
}

std::string DiagnosticCollector::condition_around(clang::SourceLocation location) {
  if (!job_.expects_host_names || preprocessor_ == nullptr || conditions_left_ == 0) return "";
  --conditions_left_;
  const clang::SourceManager& sources = preprocessor_->getSourceManager();
  for (clang::SourceLocation at = location; at.isValid(); at = sources.getImmediateMacroCallerLoc(at)) {
    const bool is_written = locator_.spelled(at).valid();
    if (std::string name = is_written ? undefined_macro_at(*preprocessor_, unit_, sources.getSpellingLoc(at)) : "";
        !name.empty() || at.isFileID())
      return name;
  }
  return "";
}

/// Some errors come of a name for which no stand-in can be offered.
bool DiagnosticCollector::record_unknown_name(const clang::Diagnostic& info) {
  namespace diag = clang::diag;
  constexpr std::array<unsigned, 6> kOfConditions{diag::err_pp_hash_error,       diag::err_pp_expr_bad_token_lparen,
                                                  diag::err_pp_division_by_zero, diag::err_pp_remainder_by_zero,
                                                  diag::err_pp_expects_filename, diag::err_pp_expr_bad_token_binop};
  constexpr std::array<unsigned, 2> kOfMembers{diag::err_no_member, diag::err_ext_vector_component_name_illegal};
  const bool is_member = contains(kOfMembers, info.getID());
  if (!job_.expects_host_names || preprocessor_ == nullptr || (!is_member && !contains(kOfConditions, info.getID())))
    return false;
  clang::SourceLocation at = info.getLocation();
  // The error about a swizzle is at its dot.
  if (info.getID() == diag::err_ext_vector_component_name_illegal && info.getNumRanges() > 0)
    at = info.getRange(0).getBegin();
  const clang::SourceManager& sources = info.getSourceManager();
  llvm::SmallString<32> buffer;
  std::string name = is_member ? preprocessor_->getSpelling(sources.getSpellingLoc(at), buffer).str()
                               : undefined_macro_at(*preprocessor_, unit_, at);
  if (name.empty() || !locator_.token(at).valid()) return false;
  unit_.unknown_names.push_back({.name = std::move(name),
                                 .role = is_member ? UnknownName::Role::member : UnknownName::Role::condition,
                                 .span = locator_.token(at),
                                 .spelled = locator_.spelled(at),
                                 .suggestion = likely_member(info),
                                 .message = message_of(info),
                                 .condition = is_member ? condition_around(at) : ""});
  return true;
}

Span DiagnosticCollector::main_span(const clang::Diagnostic& info, bool is_about_name) {
  const Span token = locator_.token(info.getLocation());
  if (!token.valid()) return {.file = 0};
  if (is_about_name) return token;
  for (const clang::CharSourceRange& range : info.getRanges()) {
    if (const Span span = locator_.exact(range); span.covers(token)) return span;
  }
  return token;
}

std::vector<Edit> DiagnosticCollector::fix(const clang::Diagnostic& info) {
  std::vector<Edit> edits;
  for (const clang::FixItHint& hint : info.getFixItHints()) {
    const Span span = locator_.exact(hint.RemoveRange);
    if (!span.valid() || hint.InsertFromRange.isValid()) return {};
    edits.push_back({.span = span, .text = hint.CodeToInsert});
  }
  return edits;
}

}  // namespace clptx::lang::compiler::worker
