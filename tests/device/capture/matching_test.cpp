#include "device/capture/matching.h"

#include "tests/helpers.h"

namespace clptx::capture {
namespace {

using testing::ElementsAre, testing::HasSubstr, testing::IsEmpty;

constexpr const char* kTwice = "real twice(real x) { return x + x; }\n";
constexpr const char* kScale = "#define GAIN 3\nkernel void scale(global real *x) {\n  x[0] *= GAIN;\n}\n";

class Matching : public testing::Test {
 protected:
  [[nodiscard]] MatchedBuilds match(const std::string& source, const std::string& options = "") const {
    return match_builds({{.working_folder = root / "bin", .options = options, .source = source}}, {root}, root);
  }

  /// A file shows as its names between brackets.
  [[nodiscard]] Strings pieces(const std::string& source, const std::string& options = "") const {
    Strings shown;
    const MatchedBuilds matched = match(source, options);
    for (const Piece& piece : matched.builds.at(0).source)
      shown.push_back(piece.files.empty() ? piece.text : "[" + join(piece.files, " ") + "]");
    return shown;
  }

  TemporaryFolder folder;
  fs::path root = fs::canonical(folder.path());
};

TEST_F(Matching, FindsFilesHoweverTheyWereSavedOrEmbedded) {
  const std::string plain = kScale;
  for (const std::string& saved :
       {plain, std::string(kByteOrderMark) + plain, replace_all(plain, "\n", "\r\n"), std::string(trim(plain)),
        "/* caf\xE9 */\n" + replace_all(plain, "  ", "\t// why\n"), "// For the host.\nR\"cl(\n" + plain + ")cl\"\n"}) {
    folder.write("k.anything", saved);
    EXPECT_THAT(pieces("#define real float\n#line 1 \"k\"\n" + plain),
                ElementsAre("#define real float", "[k.anything]"))
        << saved;
  }
}

TEST_F(Matching, TakesTheLongestFileAndNamesItsCopies) {
  folder.write("twice.cl", kTwice);
  folder.write("src/all.cl", std::string(kTwice) + kScale);
  folder.write("out/all.cl", std::string(kTwice) + kScale);
  folder.write(".hidden/all.cl", std::string(kTwice) + kScale);
  EXPECT_THAT(pieces(std::string(kTwice) + kScale + "int between;" + kTwice + "constant int defeat_cache_1f = 0;"),
              ElementsAre("[out/all.cl src/all.cl]", "int between;", "[twice.cl]"));
}

TEST_F(Matching, TakesOnlyWholeDeclarationsForAFile) {
  folder.write("statement.cl", "x[0] *= GAIN;");
  folder.write("words.txt", "kernel void scale");
  folder.write("twice.cl", kTwice);
  EXPECT_EQ(pieces(kScale).size(), 1);
  EXPECT_EQ(pieces(std::string("#if A\n") + kTwice + "#endif\n").size(), 1);
  EXPECT_EQ(pieces(std::string("#if A\nvoid f() {\n#else\nint f() {\n#endif\n}\n") + kTwice).back(), "[twice.cl]");
}

TEST_F(Matching, FollowsTheHostsOwnIncludes) {
  folder.write("kernels/k.cl", kScale);
  EXPECT_THAT(pieces("#include <absent.h>\n#include \"k.cl\"\n#include\n", "-I ../kernels"),
              ElementsAre("#include <absent.h>", "[kernels/k.cl]"));
}

TEST_F(Matching, StoresOptionsThatHoldInAnyCheckout) {
  const std::string options = fmt::format(
      R"(-I "{0}/a b" -I/usr/include -D PATH={0}/cl -DNEAR={0}2 -DC='a' -D "T=unsigned int" -DS=\"s\")", root.string());
  EXPECT_THAT(match(kScale, options).builds.at(0).options,
              ElementsAre("-Ia b", "-I/usr/include", "-DPATH=${folder}/cl", "-DNEAR=" + root.string() + "2", "-DC='a'",
                          "-DT=unsigned int", "-DS=\"s\"", "-Ibin"));
}

TEST_F(Matching, LeavesOutABuildWithInvalidOptions) {
  const MatchedBuilds matched = match(kScale, "-cl-std=CL9.9");
  EXPECT_THAT(matched.builds, IsEmpty());
  EXPECT_THAT(matched.omissions, ElementsAre(HasSubstr("CL9.9")));
}

TEST_F(Matching, NamesTheKernelsThatAreInNoFile) {
  folder.write("k.cl", kScale);
  const std::string more =
      "#define KERNEL kernel\nvoid helper(void) {}\n"
      "__kernel __attribute__((reqd_work_group_size(1, 1, 1))) void first(void) {}\n"
      "kernel void __attribute__((vec_type_hint(int))) second(void) {}";
  EXPECT_THAT(unmatched_kernels(match(kScale + more).builds.at(0)), ElementsAre("first", "second"));
}

}  // namespace
}  // namespace clptx::capture
