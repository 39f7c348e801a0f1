// Prototypes, comments and layout, from text to text. tests/e2e has the commands that use them.

#include "docgen/article/catalog.h"
#include "docgen/article/generic_signatures.h"
#include "docgen/docbook/khronos.h"
#include "docgen/import/comment_page.h"
#include "docgen/render/markdown.h"
#include "docgen/render/terminal.h"
#include "docgen/render/wrap.h"
#include "server/project/settings.h"
#include "tests/helpers.h"

namespace clptx::article {
namespace {

using testing::ElementsAre;

Strings expansions_of(const std::string& prototype, const std::map<std::string, std::string>& values) {
  db::Placeholders placeholders;
  for (const auto& [name, list] : values) placeholders[name] = db::placeholder_values(list);
  const db::Signature written =
      docbook::normalise_prototype(db::parse_prototype(prototype).value_or(db::Signature{}), placeholders);
  Strings signatures;
  for (const db::Expansion& expansion : db::expand_prototype(written, placeholders))
    signatures.push_back(db::to_string(expansion.signature));
  return signatures;
}

TEST(Prototypes, Expand) {
  EXPECT_THAT(
      expansions_of("void vstore{n_rtp}(floatn v, space half *p)", {{"n", "2 3"}, {"space", "local"}}),
      ElementsAre("void vstore2_rtp(float2 v, __local half *p)", "void vstore3_rtp(float3 v, __local half *p)"));
  EXPECT_THAT(expansions_of("igentype f(gentype a, ugentype b, sgentype c)", {{"gentype", "half doublen"}, {"n", "4"}}),
              ElementsAre("short f(half a, ushort b, half c)", "long4 f(double4 a, ulong4 b, double c)"));
  EXPECT_THAT(expansions_of("int n f(int 2 a, int n *n)", {{"n", "8"}}), ElementsAre("int8 f(int2 a, int8 *n)"));
  EXPECT_THAT(expansions_of("C load(volatile A *object)", {{"A", "atomic_uint"}}),
              ElementsAre("uint load(volatile atomic_uint *object)"));
  EXPECT_THAT(expansions_of("int f(global unsigned int const* p, image2d_t, float a[2], ...)", {}),
              ElementsAre("int f(const __global uint *p, read_only image2d_t, float a[2], ...)"));
}

TEST(Prototypes, RefuseWhatIsNone) {
  for (const char* text : {"", "f(int x)", "int f(int x", "int f", "int <b>(int x)", "int f(int x = 1)"})
    EXPECT_FALSE(db::parse_prototype(text)) << text;
  const std::string many = "1 2 3 4 5 6 7 8 9 10";
  EXPECT_THAT(error_of([&] {
                expansions_of("int f{a}{b}{c}{d}{e}(void)",
                              {{"a", many}, {"b", many}, {"c", many}, {"d", many}, {"e", many}});
              }),
              testing::HasSubstr("too many overloads"));
}

TEST(Comments, BecomePages) {
  const Page page = importer::page_from_comment("lerp", R"(@brief Blends \p a into `b`. Never clamps.
@param[in] a The start,
    at t = 0.
\returns The blend.
@code
  lerp(0, 1);
@endcode)");
  EXPECT_EQ(page.purpose, "Blends a into b");
  EXPECT_EQ(render::render_markdown(page.sections.at(0).blocks), "- a: The start, at t = 0.");
  EXPECT_EQ(render::render_markdown(page.sections.at(1).blocks),
            "Blends `a` into `b`. Never clamps.\n\nReturns: The blend.\n\n```opencl\nlerp(0, 1);\n```");
  EXPECT_EQ(importer::licence_notice("\xEF\xBB\xBF/*\r\n * Copyright A\r\n * MIT\r\n */\r\nint f();"),
            "Copyright A MIT");
  EXPECT_EQ(importer::licence_notice("// Helpers.\nint f();"), "");
}

Strings generic(const std::string& name) {
  return generic_signatures(project::builtin_database().symbol(name).value_or(Symbol{}).overloads);
}

TEST(GenericSignatures, WritesFewLinesThatStayTrue) {
  EXPECT_THAT(generic("fract"), testing::Contains("floatn fract(floatn x, __global|__local|__private floatn *iptr);"));
  EXPECT_THAT(generic("shuffle2"),
              ElementsAre(testing::StartsWith("// m = 2, 4, 8, 16; n = 2, 4, 8, 16; gentype: char,"),
                          "gentypen shuffle2(gentypem x, gentypem y, ugentypen mask);"));
  EXPECT_THAT(generic("abs"), testing::Contains("ugentypen abs(gentypen x);"));
  EXPECT_THAT(generic("isnan"), testing::IsSupersetOf({"int isnan(double x);", "longn isnan(doublen x);"}));
  EXPECT_THAT(generic("atomic_compare_exchange_weak"),
              testing::Contains(
                  testing::HasSubstr("__global|__local atomic_gentype *object, __global|__local|__private gentype *")));
}

Block table_of(const std::vector<Strings>& rows) {
  std::vector<std::vector<Text>> cells;
  for (const Strings& row : std::span(rows).subspan(1)) {
    cells.emplace_back();
    for (const std::string& cell : row) cells.back().push_back({{.text = cell}});
  }
  return table(rows.front(), cells);
}

TEST(Layout, WrapsColumnsOrElseListsRows) {
  const Block wide = table_of({{"Name", "Type", "Meaning"}, {"a_long_name", "two words", "What it means, at length."}});
  EXPECT_EQ(render::render_text({wide}, {.width = 40}),
            "Name         Type       Meaning\n"
            "-----------  ---------  ----------------\n"
            "a_long_name  two words  What it means,\n"
            "                        at length.");
  const std::string name(30, 'x');
  EXPECT_EQ(render::render_text({table_of({{"Name", "A", "B"}, {name, "one", "a remark"}})}, {.width = 40}),
            "Name                            A\n" + std::string(30, '-') + "  ---\n" + name + "  one\n    B: a remark");
  EXPECT_EQ(render::render_text({table_of({{"Name", "A", "B"}, {name, "eleventeen", "two"}})}, {.width = 40}),
            name + "\n    A: eleventeen; B: two");
}

TEST(Layout, BreaksCodeOnlyWhereThatIsHarmless) {
  const auto lines = [](const std::string& code) { return render::listing_lines(code_block(code, "opencl"), 24); };
  EXPECT_THAT(lines("  f(alpha, beta, gamma, delta);"), ElementsAre("  f(alpha, beta, gamma,", "      delta);"));
  EXPECT_THAT(lines("x = 1;  // one, two, three"), ElementsAre("// one, two, three", "x = 1;"));
  EXPECT_THAT(lines("// one two three four five\n// six"), ElementsAre("// one two three four", "// five six"));
  for (const char* whole : {R"(printf("one, two, three, four");)", "#define F(alpha, beta, gamma) 1"})
    EXPECT_THAT(lines(whole), ElementsAre(whole));
}

TEST(FileNames, AreSafeAndDistinct) {
  FileNames names;
  Strings claimed;
  for (const char* name : {"nan", "NAN", "nan-2", "../up", "-cl-std", "ptx:%tid", "ptx:.tid", "", "a b<c>"})
    claimed.push_back(names.claim(name));
  EXPECT_THAT(claimed,
              ElementsAre("nan", "NAN-2", "nan-2-2", "_up", "cl-std", "ptx.tid", "ptx.tid-2", "page", "a_b_c_"));
}

}  // namespace
}  // namespace clptx::article
