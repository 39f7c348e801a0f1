#include "docgen/article/fragment_article.h"

#include <fmt/core.h>

#include "docgen/article/fragment_grid.h"

namespace clptx::article {
namespace {

std::string position_formulas(const forms::Coordinate& row, const forms::Coordinate& column, std::string_view lane) {
  return fmt::format("row    = {}\ncolumn = {}", row.text(lane), column.text(lane));
}

std::string thread_meaning(const forms::Layout& layout) {
  if (layout.lane_name() == "lane") return "";
  return fmt::format(" The threads of the warpgroup count from 0 to {}.", layout.lanes - 1);
}

std::string grid_legend(const forms::Layout& layout) {
  return fmt::format("Each cell is {}:register, by row and column.{}", layout.lane_name(), thread_meaning(layout));
}

std::string notes_text(const forms::Fragment& fragment) {
  return join(Strings(fragment.notes.begin(), fragment.notes.end()), " ");
}

/// A fragment that is laid out as the one before it, as D mostly is, shares its entry.
Blocks fragment_entries(const std::vector<forms::Fragment>& fragments, bool with_formulas) {
  Blocks blocks;
  for (std::size_t i = 0; i < fragments.size(); ++i) {
    const forms::Fragment& fragment = fragments[i];
    const forms::Layout& layout = fragment.layout;
    std::string title(fragment.title);
    if (i + 1 < fragments.size() && fragments[i + 1].layout == layout && fragments[i + 1].notes == fragment.notes)
      title += fmt::format(" and {}", fragments[++i].title);
    const std::string account = fmt::format(" {}. {}", layout_summary(layout), notes_text(fragment));
    blocks.push_back(paragraph(
        {{.text = title + ":", .style = Run::strong}, {.text = account.substr(0, account.find_last_not_of(' ') + 1)}}));
    const std::string formulas =
        with_formulas ? position_formulas(layout.row, layout.column, layout.lane_name()) + "\n\n" : "";
    blocks.push_back(code_block(formulas + join(fragment_grid(layout), "\n"), "text"));
  }
  return blocks;
}

Block fragments_introduction(const forms::Fragment& first) {
  return paragraph(
      {{.text = fmt::format("The formulas give the place of each {}'s element ", first.layout.lane_name())},
       code_run("i"),
       {.text = fmt::format(", counting from the lowest bits of its first register. {} {}", grid_legend(first.layout),
                            layout_evidence(first))}});
}

}  // namespace

std::string layout_summary(const forms::Layout& layout) {
  return fmt::format("{} × {}, in {} of {}", layout.rows, layout.columns, counted(layout.registers, "register"),
                     counted(layout.per_register, "element"));
}

std::string_view layout_evidence(const forms::Fragment& fragment) {
  return fragment.is_confirmed ? "The layout was confirmed on a GPU."
                               : "The layout is taken from the manual; no GPU has confirmed it.";
}

Blocks fragment_grids(std::string_view mnemonic) {
  std::vector<forms::Fragment> fragments = forms::fragments_of(mnemonic);
  std::erase_if(fragments, [](const forms::Fragment& fragment) { return fragment.key.empty(); });
  if (fragments.empty()) return {};
  Blocks blocks{paragraph(
      {{.text = "Fragments:", .style = Run::strong},
       {.text = fmt::format(" {} {}", grid_legend(fragments.front().layout), layout_evidence(fragments.front()))}})};
  append(blocks, fragment_entries(fragments, false));
  return blocks;
}

Section form_fragments(std::string_view mnemonic) {
  Section section{.id = std::string(kFragmentsSection), .title = "Fragments"};
  const std::vector<forms::Fragment> fragments = forms::fragments_of(mnemonic);
  if (fragments.empty()) return section;
  section.blocks = {fragments_introduction(fragments.front())};
  append(section.blocks, fragment_entries(fragments, true));
  return section;
}

Section opcode_fragments(std::string_view opcode) {
  Section section = form_fragments("");
  for (const std::string_view example : forms::fragment_examples(opcode)) {
    const std::vector<forms::Fragment> fragments = forms::fragments_of(example);
    if (section.blocks.empty()) {
      section.blocks = {
          paragraph({{.text = "These are typical layouts. For another form, look up its whole mnemonic."}}),
          fragments_introduction(fragments.front())};
    }
    section.blocks.push_back({.kind = Block::Kind::heading, .text = {{.text = std::string(example)}}});
    append(section.blocks, fragment_entries(fragments, true));
  }
  return section;
}

Blocks register_elements(std::string_view mnemonic, std::string_view operand, int index) {
  const std::vector<forms::Fragment> fragments = forms::fragments_of(mnemonic);
  const auto fragment = std::ranges::find(fragments, operand, &forms::Fragment::operand);
  if (fragment == fragments.end() || index >= fragment->layout.registers) return {};
  const forms::Layout& layout = fragment->layout;
  const int count = layout.per_register;
  const std::string held =
      count == 1 ? "one element"
                 : fmt::format("{} elements of {}, with i = 0 in the lowest bits", count, counted(layout.bits, "bit"));
  const std::string formulas = position_formulas(layout.row.within(index * count, count),
                                                 layout.column.within(index * count, count), layout.lane_name());
  const std::string remarks =
      fmt::format("{}{} {}", notes_text(*fragment), thread_meaning(layout), layout_evidence(*fragment));
  return {paragraph({{.text = fmt::format("{} ({} × {}):", fragment->title, layout.rows, layout.columns),
                      .style = Run::strong},
                     {.text = fmt::format(" register {} holds {}.", index, held)}}),
          code_block(formulas, "text"), paragraph(std::string(trim(remarks)))};
}

}  // namespace clptx::article
