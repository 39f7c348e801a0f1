// What users are told about matrix, tensor and texture instructions, and about versions that no assembler has checked.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "languages/ptx/checks/checker.h"
#include "model/forms/listing.h"
#include "tests/languages/ptx/ptxas.h"

namespace clptx::lang::ptx {
namespace {

using testing::HasSubstr;

std::string verdict_on(const std::string& instruction, const char* target = "sm_100a") {
  return clptx_verdicts({instruction + ";"}, target, "9.4")[0];
}

std::vector<Finding> fragment_findings(const char* text, const char* target, const char* version) {
  return checked(parse_fragment(text, {forms::Target::parse(target), forms::IsaVersion::parse(version)})).findings;
}

TEST(PtxTensors, SaysWhatWasExpected) {
  const std::string four = "{f32_0, f32_1, f32_2, f32_3}";
  const std::string load = "cp.async.bulk.tensor.2d.shared::cluster.global.mbarrier::complete_tx::bytes [b32_0], ";
  for (const auto& [instruction, message] : std::initializer_list<std::pair<std::string, const char*>>{
           {fmt::format(
                "mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32 {0}, {{b32_0, b32_1}}, {{b32_2, b32_3}}, {0}", four),
            "A needs 4 registers for .m16n8k16 with .f16, and has 2"},
           {"mma.sync.aligned.m16n8k32.row.col.f32.f16.f16.f32",
            "does not take .m16n8k32; it needs .m16n8k8, .m16n8k16 or .m8n8k4"},
           {"mma.sync.aligned.m16n8k16.row.row.f32.f16.f16.f32", "needs .col in place of one .row"},
           {"wgmma.mma_async.sync.aligned.m64n7k16.f32.bf16.bf16", "it needs .m64n8k16, .m64n16k16, … or .m64n256k16"},
           {"wgmma.mma_async.sync.aligned.m64n40k32.s32.s8.s8", ".m64n24k32, .m64n32k32, .m64n48k32, … or .m64n256k32"},
           {"mma.sync.aligned.m16n8k32.row.col.s32.u8.u4.s32", "in place of .u4, it takes .s8 or .u8"},
           {"wgmma.mma_async.sync.algined.m64n8k16.f32.bf16.bf16", "did you mean .aligned?"},
           {load + "[b64_0, {b32_0, b32_1, b32_2}], [b32_1]", "operand coords needs 2 values for .2d, and has 3"},
           {"wgmma.mma_async.sync.algined.m64n7k3.f64.banana", "did you mean .aligned?"},
           {load + "[b64_0], [b32_1]", "this address must be [map, coords]"},
           {"ldmatrix.sync.aligned.m8n8.x1.b16 b32_0, [b32_1]", "operand r must be in braces"},
           {"tcgen05.ld.sync.aligned.16x256b.x1.b32 {b32_0}, [b32_1]",
            "operand r needs 4 registers for .x1, and has 1"},
           {"tcgen05.shift.cta_group::1.down [b64_0]", "'b64_0' is .b64, but operand taddr is .u32"},
           {"tcgen05.dealloc.cta_group::1.sync.aligned.b32 b32_0, 48", "must be 32, 64, 128, 256 or 512"},
           {"st.v2.u32 [b64_0], {b32_0, b64_1}", "'b64_1' is .b64, so it cannot share braces with a .b32 register"},
           {"cp.async.cg.shared.global [b32_0], [b64_0], 16, b64_1", "operand src_size is .u32"},
           {"suld.b.1d.b32.trap b32_0, [a_texref, {b32_1}]", "'a_texref' is .texref, but operand surface is .surfref"},
       })
    EXPECT_THAT(verdict_on(instruction), HasSubstr(message)) << instruction;
}

TEST(PtxTensors, BlamesTheNumberOfOperandsForTheFormThatTheyResemble) {
  EXPECT_THAT(verdict_on("wgmma.mma_async.sync.aligned.m64n8k16.f16.f16.f16 {b32_0, b32_1}, b64_0, b64_1, 1, 1, 1, 0",
                         "sm_90a"),
              HasSubstr("takes 8 operands (d, descA, descB, {!}scaleD, signA, signB, transA, transB), not 7"));
}

TEST(PtxTensors, TakesASamplerOfItsOwn) {
  const std::string module = R"(.version 8.0 .target sm_90, texmode_independent .address_size 64
    .global .texref image; .global .samplerref how;
    .entry k() { .reg .f32 f<4>; .reg .pred p; tex.cube.v4.f32.f32 {f0, f1, f2, f3}|p, [image, how, {f0, f1, f2, f2}]; })";
  EXPECT_THAT(read_module(module).findings, testing::IsEmpty());
}

TEST(PtxTensors, OffersOnlyWhatIsStillLegal) {
  const auto next = [](const char* prefix, const char* target) {
    forms::Words words;
    for (const forms::NextModifier& one : forms::next_modifiers(prefix, {.target = forms::Target::parse(target)}))
      words.push_back(one.word);
    return words;
  };
  EXPECT_THAT(next("mma.sync.aligned.m16n8k8.row.col.f32", "sm_75"), testing::ElementsAre("f16"));
  EXPECT_THAT(next("mma.sync.aligned.m16n8k8.row.col.f32", "sm_80"),
              testing::UnorderedElementsAre("f16", "bf16", "tf32", "sp", "sp::ordered_metadata"));
  EXPECT_THAT(next("tcgen05.cp.cta_group::1.32x128b.b8x16.b6x16_p32", "sm_100a"), testing::ElementsAre("warpx4"));
}

TEST(PtxVersions, NamesWhatAFormNeeds) {
  const auto needs = [](const char* mnemonic) { return forms::needs_text(forms::readings_of(mnemonic).at(0)); };
  EXPECT_EQ(needs("cvt.rn.satfinite.e4m3x2.f32"), "sm_89 or later, and PTX ISA 8.1. After sm_89, PTX ISA 7.8 will do.");
  EXPECT_THAT(needs("mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32"),
              testing::StartsWith("sm_120a"));
  EXPECT_THAT(needs("clmad.lo.u64"), HasSubstr("no assembler has checked it"));
}

TEST(PtxVersions, WhatRestsOnTheManualAloneIsAWarning) {
  EXPECT_THAT(fragment_findings("spcompress.b8.b2.sp::2:4.x1 {a}, {b}, {c, d}, e;", "sm_107a", "9.4"),
              testing::IsEmpty());
  const std::vector<Finding> findings = fragment_findings("clmad.lo.u64 a, b, c;", "sm_90", "9.3");
  ASSERT_EQ(findings.size(), 1U);
  EXPECT_EQ(findings[0].severity, Severity::warning);
  EXPECT_EQ(fragment_findings("clmad.lo.u64 a, b, c, d;", "sm_90", "9.2").at(0).severity, Severity::error);
}

TEST(PtxVersions, SlipsStayErrorsInALaterVersionOrTarget) {
  for (const auto& [target, version] : {std::pair{"sm_90", "9.9"}, {"sm_130a", "9.4"}}) {
    for (const char* slip :
         {"ld.glbal.u32 a, [b];", "add.s33 a, b, c;", "sqrtt.rn.f32 a, b;", "ld.L2::cache_hnt.u32 a, [b], c;"})
      EXPECT_EQ(fragment_findings(slip, target, version).at(0).severity, Severity::error) << slip;
    for (const char* novelty :
         {"add.s128 a, b, c;", "sin.approx.2pi.f32 a, b;", "cvt.rn.e5m3x2.f32 a, b, c;", "warble.b32 a;"})
      EXPECT_EQ(fragment_findings(novelty, target, version).at(0).severity, Severity::hint) << novelty;
  }
  EXPECT_EQ(fragment_findings("tcgen05.fence::after_thread_sync;", "sm_130a", "9.4").at(0).severity, Severity::hint);
  EXPECT_EQ(fragment_findings("tcgen05.fence::after_thread_sync;", "sm_120a", "9.9").at(0).severity, Severity::error);
}

TEST(PtxVersions, ReadsTheDirectivesOfTheLastVersions) {
  const std::string module = R"(.version 9.4 .target sm_107f .address_size 64
    .entry k() .minperctamemory 1024 .language "ptx", 7 {
      .loc 1 2 3
      .loc_intermediate 2 4 5
      ret;
    }
    .nv_intermediate_source_section { .code_block { .ir_name: "TileIR" .sourceFileName: 2
      .source_begin } /* " .source_end } }
    .entry after() { ret; })";
  EXPECT_THAT(read_module(module).findings, testing::IsEmpty());
  EXPECT_EQ(read_module(replace_all(module, "9.4 .target sm_107f", "9.2 .target sm_90")).findings.size(), 4U);
}

}  // namespace
}  // namespace clptx::lang::ptx
