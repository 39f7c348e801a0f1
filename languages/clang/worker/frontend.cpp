#include "languages/clang/worker/jobs.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/Frontend/CompilerInstance.h>
#include <clang/Frontend/FrontendAction.h>
#include <clang/Frontend/MultiplexConsumer.h>
#include <clang/Lex/Preprocessor.h>
#include <clang/Tooling/Tooling.h>
#include <llvm/Support/VirtualFileSystem.h>

#include <cstdlib>
#include <map>

#include "languages/clang/worker/bodies.h"
#include "languages/clang/worker/declarations.h"
#include "languages/clang/worker/diagnostics.h"
#include "languages/clang/worker/extensions.h"
#include "languages/clang/worker/readers.h"
#include "languages/clang/worker/stand_ins.h"
#include "languages/clang/worker/unknown_conditions.h"
#include "support/dependencies.h"
#include "support/error.h"
#include "support/files.h"

extern "C" const char clptx_opencl_header_begin[], clptx_opencl_header_end[];
extern "C" const char clptx_opencl_base_header_begin[], clptx_opencl_base_header_end[];

namespace clptx::lang::compiler::worker {
namespace {

constexpr std::string_view kPreludeName = "/prelude.h";

bool reads_declarations(const Job& job) {
  return job.detail == Detail::declarations || job.detail == Detail::builtin_header;
}

bool lists_bodies(const Job& job) { return job.detail == Detail::main_file || job.detail == Detail::all_files; }

bool reads_names(const Job& job) { return job.detail == Detail::main_file || job.detail == Detail::all_names; }

/// Both lists are in order.
std::vector<Span> intersection(const std::vector<Span>& first, const std::vector<Span>& second) {
  std::vector<Span> both;
  for (auto a = first.begin(), b = second.begin(); a != first.end() && b != second.end(); ++(a->end < b->end ? a : b)) {
    const Span common{.file = a->file, .begin = std::max(a->begin, b->begin), .end = std::min(a->end, b->end)};
    if (common.begin < common.end) both.push_back(common);
  }
  return both;
}

/// Lists every file that the preprocessor enters, and the text that it leaves out each time.
class FileRecorder : public clang::PPCallbacks {
 public:
  FileRecorder(const clang::SourceManager& sources, Locator& locator, std::vector<SourceFile>& files)
      : sources_(sources), locator_(locator), files_(files) {}

  void LexedFileChanged(clang::FileID id, LexedFileChangeReason reason, clang::SrcMgr::CharacteristicKind /*kind*/,
                        clang::FileID /*previous*/, clang::SourceLocation /*from*/) override {
    if (reason == LexedFileChangeReason::EnterFile)
      inclusions_[id].file = locator_.file(sources_.getLocForStartOfFile(id));
  }

  void SourceRangeSkipped(clang::SourceRange range, clang::SourceLocation /*end*/) override {
    const Span span = locator_.exact(clang::CharSourceRange::getCharRange(range));
    if (span.valid()) inclusions_[sources_.getFileID(range.getBegin())].skipped.push_back(span);
  }

  void EndOfMainFile() override {
    std::vector<bool> seen(files_.size());
    for (const auto& [id, inclusion] : inclusions_) {
      if (inclusion.file == kNone) continue;
      std::vector<Span>& skipped = files_[inclusion.file].skipped;
      skipped = seen[inclusion.file] ? intersection(skipped, inclusion.skipped) : inclusion.skipped;
      seen[inclusion.file] = true;
    }
  }

 private:
  struct Inclusion {
    std::uint32_t file = kNone;
    std::vector<Span> skipped;
  };
  const clang::SourceManager& sources_;
  Locator& locator_;
  std::vector<SourceFile>& files_;
  std::map<clang::FileID, Inclusion> inclusions_;
};

/// Notes each path that Clang looks for. Refuses to open what could block for ever or has no end, and keeps the reason.
class GuardedFiles : public llvm::vfs::ProxyFileSystem {
 public:
  using ProxyFileSystem::ProxyFileSystem;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine& name) override {
    if (const std::string path = name.str(); !path.starts_with(kBuiltinFolder)) depend_on(tidy_path(path));
    return ProxyFileSystem::status(name);
  }

  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine& name) override {
    const std::string path = tidy_path(name.str());
    const auto found = status(path);
    if (!found) return found.getError();
    if (found->isOther() && path != "/dev/null") {
      refusal_ = fmt::format("it includes {}, which is not a regular file", path);
    } else if (found->getSize() > kMaxFileBytes) {
      refusal_ = fmt::format("it includes {}, which is larger than the limit of {} MiB", path, kMaxFileBytes >> 20);
    } else {
      return ProxyFileSystem::openFileForRead(path);
    }
    return std::make_error_code(std::errc::operation_not_permitted);
  }

  [[nodiscard]] const std::string& refusal() const { return refusal_; }

 private:
  std::string refusal_;
};

class UnitAction : public clang::ASTFrontendAction {
 public:
  UnitAction(const Job& job, Unit& unit, Locator& locator, StandIns& stand_ins)
      : job_(job), unit_(unit), locator_(locator), stand_ins_(stand_ins) {}

 protected:
  std::unique_ptr<clang::ASTConsumer> CreateASTConsumer(clang::CompilerInstance& compiler,
                                                        llvm::StringRef /*file*/) override {
    locator_.attach(compiler.getSourceManager(), compiler.getLangOpts());
    compiler.getPreprocessor().addPPCallbacks(
        std::make_unique<FileRecorder>(compiler.getSourceManager(), locator_, unit_.files));
    if (reads_declarations(job_)) features_ = watch_conditions(compiler.getPreprocessor());
    if (reads_names(job_)) read_names_ = watch_names(compiler.getPreprocessor(), locator_, job_.detail, unit_);
    if (job_.expects_host_names) skip_missing_headers(compiler.getPreprocessor(), locator_, unit_);
    std::vector<std::unique_ptr<clang::ASTConsumer>> consumers;
    consumers.push_back(stand_ins_.make_consumer());
    if (lists_bodies(job_)) consumers.push_back(make_body_reader(job_, compiler.getPreprocessor(), locator_, unit_));
    return std::make_unique<clang::MultiplexConsumer>(std::move(consumers));
  }

  void ExecuteAction() override {
    clang::CompilerInstance& compiler = getCompilerInstance();
    compiler.createSema(getTranslationUnitKind(), nullptr);
    // The roles of unknown names are worked out by the grammar of C.
    if (!reads_declarations(job_) && !compiler.getLangOpts().CPlusPlus) stand_ins_.attach(compiler.getSema());
    ASTFrontendAction::ExecuteAction();
  }

  void EndSourceFileAction() override {
    clang::ASTContext& context = getCompilerInstance().getASTContext();
    unit_.declarations = read_declarations(context, locator_, features_);
    if (!reads_declarations(job_)) read_syntax(context, locator_, job_.detail, unit_);
    if (read_names_) read_names_(context);
    if (lists_bodies(job_)) take_digests(context.getSourceManager());
  }

 private:
  void take_digests(const clang::SourceManager& sources) {
    for (auto file = sources.fileinfo_begin(); file != sources.fileinfo_end(); ++file) {
      const auto listed = std::ranges::find(unit_.files, tidy_path(file->first.getName().str()), &SourceFile::path);
      const auto text = file->second->getBufferDataIfLoaded();
      if (listed != unit_.files.end() && text) listed->digest = digest_of(*text);
    }
  }

  const Job& job_;
  Unit& unit_;
  Locator& locator_;
  StandIns& stand_ins_;
  RequiredFeatures features_;
  std::function<void(clang::ASTContext&)> read_names_;
};

llvm::StringRef embedded(const char* begin, const char* end) { return {begin, static_cast<std::size_t>(end - begin)}; }

llvm::StringRef base_header() { return embedded(clptx_opencl_base_header_begin, clptx_opencl_base_header_end); }

struct BlankedFile {
  std::string text;
  /// Of the text before its bodies were blanked.
  std::uint64_t digest = 0;
};
using BlankedFiles = std::map<std::string, BlankedFile>;

/// A file that has vanished is left for Clang to miss.
BlankedFiles blanked_files(const Job& job) {
  BlankedFiles files;
  for (const auto& [path, bodies] : job.skipped_bodies) {
    const auto unsaved = std::ranges::find(job.unsaved, path, &SourceText::path);
    const SourceText* given = unsaved == job.unsaved.end() ? nullptr : &*unsaved;
    if (path == job.source.path) given = &job.source;
    if (std::error_code missing; given == nullptr && !fs::is_regular_file(path, missing)) continue;
    BlankedFile& file = files[path];
    file.text = given != nullptr ? given->text : read_file(path);
    file.digest = digest_of(file.text);
    blank_bodies(file.text, bodies);
  }
  return files;
}

llvm::IntrusiveRefCntPtr<GuardedFiles> file_system(const Job& job, const BlankedFiles& blanked,
                                                   const std::string& extension_directives) {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  const auto add = [&](const std::string& path, llvm::StringRef text) {
    memory->addFile(path, 0, llvm::MemoryBuffer::getMemBuffer(text, path));
  };
  const std::string builtins(kBuiltinFolder);
  add(builtins + "/opencl-c-base.h", base_header());
  // The full header takes fifty times as long to parse as Clang's table of builtins, which serves in its place.
  add(builtins + "/opencl-c.h",
      job.detail == Detail::builtin_header ? embedded(clptx_opencl_header_begin, clptx_opencl_header_end) : "");
  const std::string prelude =
      "#pragma clang system_header\n#include \"opencl-c-base.h\"\n" + extension_directives +
      "#include \"opencl-c.h\"\n" + job.prelude +
      fmt::format("\n#ifdef {}\n#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n#endif\n", kEnableHalfMacro);
  memory->addFile(builtins + std::string(kPreludeName), 0, llvm::MemoryBuffer::getMemBufferCopy(prelude));
  // The first text for a path is the one that counts.
  for (const auto& [path, file] : blanked) add(path, file.text);
  add(job.source.path, job.source.text);
  for (const SourceText& file : job.unsaved) add(file.path, file.text);

  auto overlay = llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
  overlay->pushOverlay(memory);
  return llvm::makeIntrusiveRefCnt<GuardedFiles>(overlay);
}

Strings command_line(const Job& job) {
  const std::string builtins(kBuiltinFolder);
  Strings command{"clang", "-cc1", "-fsyntax-only", "-fno-caret-diagnostics",
                  // Clang carries on with its guess for a misspelt name, and a wrong guess causes false errors.
                  "-fno-spell-checking", "-fgnuc-version=4.2.1", "-nostdsysteminc", "-nobuiltininc", "-ferror-limit",
                  std::to_string(kMostClangErrors), "-Wno-pragma-once-outside-header", "-Wno-unknown-warning-option",
                  "-internal-isystem", builtins, "-include", builtins + std::string(kPreludeName)};
  if (job.detail != Detail::builtin_header) command.emplace_back("-fdeclare-opencl-builtins");
  if (job.detail == Detail::declarations || reads_names(job)) command.emplace_back("-fparse-all-comments");
  if (job.detail == Detail::declarations) command.emplace_back("-fretain-comments-from-system-headers");
  append(command, job.arguments);
  append(command, {"-x", "cl", job.source.path});
  return command;
}

}  // namespace

void run_action(const Job& job, Strings command, std::unique_ptr<clang::FrontendAction> action) {
  setenv("TMPDIR", "/dev/null", 1);
  std::string extension_directives;
  if (command.empty()) {
    command = command_line(job);
    extension_directives = resolve_extensions(command, base_header());
  }
  const auto guarded = file_system(job, {}, extension_directives);
  const auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions(), guarded);
  clang::tooling::ToolInvocation invocation(std::move(command), std::move(action), files.get());
  clang::IgnoringDiagConsumer ignored;
  invocation.setDiagnosticConsumer(&ignored);
  invocation.run();
  if (!guarded->refusal().empty()) throw Error("{}", guarded->refusal());
}

Unit run_frontend(const Job& job) {
  // `#pragma clang module build` would have Clang write a temporary file.
  setenv("TMPDIR", "/dev/null", 1);
  Unit unit;
  Locator locator(unit.files, job.detail == Detail::builtin_header);
  const auto stand_ins = llvm::makeIntrusiveRefCnt<StandIns>(locator, unit);
  DiagnosticCollector collector(job, locator, *stand_ins, unit);
  Strings command = command_line(job);
  const BlankedFiles blanked = blanked_files(job);
  const auto guarded = file_system(job, blanked, resolve_extensions(command, base_header()));
  const auto files = llvm::makeIntrusiveRefCnt<clang::FileManager>(clang::FileSystemOptions(), guarded);
  clang::tooling::ToolInvocation invocation(std::move(command),
                                            std::make_unique<UnitAction>(job, unit, locator, *stand_ins), files.get());
  invocation.setDiagnosticConsumer(&collector);
  invocation.run();
  if (!guarded->refusal().empty()) throw Error("{}", guarded->refusal());
  if (unit.files.empty()) {
    throw Error("Clang cannot start on {}: {}", job.source.path,
                unit.diagnostics.empty() ? "it gives no reason" : unit.diagnostics.front().message);
  }
  for (SourceFile& file : unit.files) {
    if (const auto blank = blanked.find(file.path); blank != blanked.end()) file.digest = blank->second.digest;
  }
  return unit;
}

}  // namespace clptx::lang::compiler::worker
