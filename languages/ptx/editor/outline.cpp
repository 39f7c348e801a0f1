
#include <fmt/format.h>

#include "languages/ptx/editor/features.h"

namespace clptx::lang::ptx {
namespace {

OutlineItem outline_item(const Module& module, const Symbol& symbol) {
  OutlineItem item{.kind = NameKind::variable,
                   .name = std::string(symbol.name),
                   .extent = symbol.declaration.span(),
                   .name_span = symbol.name_range.span()};
  if (symbol.kind == SymbolKind::label) {
    item.kind = NameKind::label;
  } else if (symbol.function != kNone) {
    item.kind = symbol.kind == SymbolKind::kernel ? NameKind::kernel : NameKind::function;
    item.detail = symbol.kind == SymbolKind::kernel ? ".entry" : ".func";
    item.extent = module.functions[symbol.function].range.span();
  } else {
    item.detail = fmt::format(".{}{}{}", symbol.space, symbol.type ? " ." : "", symbol.type ? symbol.type->name : "");
  }
  item.extent.begin = std::min(item.extent.begin, item.name_span.begin);
  item.extent.end = std::max(item.extent.end, item.name_span.end);
  return item;
}

}  // namespace

std::vector<OutlineItem> outline(const View& view) {
  const Module& module = view.module();
  std::vector<const Symbol*> symbols;
  for (const Symbol& symbol : module.symbols) {
    const bool is_local_detail = symbol.scope != 0 && (symbol.space == "reg" || symbol.space == "param");
    if (!is_local_detail && !symbol.name.empty()) symbols.push_back(&symbol);
  }
  std::ranges::sort(symbols, {}, [](const Symbol* symbol) { return symbol->name_range.begin; });
  std::vector<OutlineItem> items;
  for (const Symbol* symbol : symbols) {
    OutlineItem item = outline_item(module, *symbol);
    if (symbol->scope == 0) {
      items.push_back(std::move(item));
    } else if (!items.empty() && items.back().extent.covers(item.extent)) {
      items.back().children.push_back(std::move(item));
    }
  }
  return items;
}

std::vector<Fold> folds(const View& view, const LineIndex& lines) {
  const auto line_of = [&](std::size_t offset) { return lines.position(offset, ColumnUnit::bytes).line; };
  std::vector<Fold> folds;
  for (const Range& comment : view.comments()) {
    const std::size_t first = line_of(comment.begin);
    const bool is_alone = trim(lines.line(first)).starts_with('/');
    if (is_alone && !folds.empty() && folds.back().last_line + 1 == first) {
      folds.back().last_line = line_of(comment.end);
    } else if (is_alone || line_of(comment.end) > first) {
      folds.push_back({.first_line = first, .last_line = line_of(comment.end), .is_comment = true});
    }
  }
  // Brackets need no parser, so they fold in broken code too.
  const std::string_view code = view.code();
  std::vector<std::size_t> open;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '{' || code[at] == '(') open.push_back(at);
    if (open.empty() || (code[at] != '}' && code[at] != ')')) continue;
    while (code[at] == '}' && open.size() > 1 && code[open.back()] == '(') open.pop_back();
    if (code[at] == ')' && code[open.back()] != '(') continue;
    const std::size_t last = line_of(at);
    if (last > 0) folds.push_back({.first_line = line_of(open.back()), .last_line = last - 1});
    open.pop_back();
  }
  // A function also folds from its first line, which in nvcc's output is far above its brace.
  for (const Function& function : view.module().functions) {
    const Fold whole{.first_line = line_of(function.range.begin), .last_line = line_of(function.range.end)};
    if (function.body.end > function.body.begin && line_of(function.body.begin) > whole.first_line)
      folds.push_back({.first_line = whole.first_line, .last_line = whole.last_line - 1});
  }
  std::erase_if(folds, [](const Fold& fold) { return fold.last_line <= fold.first_line; });
  // Editors keep one fold for a line: the longest.
  std::ranges::sort(folds, {}, [](const Fold& fold) { return std::pair(fold.first_line, ~fold.last_line); });
  folds.erase(std::ranges::unique(folds, {}, &Fold::first_line).begin(), folds.end());
  return folds;
}

}  // namespace clptx::lang::ptx
