#include "languages/regions.h"

#include <ranges>

#include "server/project/settings.h"
#include "support/files.h"
#include "tests/helpers.h"

namespace clptx::lang::ptx {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

/// An open file in which `$0` marked the cursor.
class PtxFile {
 public:
  PtxFile(const std::string& path, const std::string& marked, std::string arch = "")
      : configuration_{.database = project::builtin_database(), .arch = std::move(arch)},
        offset_(marked.find("$0")),
        document_(project::language_of(path, "").open(path, share_text(replace_all(marked, "$0", "")))) {}

  [[nodiscard]] const Document& text() const { return *document_; }
  [[nodiscard]] RoutedQuery at(std::uint32_t offset) const {
    return {*document_, {.configuration = configuration_, .offset = offset}};
  }
  [[nodiscard]] std::string source(const Span& span) const {
    return std::string(document_->source().substr(span.begin, span.end - span.begin));
  }

  /// The text that the hover is on, a bar, and what it says.
  [[nodiscard]] std::string hover() const {
    const auto found = at(offset_).hover();
    return found ? source(found->span) + "|" + plain_text(flatten(found->blocks)) : "";
  }

  [[nodiscard]] Completions completions() const { return at(offset_).complete(); }
  [[nodiscard]] Strings labels() const {
    Strings labels;
    for (const Completion& item : completions().items) labels.push_back(item.label);
    return labels;
  }

  /// The text with its inlay hints in angle brackets.
  [[nodiscard]] std::string hinted() const {
    std::string text = document_->text()->text();
    const Span whole{0, 0, static_cast<std::uint32_t>(text.size())};
    const std::vector<InlayHint> hints = all_inlay_hints(*document_, {.configuration = configuration_}, whole);
    for (const InlayHint& hint : std::views::reverse(hints)) text.insert(hint.offset, "<" + hint.label + ">");
    return text;
  }

  [[nodiscard]] std::vector<Location> definitions() const { return at(offset_).definitions(); }

  /// The best signature, with its active operand in angle brackets.
  [[nodiscard]] std::string signature() const {
    const auto help = at(offset_).signature_help();
    if (!help) return "";
    SignatureChoice choice = help->choices.at(0);
    const SignatureChoice::Parameter& active = choice.parameters.at(help->argument);
    return choice.label.insert(active.end, ">").insert(active.begin, "<");
  }

  [[nodiscard]] std::string from_definition(std::size_t length) const {
    return document_->text()->text().substr(at(offset_).definitions().at(0).span.begin, length);
  }

  /// Each mention, after "=" if it is written to.
  [[nodiscard]] Strings highlights() const {
    Strings found;
    for (const Mention& use : at(offset_).mentions()) found.push_back((use.is_write ? "=" : "") + source(use.span));
    return found;
  }

  /// The new text, or the reason for a refusal.
  [[nodiscard]] std::string renamed(const std::string& name) const {
    std::string text = document_->text()->text();
    const std::string refusal = error_of([&] {
      const std::vector<Edit> edits = at(offset_).rename(name);
      for (const Edit& edit : std::views::reverse(edits))
        text.replace(edit.span.begin, edit.span.end - edit.span.begin, edit.text);
    });
    return refusal.empty() ? text : refusal;
  }

 private:
  Configuration configuration_;
  std::uint32_t offset_;
  std::unique_ptr<Document> document_;
};

PtxFile in_kernel(const std::string& body, const std::string& target = "sm_90") {
  return {"k.ptx", ".version 9.0\n.target " + target +
                       "\n.address_size 64\n.global .u32 table[4];\n.entry k(.param .u64 out) {\n"
                       ".reg .b32 %r<12>; .reg .f32 %f<3>; .reg .pred p; .reg .v2 .f32 v;\n" +
                       body + "\ndone: ret;\n}\n"};
}

PtxFile in_cuda(const std::string& body, const std::string& arch = "") {
  return {"k.cu", "__global__ void k() {\n" + body + "\n}\n", arch};
}

TEST(PtxEditor, DecodesConstants) {
  EXPECT_THAT(in_kernel("lop3.b32 %r0, %r1, %r2, 15, 0x$0EA;").hover(),
              AllOf(HasSubstr("(a & b) | c"), HasSubstr("(%r1 & %r2) | 15")));
  EXPECT_THAT(in_kernel("prmt.b32 %r0, %r1, %r2, 0x$05410;").hover(),
              AllOf(HasSubstr("byte 0 of %r2"), Not(HasSubstr("f32"))));
  const std::string shuffle = "mov.u32 %r3, 6175; shfl.sync.down.b32 %r0, %r1, 1, %r3, -1;";
  EXPECT_THAT(in_kernel(shuffle).hinted(), HasSubstr("1, <clamp 31, segment mask 0x18 (width 8) =>%r3"));
  EXPECT_THAT(in_kernel(shuffle + "@p mov.u32 %r3, 31;").hinted(), Not(HasSubstr("clamp")));
  EXPECT_THAT(
      in_cuda(R"(asm("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(d) : "r"(a), "r"(b), "r"(c), "n"(0xf0 ^ 0xcc));)").hinted(),
      HasSubstr("%3, <a ^ b =>%4"));
}

TEST(PtxEditor, DecodesConstantsThatHaveNames) {
  const auto hinted = [](const std::string& before, const std::string& operand) {
    const std::string use = R"(asm("lop3.b32 %0, %0, %0, %0, %1;" : "+r"(d) : "n"()" + operand + "));";
    const std::string text = PtxFile("k.cu", before + "\n" + use + "}").hinted();
    const std::size_t hint = text.find("%0, <");
    return hint == std::string::npos ? "" : text.substr(hint + 5, text.find(" =>") - hint - 5);
  };
  EXPECT_EQ(hinted("void f() { static constexpr std::uint32_t lut = (0xf0 & 0xcc) | 0xaa; g(lut);", "lut"),
            "(a & b) | c");
  EXPECT_EQ(hinted("#define A 0xf0\nconst int b = 0xcc; void g() { int b = 1; } void f() {", "A ^ b"), "a ^ b");
  EXPECT_EQ(hinted("#if X\nconst int lut = 0xf0;\n#else\nconst int lut = 0xcc;\nvoid f() {", "lut"), "b");
  for (const char* unsure :
       {"const int lut = 1; template <int lut> void f() {", "const int lut = 1; void f(const int lut = 2) {",
        "void f() { int lut = 1;", "void g() { const int lut = 1; } void f() {", "#define lut lut\nvoid f() {",
        "#if X\nconst int lut = 1;\n#else\nconst int lut = 2;\n#endif\nvoid f() {", "#define lut 1 | 2\nvoid f() {",
        "#define lut 1\n#undef lut\nvoid f() {"})
    EXPECT_EQ(hinted(unsure, "lut & 0xfe"), "") << unsure;
  EXPECT_THAT(in_cuda(R"(asm("prmt.b32 %0, %0, %0, %1;" : "+r"(d) : "r"(0x5410));)").hinted(),
              HasSubstr("<{a0, a1, b0, b1} =>%1"));
}

TEST(PtxEditor, SaysWhichElementsARegisterHolds) {
  const std::string mma = "mma.sync.aligned.m16n8k8.row.col.f32.f16.f16.f32 {%r0, %r1, %r2, %r3}, ";
  EXPECT_THAT(in_kernel(mma + "{%r4, %r$04}, {%r5}, {%r0, %r1, %r2, %r3};").hover(),
              AllOf(HasSubstr("A (16 × 8): register 1 holds 2 elements"), HasSubstr("= lane / 4 + 8"),
                    HasSubstr("column = 2 * (lane % 4) + i"), HasSubstr("confirmed on a GPU")));
  EXPECT_THAT(in_kernel(mma + "{%r4, %r4, %r$04}, {%r5}, {%r0, %r1, %r2, %r3};").hover(), Not(HasSubstr("column")));
  EXPECT_THAT(in_kernel("tcgen05.ld.sync.aligned.16x128b.x1.b32 {%r0, %r$01}, [%r2];", "sm_100a").hover(),
              AllOf(HasSubstr("= lane / 4 + 8"), HasSubstr("column = lane % 4"), HasSubstr("from the manual")));
  EXPECT_THAT(in_kernel("ldmatrix.sync.aligned.m8n8.x1.b16 {%r0}, [%r$02];").hover(), Not(HasSubstr("column")));
}

TEST(PtxEditor, SaysWhichElementsAnAsmOperandHolds) {
  const auto hover = [](const std::string& use, const std::string& constraint) {
    return in_cuda(R"(asm("wgmma.mma_async.sync.aligned.m64n8k16.f32.f16.f16 {%0, %1, " "%2, )" + use +
                   R"(}, %4, %4, 1, 1, 1, 0, 0;" : "+f"(w), "+f"(x), "+f"(y), )" + constraint + R"((z) : "l"(q));)")
        .hover();
  };
  const auto is_last_of_d =
      AllOf(HasSubstr("= 16 * (thread / 32) + thread / 4 % 8 + 8"), HasSubstr("column = 2 * (thread % 4) + 1"));
  EXPECT_THAT(hover("%$03", R"("+f")"), is_last_of_d);
  EXPECT_THAT(hover("%3", R"("+$0f")"), is_last_of_d);
}

TEST(PtxEditor, HoverOnAMatrixInstructionHasItsGrids) {
  EXPECT_THAT(in_kernel("mma.sy$0nc.aligned.m16n8k8.row.col.f32.f16.f16.f32").hover(),
              AllOf(HasSubstr("C and D: 16 × 8"), HasSubstr("28:1 29:1 30:1 31:1")));
}

TEST(PtxEditor, SignatureHelpFollowsTheOperandsOfTensorInstructions) {
  const std::string start = "tcgen05.mma.cta_group::1.kind::i8 [%r0], [%r1], 0, %r2, ";
  EXPECT_THAT(in_kernel(start + "p$0;", "sm_100a").signature(), HasSubstr("[d], [a], descB, idesc, <{!}accumulate>"));
  EXPECT_THAT(in_kernel(start + "{%r0, $0%r0, %r0, %r0}, p;", "sm_100a").signature(), HasSubstr("<disabled>"));
  EXPECT_THAT(in_kernel("cp.async.bulk.prefetch.tensor.2d.L2.global [$0").signature(), HasSubstr("<[map, coords]>"));
}

TEST(PtxEditor, DefinitionOnALineMarkerOpensTheSource) {
  const TemporaryFolder folder;
  folder.write("src/scale.cu", "one\r\n  two\r\nthree");
  const auto places = [&](const std::string& marker) {
    Strings found;
    const PtxFile file((folder.path() / "build/k.ptx").string(),
                       ".version 9.0\n.target sm_90\n.entry k() {\n" + marker +
                           "\nret; }\n.file 1 \"/elsewhere/src/scale.cu\"\n.file 2 \"gone.cu\"\n");
    for (const auto& [path, span] : file.definitions()) found.push_back(read_file(path).substr(span.begin, 3));
    return found;
  };
  EXPECT_THAT(places(".l$0oc 1 2 3"), ElementsAre("two"));
  EXPECT_THAT(places(".loc 2 1 1, function_name f, inlined_at 1 $03 0"), ElementsAre("thr"));
  EXPECT_THAT(places(".loc 2$0 1 1"), IsEmpty());
  EXPECT_THAT(places(".loc 7$0 1 1"), IsEmpty());
}

TEST(PtxEditor, HoverExplainsWhatIsUnderTheCursor) {
  const std::vector<std::pair<std::string, Strings>> cases{
      {"ad$0d.f32 %f0, %f1, %f2;", {"add.f32|", "fuse"}},
      {"@p add .rn /* x */ .f$0tz.f32 %f0, %f1, %f2;", {"add .rn /* x */ .ftz.f32|", "input"}},
      {"cvt.rn.f16x2.f32 %r0, %f$01, %f2;", {"%f1|", ".reg .f32 %f<3>", "%f0 to %f2", "Operand a"}},
      {"mov.f32 %f0, 0f3F80$00000;", {"0f3F800000|", "= 1.0", "0x1p+0"}},
      {"mov.f32 %f0, $00f00000001;", {"1e-45 (subnormal)"}},
      {"mov.f32 %f0, 0f7FA00000$0;", {"signalling NaN"}},
      {"mov.f64 %f0, -0dBFE0$0000000000000;", {"= 0.5"}},
      {"mov.f32 %f0, 0.$01;", {"0.1|", "0d3FB999999999999A", "rounded to 0.10000000149011612 (0f3DCCCCCD)"}},
      {"mov.b32 %r0, 10653$053216;", {"0x3f800000", "As f32 it is 1.0"}},
      {"add.s32 %r0, %r0, -0$010;", {"-010 = -8 = 0xfffffff8", "octal"}},
      {"mov.u32 %r0, %tid.$0x;", {"%tid.x|", "thread"}},
      {"bra do$0ne;", {"done|", "label"}},
      {"ld.param.u64 %r0, [o$0ut];", {".param .u64 out", "parameter"}},
      {".sha$0red .b8 s[4];", {".shared|"}},
      {".reg .f$016 h;", {".f16|"}},
      {"mov.u32 %r0, 1\nsqrt.r$0n", {"sqrt.rn|", "root"}},
  };
  for (const auto& [body, parts] : cases) {
    for (const std::string& part : parts) EXPECT_THAT(in_kernel(body).hover(), HasSubstr(part)) << body;
  }
  EXPECT_THAT(in_kernel("", "sm_9$00a").hover(), HasSubstr("this architecture only"));
  for (const char* body : {"// ad$0d.f32", "/* add.f32\n ad$0d */", ".pragma \"ad$0d\";", "  $0  ", "nothi$0ng.f32;"})
    EXPECT_EQ(in_kernel(body).hover(), "") << body;
}

TEST(PtxEditor, CompletesOnlyModifiersThatAreStillLegal) {
  EXPECT_THAT(in_kernel("cvt.rzi.$0").labels(), AllOf(IsSupersetOf({".s32", ".ftz"}), Not(Contains(".rn"))));
  EXPECT_THAT(in_kernel("add.rn.ftz.$0\nret;").labels(),
              AllOf(Contains(".f32"), Not(Contains(".f64")), Not(Contains(".ftz"))));
  EXPECT_THAT(in_kernel("@!p div.$0.f64 %f0, %f1, %f2;").labels(), ElementsAre(".rn", ".rz", ".rm", ".rp"));
  EXPECT_THAT(in_kernel("st.param.$0\n.param .b32 a;").labels(), Contains(".b64"));
  EXPECT_THAT(in_kernel("fma.rn.$0", "sm_80").labels(), Contains(".bf16"));
  EXPECT_THAT(in_kernel("fma.rn.$0", "sm_75").labels(), Not(Contains(".bf16")));
  const PtxFile file = in_kernel("again: ld.shared::c$0");
  EXPECT_THAT(file.labels(), ElementsAre(".shared::cta", ".shared::cluster"));
  EXPECT_EQ(file.source(file.completions().replaces), ".shared::c");
}

TEST(PtxEditor, CompletesOpcodesDirectivesAndNames) {
  EXPECT_THAT(in_kernel(".loc 1 2 3\n{ tan$0", "sm_75").labels(), Contains("tanh"));
  EXPECT_THAT(in_kernel("tan$0", "sm_70").labels(), Not(Contains("tanh")));
  EXPECT_THAT(in_kernel(".re$0").labels(), Contains(".reg"));
  EXPECT_THAT(in_kernel(".$0").labels(), AllOf(Contains(".reg"), Not(Contains(".b32"))));
  EXPECT_THAT(in_kernel("mov.u32 %r0, 1\n  sq$0").labels(), Contains("sqrt"));
  EXPECT_THAT(in_kernel("ret\n  sq$0").labels(), Contains("sqrt"));
  EXPECT_THAT(in_kernel(".global .u64 at[] = {tab$0").labels(), Contains("table"));
  EXPECT_THAT(in_kernel("@p sq$0").labels(), Contains("sqrt"));
  EXPECT_THAT(in_kernel(".reg .$0").labels(), AllOf(IsSupersetOf({".b32", ".pred"}), Not(Contains(".bf16"))));
  EXPECT_THAT(in_kernel("", "sm_9$0").labels(), IsSupersetOf({"sm_90", "sm_90a"}));
  EXPECT_THAT(in_kernel("@$0").labels(), ElementsAre("p"));
  EXPECT_THAT(in_kernel("bra $0").labels(), ElementsAre("done"));
  EXPECT_THAT(in_kernel("add.s32 %r1$0").labels(), ElementsAre("%r1", "%r10", "%r11"));
  EXPECT_THAT(in_kernel("mov.u32 %r0,\n %lanei$0").labels(), ElementsAre("%laneid"));
  EXPECT_THAT(in_kernel("mov.u32 %lanei$0").labels(), IsEmpty());
  EXPECT_THAT(in_kernel("mov.u32 %r0, %tid.$0").labels(), ElementsAre(".x", ".y", ".z"));
  EXPECT_THAT(in_kernel("mov.f32 %f0, v.$0").labels(), ElementsAre(".x", ".y"));
  EXPECT_THAT(in_kernel("{ .reg .b32 inner; } ld.u32 %r0, [$0").labels(),
              AllOf(IsSupersetOf({"table", "out"}), Not(Contains("inner")), Not(Contains("done"))));
  EXPECT_EQ(in_kernel("setp.eq.u32 $0").labels().at(0), "p");
  EXPECT_THAT(in_kernel("// add.$0").labels(), IsEmpty());
}

TEST(PtxEditor, SignatureHelpFollowsTheOperands) {
  EXPECT_EQ(in_kernel("fma.rn.f32 $0").signature(), "fma.rn.f32 <d>, a, b, c");
  EXPECT_EQ(in_kernel("fma.rn.f32 %f0, /* , */ %f1,\n  $0").signature(), "fma.rn.f32 d, a, <b>, c");
  EXPECT_THAT(in_kernel("ld.v2.f32 {%f0, %f1}, [$0").signature(), HasSubstr("<[a]>"));
  EXPECT_THAT(in_kernel("fma.f32 %f0, $0").signature(), AllOf(HasSubstr(".rn"), HasSubstr("f32"), HasSubstr("<a>")));
  EXPECT_EQ(in_kernel("fma.rn.f32 %f0, %f0, %f0, %f0; $0").signature(), "");
  const PtxFile call("c.ptx",
                     ".func (.reg .b32 r) f(.param .b32 a, .reg .f32 b);\n.entry k() { call (x),\n f,\n (y, $0");
  EXPECT_EQ(call.signature(), "f(.param .b32 a, <.reg .f32 b>)");
}

TEST(PtxEditor, FindsNamesByScope) {
  EXPECT_EQ(in_kernel("mov.u32 %r$01, 0;").from_definition(6), "%r<12>");
  EXPECT_EQ(in_kernel("bra do$0ne;").from_definition(5), "done:");
  EXPECT_EQ(in_kernel("{ .reg .pred p, q; @p$0 ret; }").from_definition(4), "p, q");
  EXPECT_THAT(in_kernel("add.s32 %r1, %r1$0, %r10; { .reg .b32 %r1; mov.b32 %r1, 0; }").highlights(),
              ElementsAre("%r", "=%r1", "%r1"));
}

TEST(PtxEditor, RenamesSoundlyOrRefuses) {
  EXPECT_THAT(in_kernel("bra do$0ne; // done").renamed("$end"), HasSubstr("bra $end; // done\n$end: ret;"));
  EXPECT_THAT(in_kernel("add.s32 %r1, %r1$0, %r10;").renamed("%sum"),
              AllOf(HasSubstr("%r<12>, %sum;"), HasSubstr("%sum, %sum, %r10;")));
  EXPECT_THAT(in_kernel(".reg .b32 t$0<3>; add.s32 t0, t1, t2;").renamed("%u"),
              HasSubstr("%u<3>; add.s32 %u0, %u1, %u2;"));
  const PtxFile debug("d.ptx",
                      ".version 9.0\n.target sm_90, debug\n.func f$0();\n.func f() { call f; }\n.section .debug_info { "
                      ".b64 f\n.b64 ff }");
  EXPECT_THAT(debug.renamed("g"),
              HasSubstr(".func g();\n.func g() { call g; }\n.section .debug_info { .b64 g\n.b64 ff }"));
  for (const auto& [name, reason] : std::vector<std::pair<std::string, std::string>>{{"p", "taken"},
                                                                                     {"%r11", "%r<12>"},
                                                                                     {"%tid", "predefined"},
                                                                                     {"1a", "not a PTX name"},
                                                                                     {"a.b", "not a PTX name"},
                                                                                     {"", "not a PTX name"}})
    EXPECT_THAT(in_kernel("bra do$0ne;").renamed(name), HasSubstr(reason)) << name;
  EXPECT_THAT(in_kernel(".reg .b32 t$0<3>, u2;").renamed("u"), HasSubstr("taken"));
  EXPECT_THAT(in_kernel(".reg .b32 t$0<3>;").renamed("u1"), HasSubstr("ends in a digit"));
  EXPECT_THAT(in_kernel("re$0t;").renamed("x"), HasSubstr("part of PTX"));
}

constexpr std::string_view kPtxSample = R"(// One
// two
.version 9.0
.target sm_90
.global .u32 table[2] = {1, 0x2};
.extern .func (.param .b32 r) g(.param .b32 a);
.visible .entry k(
  .param .u64 out
)
{
  .reg .b32 %r<4>; .reg .pred p;
  .shared .f32 tile[8];
again: @!p ld.shared::cta.v2.b32 {%r0, _}, [tile+4];
  { .param .b32 a;
    call (a), g,
      (a);
  }
  mov.b32 %r1, 0f3F800000; /* é */ mov.u32 %r2, %tid.x;
  bra again;
}
)";

TEST(PtxEditor, OutlinesAndFolds) {
  const PtxFile file("k.ptx", std::string(kPtxSample));
  Strings names;
  for (const OutlineItem& item : file.text().outline()) {
    names.push_back(item.name + " " + item.detail);
    for (const OutlineItem& child : item.children) names.push_back("  " + file.source(child.name_span));
  }
  EXPECT_THAT(names, ElementsAre("table .global .u32", "g .func", "k .entry", "  tile", "  again"));
  EXPECT_THAT(file.text().folds(), ElementsAre(Fold{0, 1, true}, Fold{6, 18}, Fold{9, 18}, Fold{13, 15}));
}

TEST(InlineEditor, HoverReachesIntoTemplatesAndNowhereElse) {
  const std::string operands = R"c( : "=f"(y) : "f"(p[i + 1]));)c";
  EXPECT_THAT(in_cuda(R"c(asm("\tadd." "r$0n.f32 %0, %1, %1;")c" + operands).hover(), HasSubstr(R"c(add." "rn.f32|)c"));
  EXPECT_THAT(in_cuda(R"c(asm("add.f32 %0, %$01, %1;")c" + operands).hover(),
              AllOf(HasSubstr("%1|"), HasSubstr("p[i + 1]"), HasSubstr("input")));
  EXPECT_THAT(in_cuda(R"c(asm(OP ".f32 $0%0, %1;")c" + operands).hover(), HasSubstr(R"c("=f"(y))c"));
  EXPECT_THAT(in_cuda(R"c(asm("mov.u32 %0, %$0%laneid;" : "=r"(y));)c").hover(), HasSubstr("%%laneid|"));
  EXPECT_THAT(in_cuda(R"c(asm("mov.u64 %0, 0;" : "=$0l"(y));)c").hover(),
              AllOf(HasSubstr("write-only"), HasSubstr("64-bit")));
  EXPECT_THAT(in_cuda("y = __fad$0d_rz(a, b);").hover(), AllOf(HasSubstr("__fadd_rz|"), HasSubstr("add.rz.f32")));
  for (const char* body :
       {"y = fm$0a(a, b, c);", "// __fad$0d_rz", "puts(\"ad$0d.f32\");", R"c(asm("neg.s32 %0, 1;" : "=r"(ad$0d));)c",
        R"c(asm("v_mov_b32 %$00, 0" : "=v"(y));)c", R"c(} void host() { asm("mo$0v %1, %0" : "=r"(y) : "r"(x));)c"}) {
    EXPECT_EQ(in_cuda(body).hover(), "") << body;
    EXPECT_THAT(in_cuda(body).labels(), IsEmpty()) << body;
  }
}

TEST(InlineEditor, CompletesHalfTypedStatements) {
  EXPECT_THAT(in_cuda("asm(\"$0\");").labels(), Contains("fma"));
  EXPECT_THAT(in_cuda("asm volatile(\"sqrt.$0").labels(), IsSupersetOf({".rn", ".approx"}));
  EXPECT_THAT(in_cuda("asm(\"fma.rn.$0\");", "sm_75").labels(), AllOf(Contains(".f32"), Not(Contains(".bf16"))));
  EXPECT_THAT(in_cuda("#if __CUDA_ARCH__ >= 800\nasm(\"fma.rn.$0\");\n#endif", "sm_75").labels(), Contains(".bf16"));
  const PtxFile file = in_cuda(R"c(asm("{.reg .b32 t;\n" "mov.u32 t, %$0" : "=r"(y));)c");
  EXPECT_THAT(file.labels(), IsSupersetOf({"%0", "%%laneid"}));
  EXPECT_EQ(file.completions().items.at(0).detail, R"c("=r"(y))c");
  const PtxFile doubled = in_cuda(R"c(asm("mov.u32 %0, %%lanei$0" : "=r"(y));)c");
  EXPECT_EQ(doubled.source(doubled.completions().replaces), "%%lanei");
  EXPECT_EQ(in_cuda("asm(\"fma.rn.f32 %0, \"\n\"%1, $0").signature(), "fma.rn.f32 d, a, <b>, c");
}

TEST(InlineEditor, NavigatesAndRenames) {
  const PtxFile operand = in_cuda(R"c(asm("add.s32 %0, %$00, 1;" : "+r"(total));)c");
  EXPECT_EQ(operand.from_definition(6), "total)");
  EXPECT_THAT(operand.highlights(), ElementsAre("=%0", "%0", "total"));
  EXPECT_THAT(operand.renamed("x"), HasSubstr("numbered"));
  EXPECT_THAT(in_cuda(R"c(asm("{.reg .b32 t;\n" "mov.b32 t$0, 1; neg.s32 %0,\tt;}" : "=r"(t));)c").renamed("%u"),
              HasSubstr(R"c("{.reg .b32 %%u;\n" "mov.b32 %%u, 1; neg.s32 %0,\t%%u;}" : "=r"(t))c"));
  EXPECT_THAT(in_cuda(R"c(asm(".reg .b32 t$0;");)c").renamed("u"), HasSubstr("other asm statements"));
  EXPECT_THAT(in_cuda(R"c(asm("{.reg .b32 t$0;");)c").renamed("u"), HasSubstr("other asm statements"));
  EXPECT_THAT(in_cuda(R"c(asm("{.reg .b32 t$0;" MORE "}");)c").renamed("u"), HasSubstr("macro"));
}

TEST(InlineEditor, TellsAsmStringsFromTheCodeAroundThem) {
  const std::string text = R"c(f("a"); asm("add." M : "=r"(y)); asm("c)c";
  const PtxFile file("k.cu", text);
  std::string found(text.size() + 1, ' ');
  for (Region& region : file.text().regions({}, [](const Span&) { return true; })) {
    append(region.attached, region.map.literals);
    for (const Span& span : region.attached) std::fill(found.begin() + span.begin, found.begin() + span.end + 1, '^');
  }
  EXPECT_EQ(found, "             ^^^^^      ^^^           ^^");
}

/// Asks for everything at `offset`, and checks that each span lies in the text.
void ask_everything(const PtxFile& file, std::size_t offset) {
  const RoutedQuery query = file.at(offset);
  const Span whole{.file = 0, .end = static_cast<std::uint32_t>(file.text().source().size())};
  std::vector<Span> spans{query.complete().replaces};
  EXPECT_EQ(spans[0].end, offset);
  if (const auto hover = query.hover()) spans.push_back(hover->span);
  for (const Mention& highlight : query.mentions()) spans.push_back(highlight.span);
  for (const Location& place : query.definitions()) spans.push_back(place.span);
  if (const auto help = query.signature_help()) {
    EXPECT_FALSE(help->choices.empty());
  }
  error_of([&] {
    for (const Edit& edit : query.rename("fresh")) spans.push_back(edit.span);
  });
  for (const Span& span : spans)
    EXPECT_TRUE(whole.covers(span) && span.begin <= span.end) << offset << " in " << file.text().source();
}

TEST(PtxEditor, AnswersAtEveryByteOfWholeAndTruncatedFiles) {
  const std::string cuda =
      "#define M(x) asm(\"neg.\" #x \" %0, %0;\" \\\n : \"+r\"(x))\n__device__ void f() {\n"
      "asm volatile(\"{.reg .b32 %%t<2>;\\n\\x20\" R\"y(L%=: mov.u32 %%t1, %%tid.x;)y\" \"add.s32 %[a], %%t1, %1;}\"\n"
      ": [a] \"=r\"(a) : \"n\"(1) : \"memory\"); }";
  for (const auto& [path, sample] : {std::pair("k.ptx", std::string(kPtxSample)), std::pair("k.cu", cuda)}) {
    const PtxFile whole(path, sample);
    for (std::size_t offset = 0; offset <= sample.size(); ++offset) {
      ask_everything(whole, offset);
      const PtxFile truncated(path, sample.substr(0, offset));
      ask_everything(truncated, offset);
      for (const OutlineItem& item : truncated.text().outline()) EXPECT_TRUE(item.extent.covers(item.name_span));
      for (const Fold& fold : truncated.text().folds()) EXPECT_LT(fold.first_line, fold.last_line);
    }
  }
}

}  // namespace
}  // namespace clptx::lang::ptx
