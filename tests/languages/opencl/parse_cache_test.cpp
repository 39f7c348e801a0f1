#include "languages/opencl/analysis/parse_cache.h"

#include <random>

#include "languages/opencl/analysis/shared_headers.h"
#include "languages/opencl/document.h"
#include "server/project/settings.h"
#include "tests/helpers.h"

namespace clptx::lang::opencl {
namespace {

constexpr std::string_view kEditedHeader = R"(#define GAIN(x) ((x) * gain_table[0])
constant float gain_table[2] = {1.5f, 2.5f};
float from_header(float x) { float y = GAIN(x); return y + 1; }
void defines_inside(void) {
#define LATE 3
}
)";

constexpr std::string_view kEditedKernel = R"(// A comment.
#include "lib.h"
typedef struct { float4 at; int id; } Item;
constant int limit = 7;
#define TWICE(v) ({ float t = (v); t + t + limit; })
float later(float x);

float first(Item item) {
  const float4 v = item.at;  /* keep */
#if LATE > 5
  return unknown;
#else
  return TWICE(v.x) + later(from_header(v.y));
#endif
}

int truth(float4 v) { return any(isnan(v) == 1); }

float later(float x) {
  for (int i = 0; i < limit; ++i) { x += GAIN(x) * 0.5; }
  if (x > 1) goto out;
  x = TWICE(x);
out:
  return x;
}

kernel void store(global half *p, float3 v) { vstorea_half3(v, get_global_id(0), p); }

kernel void load(global half *p, global int *q) { q[0] = convert_int_rtn(vload_half3(1, p).x) + amd_bfm(1u, 2u); }
)";

/// Everything that an analysis holds, with no index whose order may differ.
std::string spelled_out(const Analysis& analysis) {
  const Unit& unit = program_of(analysis)->unit;
  const auto at = [&](const Span& span) {
    return span.valid()
               ? fmt::format("{}:{}-{}", fs::path(unit.files[span.file].path).filename().string(), span.begin, span.end)
               : "-";
  };
  Strings lines{fmt::format("version {}", static_cast<int>(program_of(analysis)->version))};
  for (const Finding& finding : analysis.findings)
    lines.push_back(fmt::format("{} {} {} {}", finding.rule, at(finding.span), finding.message, finding.fixes.size()));
  for (const compiler::Node& node : unit.nodes) {
    lines.push_back(fmt::format("node {} {} {} {} {} {} {} {} {} {} {} {}", static_cast<int>(node.kind), node.parent,
                                node.size, unit.strings[node.type], unit.strings[node.text], node.variable,
                                at(node.span), at(node.token), at(node.spelled), node.value, node.is_builtin,
                                node.may_contract));
    lines.back() += fmt::format(" {} {} {}", static_cast<int>(node.role), node.target, node.is_integer_helper);
  }
  Strings names;
  for (const compiler::Entity& entity : unit.names.entities)
    names.push_back(
        fmt::format("entity {} {} {} {}", entity.declaration, at(entity.span), at(entity.scope), entity.comment));
  for (const compiler::Occurrence& one : unit.names.occurrences)
    names.push_back(fmt::format("use {} {} {} {}", at(one.span), one.site, at(unit.names.entities[one.entity].span),
                                static_cast<int>(one.role)));
  for (const Span& span : unit.names.inactive) names.push_back("inactive " + at(span));
  for (const Span& span : unit.files.front().skipped) names.push_back("skipped " + at(span));
  std::ranges::sort(names);
  return join(lines, "\n") + "\n" + join(names, "\n");
}

std::string checked(const ParseRequest& request, ParseCache* cache = nullptr) {
  return spelled_out(check(*language().open(request.path, request.text), request, cache));
}

class ParseCacheTest : public testing::Test {
 protected:
  ParseCacheTest() {
    std::ignore = folder.write("lib.h", kEditedHeader);
    check_against_fresh();
  }

  /// Returns how many bodies were reused.
  std::size_t check_against_fresh() {
    request.text = share_text(text);
    EXPECT_EQ(checked(request, &cache), checked(request)) << text;
    return cache.reused();
  }

  std::size_t change(std::string_view from, std::string_view to) {
    text.replace(text.find(from), from.size(), to);
    return check_against_fresh();
  }

  ScratchFolder folder;
  std::string text{kEditedKernel};
  ParseCache cache;
  ParseRequest request{.path = folder.path() / "kernel.cl",
                       .configuration = {.database = project::builtin_database()},
                       .detail = compiler::Detail::main_file};
};

TEST_F(ParseCacheTest, ReusesWhatAnEditCannotChange) {
  EXPECT_EQ(change("A comment", "Another\n// comment"), 6);
  EXPECT_EQ(change("== 1", "== nothing"), 5);
  EXPECT_EQ(change("== nothing", "== -1"), 5);
  EXPECT_EQ(change("int truth", "long truth"), 2);
  EXPECT_EQ(change("limit = 7", "limit = 8"), 1);
  EXPECT_EQ(change("  if (x > 1)", "#undef LATE\n  if (x > 1)"), 3);
}

TEST_F(ParseCacheTest, NoticesAChangedHeaderOrFlag) {
  std::ignore = folder.write("lib.h", replace_all(kEditedHeader, "LATE 3", "LATE 9"));
  EXPECT_EQ(check_against_fresh(), 0);
  request.options.unsaved = {{.path = folder.path() / "lib.h", .text = replace_all(kEditedHeader, "y + 1", "z + 1")}};
  EXPECT_EQ(check_against_fresh(), 0);
  request.options.unsaved.clear();
  request.configuration.flags.add({"-Wall", "-Wextra"}, ".");
  EXPECT_EQ(change("float first", "static float first"), 0);
  change("later(from_header", "first(item) + (from_header");
  change("x = TWICE(x)", "x = __LINE__");
  EXPECT_EQ(change("A comment", "A\n// comment"), 0);
}

TEST_F(ParseCacheTest, NoticesAHeaderThatIsIncludedAgain) {
  std::ignore = folder.write("twin.h", "T NAME(T x) { return x % 2; }\n");
  change("typedef", "#define T int\n#define NAME odd\n#include \"twin.h\"\ntypedef");
  change("typedef", "#undef T\n#undef NAME\n#define T float\n#define NAME odd_float\n#include \"twin.h\"\ntypedef");
}

TEST(SharedHeaders, EqualAFreshAnalysisOfRandomKernels) {
  const ScratchFolder folder;
  const std::string padding = "/*" + std::string(2000, '.') + "*/";
  std::ignore = folder.write("lib.h",
                             "#pragma once\n#ifndef REAL\n#define REAL float\n#endif\nconstant int base = 2;\n"
                             "int plain(int x) { return x + base; }\n"
                             "int4 bad(float4 v) { return isnan(v); " +
                                 padding +
                                 "}\n"
                                 "REAL tenth(REAL x) {\n#ifdef EXACT\nreturn x / 10;\n#endif\nreturn x * 0.1; }\n");
  std::ignore = folder.write("twin.h", "T NAME(T x) { return x % 2; " + padding + "}\n");
  std::ignore = folder.write("late.h", "float late(float x) { return x * scale; " + padding + "}\n");
  const auto twin = [](const std::string& type) {
    return fmt::format("#define T {0}\n#define NAME odd_{0}\n#include \"twin.h\"\n#undef T\n#undef NAME\n", type);
  };
  const Strings openings{
      "", "", "// Licence\n", "/* Another */\n\n", "#define EXACT\n", "#define REAL double\n", twin("int")};
  const Strings endings{"int f(float4 v) { return any(bad(v) == 1); }\n",
                        "int g() { return missing; }\n",
                        "void h() { work_group_barrier(0); }\n",
                        twin("float"),
                        "#include \"lib.h\"\n",
                        "#define scale 2.0\n#include \"late.h\"\n",
                        "constant int scale = 2;\n#include \"late.h\"\n"};
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): the run must repeat.
  const auto workspace =
      std::make_shared<Workspace>([](const fs::path&, const std::string&) { return Configuration(); });
  for (int i = 0; i < 120 && !HasFailure(); ++i) {
    std::string text = openings[random() % openings.size()] + "#include \"lib.h\"\n";
    for (std::size_t count = random() % 3; count > 0; --count) text += endings[random() % endings.size()];
    ParseRequest request{.path = folder.path() / fmt::format("{}.cl", i),
                         .text = share_text(text),
                         .configuration = {.database = project::builtin_database()}};
    const std::string fresh = checked(request);
    request.options = {.mode = CheckOptions::Mode::batch, .workspace = workspace};
    EXPECT_EQ(checked(request), fresh) << text;
  }
  EXPECT_GT(workspace->cache<SharedHeaders>().reused(), 100);
}

TEST_F(ParseCacheTest, EqualsAFreshAnalysisAfterRandomEdits) {
  const Strings pieces{"",
                       "",
                       " ",
                       "\n",
                       "x",
                       ";",
                       "{",
                       "}",
                       "(",
                       "/*",
                       "*/",
                       "//",
                       "\"",
                       "\\",
                       "1.0",
                       "/* c */",
                       "float z = 1;",
                       "return;",
                       "\n#define limit 2\n",
                       "\n#if 0\n",
                       "\n#endif\n",
                       "\nvoid added(void) { int unused = 1; }\n",
                       "vstore_half_rz(1.f, 0, 0);",
                       "work_group_barrier(0);",
                       "\n#pragma OPENCL FP_CONTRACT OFF\n"};
  // NOLINTNEXTLINE(bugprone-random-generator-seed): the run must repeat.
  std::mt19937 random(GTEST_FLAG_GET(random_seed));
  std::size_t quick = 0;
  constexpr std::size_t kEdits = 240;
  for (std::size_t i = 0; i < kEdits && !HasFailure(); ++i) {
    if (i % 3 == 2) {
      text = kEditedKernel;
    } else {
      const std::string& piece = pieces[random() % pieces.size()];
      text.replace(random() % text.size(), piece.empty() ? random() % 12 : 0, piece);
    }
    quick += check_against_fresh() > 0 ? 1 : 0;
  }
  EXPECT_GT(quick, kEdits / 2);
}

}  // namespace
}  // namespace clptx::lang::opencl
