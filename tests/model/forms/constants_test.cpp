#include "model/forms/constants.h"

#include <gmock/gmock.h>

#include "model/forms/bitwise.h"

namespace clptx::forms {
namespace {

std::string brief_of(const char* mnemonic, const char* operand, std::uint64_t value) {
  return decode_constant(mnemonic, operand, value).value_or(DecodedConstant()).brief;
}

TEST(PtxConstants, EveryTruthTableReadsBackFromItsExpression) {
  for (int table = 0; table < 256; ++table) EXPECT_EQ(truth_table_of(shortest_expression(table)), table);
  for (const auto& [table, expression] : std::initializer_list<std::pair<int, const char*>>{{0xEA, "(a & b) | c"},
                                                                                            {0x96, "a ^ b ^ c"},
                                                                                            {0x80, "a & b & c"},
                                                                                            {0x01, "~(a | b | c)"},
                                                                                            {0x30, "a & ~b"},
                                                                                            {0xCC, "b"},
                                                                                            {0x00, "0"},
                                                                                            {0xFF, "~0"}})
    EXPECT_EQ(shortest_expression(table), expression);
  EXPECT_EQ(shortest_expression(0xEA, {"b", "%r1", "0xf"}), "(b & %r1) | 0xf");
}

TEST(PtxConstants, ReadsExpressionsWithThePrecedenceOfC) {
  EXPECT_EQ(bitwise_value("0xf0 & 0xccu | 0xAA"), 0xEA);
  EXPECT_EQ(bitwise_value("24 << 8 | 037"), 0x181F);
  EXPECT_EQ(truth_table_of("a ^ b & c"), 0x78);
  for (const char* other : {"", "a", "1 + 1", "1 || 2", "(1", "09", "1.5", "0f3F800000", "1 <<"})
    EXPECT_EQ(bitwise_value(other), std::nullopt) << other;
  EXPECT_EQ(bitwise_value(std::string(100'000, '(')), std::nullopt);
}

TEST(PtxConstants, NamesTheBytesThatASelectorChooses) {
  EXPECT_EQ(brief_of("prmt.b32", "c", 0x5410), "{a0, a1, b0, b1}");
  EXPECT_EQ(brief_of("prmt.b32", "c", 0xF980), "{a0, sign(a0), sign(a1), sign(b3)}");
  EXPECT_EQ(brief_of("prmt.b32.b4e", "c", 5), "{a1, a0, b3, b2}");
  EXPECT_EQ(brief_of("prmt.b32", "a", 0x5410), "");
}

TEST(PtxConstants, NamesFields) {
  EXPECT_EQ(brief_of("shfl.sync.down.b32", "c", 0x181F), "clamp 31, segment mask 0x18 (width 8)");
  EXPECT_EQ(brief_of("wgmma.mma_async", "descB", 0x4000004000010040),
            "start address 1024, leading byte offset 16, stride byte offset 1024, swizzle 128B");
  EXPECT_EQ(brief_of("tcgen05.mma.cta_group::1.kind::f16", "idesc", 0x08410490),
            "D f32, A bf16, B bf16, B transposed, N 256, M 128");
  EXPECT_EQ(brief_of("tcgen05.mma.kind::mxf4nvf4", "idesc", 0x08200480), "A e2m1, B e2m1, N 128, scales ue4m3, M 128");
  EXPECT_THAT(brief_of("shfl.sync.down.b32", "c", 32), testing::EndsWith("0x20 outside any field"));
}

}  // namespace
}  // namespace clptx::forms
