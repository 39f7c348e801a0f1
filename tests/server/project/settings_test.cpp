#include "server/project/settings.h"

#include "server/project/compile_commands.h"
#include "server/project/glob.h"
#include "tests/helpers.h"

namespace clptx::project {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

std::string flags_of(const Settings& settings) { return join(settings.flags.arguments(db::Version::cl12), " "); }

TEST(CompileFlags, KeepsWhatAffectsParsing) {
  Settings settings;
  EXPECT_THAT(settings.flags.add({"-D", "A=1", "-DB", "-UC", "-I", "inc", "-cl-std=CL2.0", "-target", "nvptx64", "-O3",
                                  "-x", "cl", "-cl-nv-verbose", "-Wall", "-Xclang", "-cl-ext=-cl_khr_fp16"},
                                 "/project"),
              IsEmpty());
  EXPECT_EQ(flags_of(settings),
            "-triple nvptx64 -std=cl2.0 -cl-ext=+all -fgnu-keywords -DA=1 -DB -UC -I /project/inc -Wall "
            "-cl-ext=-cl_khr_fp16");
}

TEST(CompileFlags, KeepsASwitchThatClangKnowsByAnotherName) {
  lang::CompileFlags flags;
  EXPECT_THAT(flags.add({"-cl-uniform-work-group-size", "-g", "-O", "-finclude-default-header"}, "/"), IsEmpty());
  EXPECT_TRUE(flags.has("-cl-uniform-work-group-size"));
}

TEST(CompileFlags, DropsWhatCouldRunLoadOrWrite) {
  for (const Strings& flags : std::vector<Strings>{{"-Xclang", "-load", "-Xclang", "evil.so"},
                                                   {"-fplugin=evil.so"},
                                                   {"-fpass-plugin=evil.so"},
                                                   {"-o", "evil"},
                                                   {"-MD", "-MF", "evil"},
                                                   {"-Wp,-MD,evil"},
                                                   {"-Xclang", "-dependency-file", "-Xclang", "evil"},
                                                   {"--serialize-diagnostics", "evil"},
                                                   {"-ftime-trace=evil"},
                                                   {"-fmodules", "-fmodules-cache-path=evil"},
                                                   {"-include-pch", "evil"},
                                                   {"-ivfsoverlay", "evil"},
                                                   {"--config=evil"},
                                                   {"-Bevil"},
                                                   {"@evil"}}) {
    Settings settings;
    EXPECT_THAT(settings.flags.add(flags, "/"), Not(IsEmpty())) << flags.front();
    EXPECT_EQ(flags_of(settings), flags_of({})) << flags.front();
  }
}

TEST(CompileFlags, ReadsEachSpellingAsClangDoes) {
  for (const auto& [written, meant] : std::vector<std::pair<std::string, std::string>>{
           {"--include-directory=a --include-directory b --include-directory-after=c", "-Ia -Ib -idirafter c"},
           {"-Xclang -include -Xclang x.h --include=y.h --include z.h", "-include x.h -include y.h -include z.h"},
           {"-Xclang -include-pch -Xclang x.pch -isystem-after a -I-", ""},
           {"--define-macro=A=1 --undefine-macro B -Wp,-DC,-UD -Xpreprocessor -DE", "-DA=1 -UB -DC -UD -DE"},
           {"-Xlinker -Ia -MT -DB -o -Uc -Xarch_host -DHOST -Xarch_device -DGPU", "-DGPU"},
           {"--std=cl2.0 --no-warnings -Xclang -triple -Xclang nvptx64", "-cl-std=CL2.0 -w -target nvptx64"}}) {
    Settings given;
    Settings expected;
    given.flags.add(split(written), "/project");
    EXPECT_THAT(expected.flags.add(split(meant), "/project"), IsEmpty());
    EXPECT_EQ(flags_of(given), flags_of(expected)) << written;
  }
}

TEST(CompileCommands, ReadsResponseFilesWithinResponseFiles) {
  const ScratchFolder folder;
  folder.write("compile_commands.json",
               R"([{"directory": ".", "file": "k.cl", "command": "cc @a.rsp -DD @none k.cl"}])");
  folder.write("a.rsp", "-DA='x y'\r\n@sub/b.rsp -DC");
  folder.write("sub/b.rsp", "-DB");
  const auto read = [&] { return flags_of(SettingsLoader({}).for_file(folder.path() / "k.cl")); };
  EXPECT_THAT(read(), testing::EndsWith(" -DA=x y -DB -DC -DD"));
  folder.write("sub/b.rsp", "@a.rsp");
  EXPECT_THAT(error_of(read), HasSubstr(".rsp includes itself"));
}

TEST(CompileCommands, AMistakeNamesItsEntry) {
  const ScratchFolder folder;
  folder.write("compile_commands.json", R"([{"directory": ".", "file": "a.cl", "command": "cc"},
                                            {"directory": ".", "file": "b.cl", "arguments": ["cc", 1]}])");
  EXPECT_THAT(error_of([&] { SettingsLoader({}).for_file(folder.path() / "a.cl"); }),
              HasSubstr("entry 2, for b.cl: type must be string"));
}

TEST(CompileFlags, NamesAMistake) {
  EXPECT_THAT(error_of([] { lang::CompileFlags().add({"-I"}, "/"); }), HasSubstr("-I needs a value"));
  EXPECT_THAT(error_of([] { lang::CompileFlags().add({"-cl-std=CL9"}, "/"); }), HasSubstr("'CL9'"));
}

TEST(CommandLine, SplitsAsAShellDoes) {
  EXPECT_THAT(split_command_line(R"(cc  -DA="x y" '-DB="z"' -DC=\"q\" "a\b" '')"),
              ElementsAre("cc", "-DA=x y", R"(-DB="z")", R"(-DC="q")", R"(a\b)", ""));
}

TEST(Glob, MatchesAsGitDoes) {
  for (const auto& [pattern, path, expected] :
       std::vector<std::tuple<std::string, std::string, bool>>{{"*.cl", "a/b/k.cl", true},
                                                               {"*.cl", "k.clh", false},
                                                               {"vendor", "a/vendor/k.cl", true},
                                                               {"vendor/", "vendor/b/k.cl", true},
                                                               {"vendor", "vendored/k.cl", false},
                                                               {"/vendor", "a/vendor/k.cl", false},
                                                               {"./k.cl", "a/k.cl", false},
                                                               {"./k.cl", "k.cl", true},
                                                               {"a/*.cl", "a/b/k.cl", false},
                                                               {"a/**/*.cl", "a/k.cl", true},
                                                               {"a/**/*.cl", "a/b/c/k.cl", true},
                                                               {"a/**", "b/a/k.cl", false},
                                                               {"m[0-9]?.cl", "m1x.cl", true},
                                                               {"my #1/*.cl", "my #1/k.cl", true}}) {
    EXPECT_EQ(Glob(pattern).matches(path), expected) << pattern << " on " << path;
  }
}

TEST(ProjectFile, AMistakeNamesItsLineAndKey) {
  const ScratchFolder folder;
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"\nflgas = []", ":2: 'flgas': no such key; did you mean 'flags'?"},
           {"time_limit = 1", "did you mean 'time-limit'?"},
           {"excludes = []", "did you mean 'exclude'?"},
           {"zzz = 1\naaa = 1", ":1: 'zzz': no such key; the keys are flags,"},
           {"new-key = 1\nversion = 2", ":2: 'version': this clptx reads version 1"},
           {"version = 'CL2.0'", "goes in 'std'"},
           {"std = 'CL4'", ":1: 'std': unknown language version"},
           {"flags = [\n'-DA',\n3]", ":3: 'flags': expected a string"},
           {"flags = ['-fplugin=x.so']", "'-fplugin=x.so' is not a flag that affects parsing"},
           {"target = 'sm_90'", "goes in 'arch'"},
           {"target = 'nvtpx64'", "'target': expected a target triple"},
           {"arch = 'sm_91'", "no target is named 'sm_91'"},
           {"extensions = ['fp16']", "'fp16' is not an extension"},
           {"extensions = ['']", "'' is not an extension"},
           {"language = 'c'", R"(expected one of "opencl", "ptx", "cuda")"},
           {"time-limit = 0", "number of seconds"},
           {"time-limit = nan", "number of seconds"},
           {"ignore = [\n'builtin-varaint']",
            ":2: 'ignore': no rule is named 'builtin-varaint'; did you mean 'builtin-variant'?"},
           {"select = ['q']", "'clptx rule' lists them"},
           {"ignore = ['analysis-failed']", "always an error"},
           {"[severity]\ncompile-warning = 'fatal'", R"(:2: 'compile-warning': expected one of "hint")"},
           {"[severity]\ncompile-warnings = 'hint'", "did you mean 'compile-warning'?"},
           {"preamble-files = ['none.h']", "no regular file 'none.h'"},
           {"databases = ['/dev/zero']", "no regular file '/dev/zero'"},
           {"exclude = ['*.{cl,h}']", "braces"},
           {"exclude = ['!a']", "negated"},
           {"exclude = ['../a']", "cannot leave"},
           {"[override]\npaths = ['a']", "[[override]]"},
           {"\n[[override]]\nstd = '2.0'", ":2: 'override': it needs 'paths'"},
           {"[[override]]\npath = ['a']", ":2: 'path': no such key; did you mean 'paths'?"},
           {"[[override]]\npaths = ['a']\nexclude = []", ":3: 'exclude': it belongs at the top"},
           {"\n\nstd = CL2.0", ":3: "},
           {std::string("\xFF\xFE"
                        "a\0=\0",
                        6),
            "UTF-16"},
           {join(Strings(50'000, "a"), ".") + " = 1", "limit"},
           {join(Strings(10'000, "a"), ".") + " = 1", "no such key"},
           {"a = " + std::string(100'000, '['), ":1: "}}) {
    const fs::path file = folder.write("clptx.toml", text);
    const std::string error = error_of([&] { SettingsLoader({}).for_file(folder.path() / "k.cl"); });
    EXPECT_THAT(error, testing::StartsWith(file));
    EXPECT_THAT(error, HasSubstr(message));
  }
}

TEST(ProjectFile, ReadsTheSameHoweverItWasSaved) {
  const ScratchFolder folder;
  const std::string plain = "# caf\xC3\xA9\nstd = '2.0'\n[[override]]\npaths = 'k.cl'\nflags = '-DA -DB'\n";
  for (const std::string& text :
       {plain, replace_all(plain, "\n", "\r\n"), std::string(kByteOrderMark) + plain,
        replace_all(plain, "\xC3\xA9", "\xE9"), replace_all(plain, " = ", "\t=\t"), std::string(trim(plain))}) {
    const fs::path file = folder.write("clptx.toml", text);
    EXPECT_EQ(flags_of(SettingsLoader({}).for_file(file.parent_path() / "k.cl")),
              "-triple spir64 -std=cl2.0 -cl-ext=+all -fgnu-keywords -DA -DB");
  }
}

TEST(SettingsLoader, LaysEachSourceOverTheLast) {
  const ScratchFolder folder;
  const fs::path flags = folder.write("compile_flags.txt", "-DFROM_FLAGS\r\n-cl-std=CL1.1\r\n-std=c++17\r\n");
  const fs::path project = folder.write("clptx.toml", R"(
    flags = ["-DFROM_TOP"]
    arch = "sm_80"
    ignore = ["compile-warning", "builtin-variant"]
    [[override]]
    paths = ["new"]
    std = 3.0
    flags = ["-DFROM_OVERRIDE"]
    arch = "compute_90"
    time-limit = 0.5
    severity.compile-warning = "error"
  )");
  const Settings old = SettingsLoader({}).for_file(folder.path() / "k.cl");
  EXPECT_EQ(old.flags.version(), db::Version::cl11);
  EXPECT_EQ(old.arch, "sm_80");
  EXPECT_FALSE(old.rules.allows("compile-warning"));
  EXPECT_THAT(old.inputs, ElementsAre(flags, project));

  const Settings fresh = SettingsLoader({.compiler_flags = {"-DLAST"}}).for_file(folder.path() / "new/k.cl");
  EXPECT_THAT(flags_of(fresh), HasSubstr("-DFROM_FLAGS -DFROM_TOP -DFROM_OVERRIDE -DLAST"));
  EXPECT_EQ(fresh.flags.version(), db::Version::cl30);
  EXPECT_EQ(fresh.arch, "sm_90");
  EXPECT_EQ(fresh.time_limit.count(), 500);
  EXPECT_TRUE(fresh.rules.allows("compile-warning"));
  EXPECT_FALSE(fresh.rules.allows("builtin-variant"));

  const Settings given =
      SettingsLoader({.arch = "sm_75", .select = {"builtin-variant"}}).for_file(folder.path() / "new/k.cl");
  EXPECT_EQ(given.arch, "sm_75");
  EXPECT_TRUE(given.rules.allows("builtin-variant"));
  EXPECT_FALSE(given.rules.allows("compile-warning"));
}

TEST(SettingsLoader, ReadsAChangedFileAgain) {
  const ScratchFolder folder;
  SettingsLoader loader({});
  for (const auto& [text, excluded] : {std::pair("exclude = ['*.cl']", true), std::pair("", false)}) {
    const fs::path file = folder.write("clptx.toml", text);
    EXPECT_EQ(loader.for_file(file.parent_path() / "k.cl").excluded, excluded);
  }
}

TEST(CompileCommands, GivesEachListedFileItsFlags) {
  const ScratchFolder folder;
  const fs::path commands = folder.write("build/compile_commands.json", R"([
    {"directory": ".", "file": "../a.cl", "command": "clang -DA=\"1 + 1\" -Iinc -c ../a.cl -o a.o"},
    {"directory": "..", "file": "b.cu", "arguments": ["nvcc", "-gencode", "arch=compute_75,code=sm_75",
     "--generate-code=arch=compute_86,code=[compute_86,sm_86]", "-DNAME=sm_90"]}])");
  SettingsLoader loader({});
  EXPECT_THAT(flags_of(loader.for_file(folder.path() / "a.cl")),
              HasSubstr("-DA=1 + 1 -I " + commands.parent_path().string()));
  EXPECT_EQ(loader.for_file(folder.path() / "b.cu").arch, "sm_75");
  EXPECT_EQ(loader.for_file(folder.path() / "b.cu", "sm_86").arch, "sm_86");
  EXPECT_EQ(flags_of(loader.for_file(folder.path() / "c.cl")), flags_of({}));

  for (const char* text : {"[{", "{}", "[1]", R"([{"directory": "."}])"}) {
    write_file(commands, text);
    EXPECT_THAT(error_of([&] { SettingsLoader({}).for_file(folder.path() / "a.cl"); }), HasSubstr(commands)) << text;
  }
}

TEST(ProjectFile, ReadsLatin1AndUtf8LinesAlike) {
  const ScratchFolder folder;
  std::ignore = folder.write("clptx.toml", "exclude = [\n'caf\xE9.cl',\n'th\xC3\xA9.cl']\n");
  SettingsLoader loader({});
  EXPECT_TRUE(loader.for_file(folder.path() / "café.cl").excluded);
  EXPECT_TRUE(loader.for_file(folder.path() / "thé.cl").excluded);
  EXPECT_FALSE(loader.for_file(folder.path() / "cafe.cl").excluded);
}

TEST(LanguageChoice, GoesByNameAndThenByWords) {
  const std::string opencl = "opencl";
  const std::string ptx = "ptx";
  const std::string host = "cuda";
  for (const auto& [name, text, expected] : std::vector<std::tuple<std::string, std::string, std::string>>{
           {"k.CL", "template <class T> T f();", opencl},
           {"k.ptx", "", ptx},
           {"k.cuh", "kernel void k();", host},
           {"k.h", "", opencl},
           {"k.h", "static inline float4 twice(float4 x) { return 2 * x; }", opencl},
           {"k.h", "// A __device__ template <T>\n#define NAME \"__host__ x\"", opencl},
           {"k.h", "#include <mine/common.h>\nfloat f(float x);", opencl},
           {"k.h", "uint f(void) { asm(\"trap;\"); }", opencl},
           {"k.h", "static __device__ uint f();", host},
           {"k.h", "#include <stdint.h>\n", host},
           {"k.h", "namespace cuda { void f(int __global, int kernel); }", host},
           {"k.h", "static inline void f(void) { asm(\"trap;\"); }", host},
           {"k.h", "void f(__global int *p) { asm(\"trap;\"); }", opencl},
           {"k.h", "#ifdef __CUDACC__\n#define G\n#else\n#define G __global\n#endif", opencl},
           {"k.h", "#ifndef __OPENCL_VERSION__\n#include <stdint.h>\n#endif", opencl},
           {"k.c", "#include <CL/cl.h>\nconst char *s = \"kernel void k() {}\";", host},
           {"<stdin>", "// By nvcc\n.version 8.0\n.target sm_90", ptx}}) {
    EXPECT_EQ(language_of(name, text).name, expected) << name << ": " << text;
  }
}

}  // namespace
}  // namespace clptx::project
