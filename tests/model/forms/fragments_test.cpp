#include "model/forms/fragments.h"

#include <gmock/gmock.h>

#include <set>

#include "model/forms/listing.h"

namespace clptx::forms {
namespace {

Layout layout_of(std::string_view mnemonic, std::string_view operand) {
  const std::vector<Fragment> fragments = fragments_of(mnemonic);
  const auto found = std::ranges::find(fragments, operand, &Fragment::operand);
  return found == fragments.end() ? Layout{} : found->layout;
}

std::string formulas_of(std::string_view mnemonic, std::string_view operand) {
  const Layout layout = layout_of(mnemonic, operand);
  return layout.row.text() + ", " + layout.column.text();
}

/// How many lanes hold each element, if that is the same for all. Otherwise 0.
int copies_in(const Layout& layout) {
  std::vector<int> counts(static_cast<std::size_t>(layout.rows) * layout.columns);
  for (int lane = 0; lane < layout.lanes; ++lane) {
    for (int i = 0; i < layout.elements(); ++i) {
      const int row = layout.row.at(lane, i);
      const int column = layout.column.at(lane, i);
      if (row >= layout.rows || column >= layout.columns) return 0;
      ++counts[(row * layout.columns) + column];
    }
  }
  return std::ranges::min(counts) == std::ranges::max(counts) ? counts[0] : 0;
}

TEST(Fragments, EveryLayoutFillsItsMatrixAndItsRegisters) {
  std::set<Layout> seen;
  for (const char* opcode : {"mma", "wgmma", "ldmatrix", "stmatrix", "movmatrix", "tcgen05"}) {
    for (const std::string& mnemonic : fragment_mnemonics(opcode)) {
      const std::vector<Fragment> fragments = fragments_of(mnemonic);
      ASSERT_FALSE(fragments.empty()) << mnemonic;
      for (const Fragment& fragment : fragments) {
        if (!seen.insert(fragment.layout).second) continue;
        const int copies = copies_in(fragment.layout);
        const bool tells_copies_apart = !fragment.notes.empty() && has_text(fragment.notes.back(), " lanes ") !=
                                                                       has_text(fragment.notes.back(), " products ");
        EXPECT_TRUE(copies == 1 || (copies > 1 && tells_copies_apart)) << mnemonic << " " << fragment.operand;
      }
    }
  }
  EXPECT_GT(seen.size(), 150);
}

TEST(Fragments, EveryFormOfMmaHasAllFourMatrices) {
  for (const Form& form : forms_of("mma")) {
    Words keys;
    for (const Fragment& fragment : fragments_of(mnemonics(form, {}, 1).at(0))) add_once(keys, fragment.key);
    EXPECT_THAT(keys, testing::IsSupersetOf({"a", "b", "c", "d"})) << synopsis(form);
  }
}

TEST(Fragments, FormulasLeaveOutWhatIsAlwaysZero) {
  EXPECT_EQ(formulas_of("mma.sync.aligned.m16n8k16.row.col.f32.f16.f16.f32", "a"),
            "lane / 4 + 8 * (i / 2 % 2), 2 * (lane % 4) + i % 2 + 8 * (i / 4)");
  EXPECT_EQ(formulas_of("mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64", "b"), "lane % 4, lane / 4");
  EXPECT_EQ(formulas_of("tcgen05.ld.sync.aligned.32x32b.x1.b32", "r"), "lane, 0");
}

TEST(Fragments, ModifiersMayStandInAnyOrder) {
  EXPECT_EQ(layout_of("mma.sync.aligned.f32.f16.f16.f16.col.m8n8k4.row", "a"),
            layout_of("mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16", "a"));
  EXPECT_NE(layout_of("mma.sync.aligned.m8n8k4.row.col.f32.f16.f16.f16", "a"),
            layout_of("mma.sync.aligned.m8n8k4.col.row.f32.f16.f16.f16", "a"));
}

TEST(Fragments, OnlyWhatHopperRunsIsConfirmed) {
  for (const auto& [mnemonic, is_confirmed] : std::initializer_list<std::pair<const char*, bool>>{
           {"mma.sync.aligned.m16n8k32.row.col.f32.e4m3.e4m3.f32", true},
           {"wgmma.mma_async.sync.aligned.m64n8k8.f32.tf32.tf32", true},
           {"mma.sync.aligned.m16n8k32.row.col.kind::f8f6f4.f32.e2m1.e4m3.f32", false},
           {"ldmatrix.sync.aligned.m8n16.x1.s8.s4", false},
           {"tcgen05.st.sync.aligned.16x256b.x1.b32", false}})
    EXPECT_EQ(fragments_of(mnemonic).at(0).is_confirmed, is_confirmed) << mnemonic;
}

TEST(Fragments, AnUnspecifiedLayoutIsNotGuessed) {
  for (const char* mnemonic : {"wmma.load.a.sync.aligned.row.m16n16k16.f16", "tcgen05.mma.cta_group::1.kind::f16",
                               "mma.sync.aligned.m16n8k7.row.col.f32.f16.f16.f32", "add.f32", ""})
    EXPECT_TRUE(fragments_of(mnemonic).empty()) << mnemonic;
}

}  // namespace
}  // namespace clptx::forms
