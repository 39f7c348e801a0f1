#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Lex/DependencyDirectivesScanner.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Lex/PreprocessorOptions.h>

#include <map>

#include "languages/clang/worker/jobs.h"
#include "languages/clang/worker/locator.h"

namespace clptx::lang::compiler::worker {
namespace {

namespace scan = clang::dependency_directives_scan;

/// Lets the preprocessor step from one directive of a header to the next. Each header is scanned once for all jobs.
std::optional<llvm::ArrayRef<scan::Directive>> directives_of(clang::FileEntryRef file, clang::SourceManager& sources) {
  struct Scanned {
    std::size_t hash = 0;
    llvm::SmallVector<scan::Token, 0> tokens;
    llvm::SmallVector<scan::Directive, 0> directives;
  };
  static std::map<std::string, Scanned> headers;
  const auto buffer = sources.getMemoryBufferForFileOrNone(file);
  if (!buffer || sources.isMainFile(file.getFileEntry())) return std::nullopt;
  Scanned& header = headers[file.getName().str()];
  if (const std::size_t hash = llvm::hash_value(buffer->getBuffer()); hash != header.hash) {
    header = {.hash = hash};
    if (clang::scanSourceForDependencyDirectives(buffer->getBuffer(), header.tokens, header.directives))
      header.directives.clear();
  }
  return header.directives.empty() ? std::nullopt : std::optional(llvm::ArrayRef(header.directives));
}

class VisitRecorder : public clang::PPCallbacks {
 public:
  VisitRecorder(const clang::SourceManager& sources, Locator& locator, Preprocessed& result,
                std::vector<llvm::StringRef>& macros)
      : sources_(sources), locator_(locator), result_(result), macros_(macros) {}

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason, clang::SrcMgr::CharacteristicKind /*kind*/,
                        clang::FileID /*previous*/, clang::SourceLocation /*from*/) override {
    if (reason != LexedFileChangeReason::EnterFile) return;
    FileVisit visit{.file = locator_.file(sources_.getLocForStartOfFile(id))};
    if (visit.file == kNone) return;
    const auto [includer, offset] = sources_.getDecomposedExpansionLoc(sources_.getIncludeLoc(id));
    if (const auto parent = indices_.find(includer); parent != indices_.end()) visit.parent = parent->second;
    visit.offset = offset;
    indices_[id] = result_.visits.size();
    result_.visits.push_back(visit);
  }

  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation /*end*/) override {
    const auto index = indices_.find(sources_.getFileID(range.getBegin()));
    const Span span = locator_.exact(clang::CharSourceRange::getCharRange(range));
    if (index != indices_.end() && span.valid()) result_.visits[index->second].skipped.push_back(span);
  }

  bool FileNotFound(llvm::StringRef name) override {
    add_once(result_.missing_headers, name.str());
    return true;
  }

  void MacroExpands(const clang::Token& name, const clang::MacroDefinition& /*definition*/,
                    clang::SourceRange /*range*/, const clang::MacroArgs* /*arguments*/) override {
    macros_.push_back(name.getIdentifierInfo()->getName());
  }

 private:
  const clang::SourceManager& sources_;
  Locator& locator_;
  Preprocessed& result_;
  std::vector<llvm::StringRef>& macros_;
  std::map<clang::FileID, std::uint32_t> indices_;
};

/// Cuts the preprocessor's output into runs that hold whole asm statements and whole uses of macros, and keeps those
/// that have a statement which differs from its source.
class ExpansionRecorder {
 public:
  ExpansionRecorder(const clang::SourceManager& sources, Locator& locator, std::vector<Expansion>& expansions)
      : sources_(sources), locator_(locator), expansions_(expansions) {}

  /// `macros` were expanded on the way to this token.
  void add(const clang::Token& token, const std::vector<llvm::StringRef>& macros) {
    const clang::SourceLocation origin = sources_.getExpansionLoc(token.getLocation());
    if (token.is(clang::tok::eof) || (!is_in_statement_ && origin != origin_)) end_run();
    origin_ = origin;
    tokens_.push_back(token);
    macros_.insert(macros_.end(), macros.begin(), macros.end());
    const clang::IdentifierInfo* word = token.getIdentifierInfo();
    if (word != nullptr && (word->isStr("asm") || word->isStr("__asm__") || word->isStr("__asm"))) {
      has_asm_ = is_in_statement_ = true;
      depth_ = 0;
    } else if (is_in_statement_ && word == nullptr) {
      if (token.is(clang::tok::l_paren)) ++depth_;
      if (token.is(clang::tok::r_paren)) --depth_;
      is_in_statement_ = depth_ > 0 && token.isNot(clang::tok::semi);
    }
  }

 private:
  void end_run() {
    if (std::exchange(has_asm_, false) && (!macros_.empty() || has_directive())) {
      Expansion& expansion = expansions_.emplace_back();
      for (const clang::Token& token : tokens_) {
        const clang::SourceLocation at = token.getLocation();
        expansion.tokens.push_back({.text = {sources_.getCharacterData(at), token.getLength()},
                                    .shown = locator_.token(at),
                                    .spelled = locator_.spelled(at)});
      }
      for (const llvm::StringRef name : macros_) add_once(expansion.macros, name.str());
    }
    tokens_.clear();
    macros_.clear();
  }

  [[nodiscard]] bool has_directive() const {
    const auto [file, begin] = sources_.getDecomposedExpansionLoc(tokens_.front().getLocation());
    const auto [last_file, end] = sources_.getDecomposedExpansionLoc(tokens_.back().getLocation());
    return file != last_file || sources_.getBufferData(file).slice(begin, end).contains('#');
  }

  const clang::SourceManager& sources_;
  Locator& locator_;
  std::vector<Expansion>& expansions_;
  std::vector<clang::Token> tokens_;
  std::vector<llvm::StringRef> macros_;
  /// Of the last token: itself, or the outermost macro that gave it.
  clang::SourceLocation origin_;
  bool has_asm_ = false;
  bool is_in_statement_ = false;
  int depth_ = 0;
};

class PreprocessAction : public clang::PreprocessorFrontendAction {
 public:
  PreprocessAction(bool is_opencl, Preprocessed& result) : is_opencl_(is_opencl), result_(result) {}

 protected:
  void ExecuteAction() override {
    clang::Preprocessor& preprocessor = getCompilerInstance().getPreprocessor();
    clang::SourceManager& sources = preprocessor.getSourceManager();
    if (!is_opencl_) {
      preprocessor.getPreprocessorOpts().DependencyDirectivesForFile = [&sources](clang::FileEntryRef file) {
        return directives_of(file, sources);
      };
    }
    locator_.attach(sources, preprocessor.getLangOpts());
    preprocessor.addPPCallbacks(std::make_unique<VisitRecorder>(sources, locator_, result_, macros_));
    preprocessor.IgnorePragmas();
    preprocessor.EnterMainSourceFile();
    ExpansionRecorder recorder(sources, locator_, result_.expansions);
    clang::Token token{};
    while (token.isNot(clang::tok::eof)) {
      macros_.clear();
      preprocessor.Lex(token);
      if (!token.isAnnotation()) recorder.add(token, macros_);
    }
  }

 private:
  bool is_opencl_;
  Preprocessed& result_;
  Locator locator_{result_.files, false};
  std::vector<llvm::StringRef> macros_;
};

}  // namespace

Preprocessed run_preprocessor(const PreprocessJob& job) {
  Strings command;
  if (!job.is_opencl) {
    command = {"clang", "-cc1", "-E", "-w", "-undef", "-std=gnu++17", "-nostdsysteminc", "-nobuiltininc"};
    append(command, job.job.arguments);
    append(command, {"-x", "c++", job.job.source.path});
  }
  Preprocessed result;
  run_action(job.job, std::move(command), std::make_unique<PreprocessAction>(job.is_opencl, result));
  return result;
}

}  // namespace clptx::lang::compiler::worker
