#include "languages/host/cuda.h"

#include <fmt/format.h>

#include "tests/helpers.h"

namespace clptx::lang::inline_asm {
namespace {

using testing::HasSubstr;

std::vector<Finding> check_inline_ptx(const std::string& source, const Configuration& configuration) {
  std::vector<Finding> findings = host::cuda().open("k.cu", share_text(source))->check(configuration, {}).findings;
  // tests/rules has the cases for these.
  std::erase_if(findings, [](const Finding& finding) {
    return finding.rule == "asm-missing-memory" || finding.rule == "asm-unscoped-name" ||
           finding.rule == "asm-early-clobber";
  });
  return findings;
}

/// Wraps each finding's span as «rule|text».
std::string with_findings_marked(std::string source, std::vector<Finding> findings) {
  std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) { return finding.span.begin; });
  for (const Finding& finding : findings) {
    source.insert(finding.span.end, "»");
    source.insert(finding.span.begin, "«" + finding.rule + "|");
  }
  return source;
}

std::string without_marks(std::string marked) {
  for (std::size_t at = 0; (at = marked.find("«")) != std::string::npos;)
    marked.erase(at, marked.find('|', at) + 1 - at);
  return replace_all(marked, "»", "");
}

std::string in_device_function(const std::string& body) { return "__device__ void f() {\n" + body + "\n}\n"; }

void expect_file(const std::string& marked, const std::string& arch = "") {
  for (const std::string& variant : {marked, std::string(kByteOrderMark) + replace_all(marked, "\n", "\r\n")}) {
    const std::string source = without_marks(variant);
    EXPECT_EQ(with_findings_marked(source, check_inline_ptx(source, {.arch = arch})), variant);
  }
}

void expect_bodies(const Strings& bodies, const std::string& arch = "") {
  for (const std::string& body : bodies) expect_file(in_device_function(body), arch);
}

TEST(InlinePtx, PlacesFindingsThroughEveryKindOfString) {
  expect_bodies({
      R"c(asm("add«ptx-modifier|.ftz».f64 %0, %1, %1;" : "=d"(y) : "d"(x));)c",
      R"c(__asm__ __volatile__ ("{\n\t" /* "é" */ "add«ptx-modifier|.f" "tz».f64 %0, %%clock64, 1.0;}" : "=d"(y));)c",
      R"c(asm("\x20\040\tadd«ptx-modifier|\056ftz».f64 %0, %1, %1;" : "=d"(y) : "d"(x));)c",
      "asm(\"mov.f64 %0, %1; \\\n add«ptx-modifier|.f\\\ntz».f64 %0, %0, %0;\" : \"=d\"(y) : \"d\"(x));",
      "asm(R\"x(// \")\n add«ptx-modifier|.ftz».f64 %0, %1, %1;)x\" : \"=d\"(y) : \"d\"(x));",
      R"c(asm("mov.u32 %[to], %%laneid; add«ptx-modifier|.ftz».s32 %[to], %[to], 1;" : [to] "=r"(a::b[c ? 1 : 2]));)c",
      R"c(int n = 1'000, q = '"'; asm volatile("st«ptx-modifier|.sat».u32 [%0], 1;" ::"l"(p) : "memory");)c",
  });
  expect_file("#define TWICE(y) \\\n  asm(\"add«ptx-modifier|.ftz».f64 %0, %0, %0;\" \\\n : \"+d\"(y))\n");
}

TEST(InlinePtx, ChecksConstraintsAndNumbers) {
  expect_bodies({
      R"c(asm("add.f64 «asm-constraint|%0», %1, «asm-constraint|%2»;" : "=f"(y) : "d"(x), "r"(i));)c",
      R"c(asm("add.s32 %0, «asm-constraint|%1», %2;" : "=r"(y) : "f"(x), "n"(1));)c",
      R"c(asm("add.s32 %0, «asm-constraint|%1», %1; neg.s32 %0, «asm-constraint|%1»;" : "=r"(y) : "l"(x));)c",
      R"c(asm("add.f32 %0, %1, %1;" : "=r"(y) : "r"(x));)c",
      R"c(asm("ld.u8 %0, [%1+%2];" : "=r"(y) : "l"(p), "n"(4));)c",
      R"c(asm("add.s32 %0, %1, 1;" : "=r"(y) : "«asm-constraint|v»"(x));)c",
      R"c(asm("add.s32 %0, %1, «asm-operand-number|%2»;" : "=r"(y) : "r"(x));)c",
      R"c(asm("add.s32 %0, %1, «asm-operand-number|%99999999999»;" : "=r"(y) : "r"(x));)c",
      R"c(asm("add.s32 %0, %0, «asm-operand-number|%[z]»;" : [y] "+r"(y));)c",
      R"c(asm("mov.u32 %0, «asm-operand-number|%r1»;" : "=r"(y));)c",
      R"c(asm("mov.u32 «asm-operand-number|%0», 1;");)c",
      R"c(asm("{.reg .b32 %%r<2>; mov.u32 %%r1, 1; mov.u32 %0, %%r1;}" : "=r"(y));)c",
      R"c(asm("{.shared .align %0 .b8 s[%1];}" :: "n"(4), "n"(16));)c",
      R"c(asm("mov.b32 %0, {%1, %10}; // %2 %3 %4 %5 %6 %7 %8 %9" : "=r"(y) : "h"(a), "r"(a), "r"(a), "r"(a), "r"(a),
          "r"(a), "r"(a), "r"(a), "r"(a), "h"(f<1, 2>(a)));)c",
  });
}

TEST(InlinePtx, FollowsHowOperandsAreUsed) {
  expect_bodies({
      R"c(asm("add.s32 %0, «asm-read-before-write|%0», %0;" : "=r"(y));)c",
      R"c(asm("st.u32 [%1], «asm-read-before-write|%0»;" : "=&r"(y) : "l"(p));)c",
      R"c(asm("mov.u32 %0, 1; add.s32 %0, %0, %0;" : "=r"(y));)c",
      R"c(asm("add.s32 %0, %0, 1;" : "=r"(y) : "0"(x));)c",
      R"c(asm("{bra B; A: add.s32 %0, %0, 1; bra C; B: mov.u32 %0, 1; bra A; C:}" : "=r"(y));)c",
      R"c(asm("neg.s32 «asm-written-input|%1», %1; mov.u32 %0, %1;" : "=r"(y) : "r"(x));)c",
      R"c(asm("mov.u32 %0, 1;" : "=r"(y), «asm-unused-operand|"=r"(z)» : «asm-unused-operand|"r"(x)»);)c",
      R"c(asm volatile("membar.gl;" : "+r"(y) :: "memory");)c",
      R"c(asm("mov.u32 %0, «asm-single-percent|%tid».x;" : "=r"(y));)c",
      R"c(asm("{.reg .pred %p; setp.eq.u32 %p, 1, 0; selp.u32 %0, 1, 0, %p;}" : "=r"(y));)c",
      R"c(asm volatile("{.reg .u32 t; mov.u32 t, %laneid;}" ::: "memory");)c",
  });
}

TEST(InlinePtx, ReportsOnlyNamesThatNothingElseCouldDeclare) {
  expect_bodies({
      R"c(asm("{.reg .b32 low; mov.b32 low, 1; mov.b32 %0, «ptx-unknown-symbol|lwo»;}" : "=r"(y));)c",
      R"c(asm("mov.u32 %0, «ptx-unknown-symbol|%%lane_id»;" : "=r"(y));)c",
      R"c(asm(".reg .b32\tlow1;"); asm("{.reg .b32 low; mov.b32 low, low1; mov.b32 %0, low;}" : "=r"(y));)c",
      R"c(asm("mov.u64 %0, table_in_a_header;" : "=l"(y));)c",
      R"c(asm("{ .reg .pred p;"); asm("setp.eq.u32 p, %0, 0;" :: "r"(x)); asm("@p trap; }");)c",
  });
}

TEST(InlinePtx, LooksForTheCarryEarlierInTheFunction) {
  const std::string sets = R"c(asm("add.cc.u32 %0, %0, 1;" : "+r"(a));)c";
  const std::string reads = R"c(asm("addc.cc.u32 %0, %0, 0;" : "+r"(b));)c";
  const std::string flagged = replace_all(reads, "addc.cc.u32", "«asm-unset-carry|addc.cc.u32»");
  expect_bodies({flagged + reads, "if (x) {" + sets + "}" + reads, "g(x);" + flagged, "accumulate(x);" + flagged,
                 "asm(OP \";\");" + reads, "#if 0\n" + sets + "\n#endif\n" + flagged,
                 R"c(asm("sub.cc.u32 %0, %0, 1; subc.u32 %0, 0, 0;" : "+r"(a));)c"});
  expect_file("#include \"missing.h\"\nvoid f() { g(x);" + reads + "} void h() { if (x) y = 1;" + flagged + "}");
  expect_file("#include <stdio.h>\nvoid f() { g(x);" + flagged + "}");
  expect_file("void f() { later();" + reads + "} void later() {" + sets + "}");
  expect_file("namespace n { struct S { void f() {" + sets + "} void g() const {" + flagged + "} }; }");
  expect_file("void first() {" + sets + "} void via() { first(); } void f() { via();" + reads + "}");
  expect_file("#define FIRST " + sets + "\n#define NEXT " + reads + "\nvoid f() { FIRST " + reads + "}");
  expect_file("void f() {\n#if A\nif (a) {\n#else\nif (b) {\n#endif\n" + sets + "}}\nvoid g() {" + flagged + "}");
}

TEST(InlinePtx, DoubtsAnUnknownFormOnlyWhereTheToolkitMayBeNewer) {
  const auto severity = [](const std::string& guard, const std::string& isa = "") {
    const std::string code = R"c(asm("cvt.rn.bf16x2.e6m1x2 %0, %1;" : "=r"(y) : "h"(x));)c";
    const std::string source = guard + "\n" + in_device_function(code) + "#endif\n";
    return check_inline_ptx(source, {.arch = "sm_100a", .ptx_isa = isa}).at(0).severity;
  };
  for (const char* guard :
       {"#if __CUDACC_VER_MAJOR__ == 13 && __CUDACC_VER_MINOR__ >= 5", "#if CUDART_VERSION >= 13050",
        "#if (__cccl_ptx_isa >= 950)", "#if 100 * __CUDACC_VER_MAJOR__ + __CUDACC_VER_MINOR__ > 1304",
        "#if CUDA_VERSION < 13050\n#else", "#define SINCE(n) (CUDA_VERSION >= n)\n#if SINCE(13050)",
        "#if CUDA_VERSION >= 13050\n#define NEW\n#endif\n#ifdef NEW"})
    EXPECT_EQ(severity(guard), Severity::hint) << guard;
  for (const char* guard :
       {"#if 1", "#if __CUDA_ARCH__ >= 1000", "#if __CUDACC_VER_MAJOR__ >= 11", "#if CUDA_VERSION >= 13000",
        "#if __cccl_ptx_isa >= 860", "#ifdef USE_PTX", "#if defined(CUDA_PTX_FP8_ENABLED)", "#if CUDA_VERSION < 12000",
        "#ifndef CUDA_PTX_H\n#define CUDA_PTX_H"})
    EXPECT_EQ(severity(guard), Severity::error) << guard;
  EXPECT_EQ(severity("#if 1", "9.5"), Severity::hint);
  EXPECT_EQ(severity("#if 1", "8.8"), Severity::error);
}

TEST(InlinePtx, ANarrowAddressIsAnErrorWherePtxasRejectsIt) {
  const auto severity = [](const std::string& instruction) {
    return check_inline_ptx(
               in_device_function("asm volatile(\"" + instruction + R"c(;" : "=r"(v) : "r"(at) : "memory");)c"), {})
        .at(0)
        .severity;
  };
  EXPECT_EQ(severity("ld.global.u32 %0, [%1]"), Severity::error);
  EXPECT_EQ(severity("ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1]"), Severity::warning);
}

TEST(InlinePtx, ChecksTheValueOfALiteralConstant) {
  const auto findings = [](const std::string& size) {
    return check_inline_ptx(
        in_device_function(R"c(asm volatile("cp.async.cg.shared.global [%0], [%1], %2;" :: "r"(a), "l"(b), "n"()c" +
                           size + R"c() : "memory");)c"),
        {});
  };
  for (const char* size : {"16", "0x10u", "(16)", "8 + 8", "kSize"})
    EXPECT_THAT(findings(size), testing::IsEmpty()) << size;
  EXPECT_EQ(findings("8").at(0).message, "operand size must be 16, and is 8");
  EXPECT_EQ(findings("-16").at(0).rule, "ptx-operand");
}

TEST(InlinePtx, RaisesTargetErrorsOnlyOutsideGuards) {
  const std::string code = R"c(asm("tanh.approx.f32 %0, %0;" : "+f"(x));)c"
                           "\n";
  const auto count = [](const std::string& source, const std::string& arch = "sm_70") {
    return std::ranges::count(check_inline_ptx(source, {.arch = arch}), "ptx-target", &Finding::rule);
  };
  EXPECT_EQ(count(in_device_function(code), ""), 0);
  EXPECT_EQ(count(in_device_function(code), "sm_75"), 0);
  for (const std::string& body : Strings{
           "#if __CUDA_ARCH__ >= 750\n#if A\n" + code + "#endif\n#endif",
           "#if defined(__CUDA_ARCH__) && \\\n __CUDA_ARCH__ < 750\n#else\n" + code + "#endif",
           "#if A\n#elif CUTE_ARCH_MMA_SM80_ENABLED\n" + code + "#endif",
           "#if __CUDA_ARCH__ >= 750\n#define FAST\n#endif\n#ifdef FAST\n" + code + "#endif",
           "#if LIBRARY_HAS_TANH\n" + code + "#endif",
           "#ifdef SEARCH\n" + code + "#endif",
           "#include \"missing.h\"\n#ifndef SLOW\n" + code + "#endif",
           "#define ARCH __CUDA_ARCH__\nif (ARCH >= 750) {" + code + "}",
           "if constexpr (kIsOld) { g(); } else " + code,
           "if (__CUDA_ARCH__ < 750) return;" + code,
           "#define TANH if (__CUDA_ARCH__ >= 750) " + code + "TANH",
           "NV_IF_TARGET(NV_PROVIDES_SM_75, (" + code + "))",
           "if constexpr (kArch >= 75 && __CUDA_ARCH__) {" + code + "}",
           "#define TANH " + code + "#if __CUDA_ARCH__ >= 750\nTANH\n#endif",
       })
    EXPECT_EQ(count(in_device_function(body)), 0) << body;
  for (const std::string& body : Strings{
           code,
           "#ifndef SEARCH\n" + code + "#endif",
           "#define HAVE_CONFIG_H\n#ifdef HAVE_CONFIG_H\n" + code + "#endif",
           "#if __CUDA_ARCH__ >= 700 && __CUDACC_VER_MAJOR__ >= 11\n" + code + "#endif",
           "#include \"missing.h\"\n#if defined(FAST) || __CUDA_ARCH__ == 700\n" + code + "#endif",
           "#define SINCE(n) (__CUDA_ARCH__ >= n##0)\n#if SINCE(70)\n" + code + "#endif",
           "if constexpr (kIsOld) { g(); } else { h(); }" + code,
           "#if __CUDA_ARCH__ >= 750\n#endif\n" + code,
           "#ifndef SM70_H\n#define SM70_H\n" + code + "#endif",
           "NV_IF_TARGET(NV_PROVIDES_SM_75, (g();))" + code,
           "#define TANH " + code + "TANH",
       })
    EXPECT_EQ(count(in_device_function(body)), 1) << body;
}

TEST(InlinePtx, LeavesOtherAssemblyAlone) {
  expect_bodies({
      R"c(asm("v_add_f32 %0, %1, %1;" : "=v"(y) : "v"(x), "v"(z));)c",
      R"c(__asm__("V_PERM_B32 %0, %1, %2, %7;" : "=r"(y) : "r"(x));)c",
      R"c(asm volatile("s_waitcnt lgkmcnt(0);");)c",
      R"c(asm volatile("" : "+r"(x) : "r"(y) : "memory");)c",
  });
  for (const char* statement : {
           R"c(asm("mov %1, %0; add $1, %0;" : "=r"(y) : "r"(x));)c",
           R"c(asm("rdtsc" : "=a"(lo), "=d"(hi));)c",
           R"c(asm("add %w0, %w1, #1" : "=r"(y) : "r"(x) : "cc");)c",
           R"c(asm("vadd.f32 %0, %1, %1;" : "=w"(y) : "w"(x));)c",
           R"c(asm("vcvt.s32.f32 s0, s0; vadd.f32 q0, q1, q2;");)c",
           R"c(asm("fence.i; fence.tso; add.w %0, %0, %0;" : "+r"(y));)c",
           R"c(asm(".section .text\n.align 4\nret");)c",
           R"c(extern int g() asm("sin");)c",
       })
    expect_file(fmt::format("__host__ __device__ void f() {{ {0} }} void g() {{ {0} }}", statement));
}

TEST(InlinePtx, KnowsDeviceCodeThroughMacrosAndNearMisses) {
  expect_file(
      "#define GPU __device__ inline\n#define API static GPU\n"
      R"c(API void f() { asm volatile("«ptx-modifier|barrier.wait» 0;"); })c");
  expect_file(R"c(UNKNOWN void f() { asm volatile("barrier«ptx-modifier|.syc» 0;"); asm volatile("fence.tso;"); })c");
}

TEST(InlinePtx, LeavesWhatMacrosHideAlone) {
  expect_bodies({
      R"c(asm("fma" ROUNDING ".f32 %0, %1, %1, %1;" : "=f"(y) : "f"(x));)c",
      R"c(#define F(op) asm(#op ".f32 %0, %1;" : "=f"(y) : "f"(x), "f"(z)))c",
      R"c(asm("fma%2.f32 %0, %1, %1, %1;" : "=f"(y) : "f"(x), "C"(mode));)c",
      R"c(asm("ld.v%2.u32 {%0, %1}, [%3];" : "=r"(a), "=r"(b) : "n"(2), "l"(p));)c",
      R"c(asm("add.f64 %0, %2, %3;" : OUTPUTS(y) : "f"(x));)c",
      R"c(asm("ld.u32 %0, [%1];" : "=r"(y) : POINTER (p));)c",
      "asm(\"fma\"\n#if A\n\".rn\"\n#else\n\".rz\"\n#endif\n\".f32 %0, %0, %0, %0;\" : \"+f\"(y));",
      "#if 0\nasm(\"fma.f32;\");\n#elif 1\n#else\nasm(\"fma.f32;\");\n#endif",
      "// asm(\"fma.f32;\"); \\\nasm(\"fma.f32;\"); \n/* asm(\"fma.f32;\"); */ s = R\"(\nasm(\"fma.f32;\");)\";",
      R"c(asm("ld«ptx-modifier|.ftz».u32 %0, [%1];" : "=r"(y) : POINTER (p));)c",
  });
}

TEST(InlinePtx, FixesGiveCleanCode) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {R"c(asm("fma.f32 %0, %0, %0, %0;" : "+f"(y));)c", R"c("fma.rn.f32 %0)c"},
      {R"c(asm("add.f" "tz.f64 %0, %0, %0;" : "+d"(y));)c", R"c(.f64 %0)c"},
      {R"c(asm("mov.u32 %0, %laneid;" : "=r"(y));)c", " %%laneid;"},
      {R"c(asm("mov.u32 %0, %%lanid;" : "=r"(y));)c", " %%laneid;"},
      {R"c(asm("neg.s32 %0, %0;" : "=r"(y));)c", R"c("+r"(y))c"},
      {R"c(asm("neg.f64 %0, 1.0;" : "=&f"(y));)c", R"c("=&d"(y))c"},
      {R"c(asm("neg.f32 %0, 1.0;" : "=l"(y));)c", R"c("=f"(y))c"},
      {R"c(asm("neg.s32 %0, 1;" : "=f"(y));)c", R"c("=r"(y))c"},
      {R"c(asm("neg.s32 %0, %2;" : "=r"(y) : "r"(a), "r"(b));)c", R"c(%0, %1;" : "=r"(y) : "r"(b));)c"},
      {R"c(asm("neg.s32 %0, %1;" : "=r"(y) : "r"(a), "r"(b));)c", R"c(%0, %1;" : "=r"(y) : "r"(a));)c"},
  };
  for (auto [source, expected] : cases) {
    const std::vector<Finding> findings = check_inline_ptx(source, {});
    ASSERT_EQ(findings.size(), 1U) << source;
    ASSERT_FALSE(findings[0].fixes.empty()) << source;
    std::vector<Edit> edits = findings[0].fixes[0].edits;
    std::ranges::sort(edits, std::greater(), &Edit::span);
    for (const Edit& edit : edits) source.replace(edit.span.begin, edit.span.end - edit.span.begin, edit.text);
    EXPECT_THAT(source, HasSubstr(expected));
    EXPECT_TRUE(check_inline_ptx(source, {}).empty()) << source;
  }
}

TEST(InlinePtx, ChecksTheActiveCodeOfOpenClC) {
  const std::string marked = R"c(kernel void k(global float *p) {
#ifdef AMD
  asm("sqrt.f32 %0, %0;" : "+f"(p[0]));
#else
  asm("add«ptx-modifier|.wide».f32 %0, %0, %0;" : "+f"(p[get_global_id(0)]));
#endif
  asm("v_mov_b32 %0, 0" : "=v"(p[1]) : : "vcc");
  asm("mov.b32 %0, «asm-operand-number|%1»;" : "=r"(p[2]));
  asm("" : «compile-error|"f"»(p[3]));
})c";
  const std::string source = without_marks(marked);
  EXPECT_EQ(with_findings_marked(source, analyse_text(source).findings), marked);
}

}  // namespace
}  // namespace clptx::lang::inline_asm
