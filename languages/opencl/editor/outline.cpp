

#include "languages/opencl/editor/features.h"

namespace clptx::lang::opencl {
namespace {

/// Deeper nests of structs and conditionals are left out.
constexpr int kDeepest = 64;

bool is_conditional(std::string_view kind) { return kind.starts_with("preproc_if") || kind.starts_with("preproc_el"); }

class Outliner {
 public:
  explicit Outliner(const Buffer& buffer) : buffer_(buffer) {}

  [[nodiscard]] std::vector<OutlineItem> items_in(TSNode parent, int depth) const {
    std::vector<OutlineItem> items;
    for (const TSNode node : depth < kDeepest ? named_children(parent) : std::vector<TSNode>{}) {
      const std::string_view kind = kind_of(node);
      if (is_conditional(kind) || kind == "ERROR") {
        append(items, items_in(node, depth + 1));
      } else if (kind == "preproc_def" || kind == "preproc_function_def") {
        add(Entity::Kind::macro, node, field_of(node, "name"), items);
      } else if (kind == "enumerator") {
        add(Entity::Kind::enumerator, node, field_of(node, "name"), items);
      } else if (kind == "function_definition" || kind == "declaration" || kind == "type_definition" ||
                 kind == "field_declaration") {
        add_declaration(node, depth, items);
      } else if (kind == "function_declarator") {
        add_declarator(node, node, items);
      } else if (kind.ends_with("_specifier")) {
        add_tag(node, depth, items);
      }
    }
    return items;
  }

 private:
  OutlineItem* add(Entity::Kind kind, TSNode node, TSNode name, std::vector<OutlineItem>& items) const {
    if (buffer_.text(name).empty()) return nullptr;
    Span extent = span_of(node);
    extent.end = extent.begin + trim(buffer_.text(node)).size();
    return &items.emplace_back(OutlineItem{
        .kind = kind, .name = std::string(buffer_.text(name)), .extent = extent, .name_span = span_of(name)});
  }

  void add_tag(TSNode type, int depth, std::vector<OutlineItem>& items) const {
    const TSNode body = field_of(type, "body");
    if (ts_node_is_null(body)) return;
    std::vector<OutlineItem> members = items_in(body, depth + 1);
    OutlineItem* tag = add(kind_of(type) == "enum_specifier" ? Entity::Kind::enumeration : Entity::Kind::record, type,
                           field_of(type, "name"), items);
    append(tag != nullptr ? tag->children : items, std::move(members));
  }

  void add_declaration(TSNode node, int depth, std::vector<OutlineItem>& items) const {
    const TSNode type = field_of(node, "type");
    const TSNode body = field_of(type, "body");
    const bool names_its_type =
        kind_of(node) == "type_definition" && !ts_node_is_null(body) && ts_node_is_null(field_of(type, "name"));
    if (!names_its_type) add_tag(type, depth, items);
    for (const TSNode child : named_children(node)) {
      const std::string_view kind = kind_of(child);
      const bool is_declarator = kind.ends_with("declarator") || kind.ends_with("identifier");
      OutlineItem* item =
          is_declarator && span_of(child).begin >= span_of(type).end ? add_declarator(node, child, items) : nullptr;
      if (item == nullptr || !names_its_type) continue;
      item->kind = kind_of(type) == "enum_specifier" ? Entity::Kind::enumeration : Entity::Kind::record;
      item->children = items_in(body, depth + 1);
    }
  }

  OutlineItem* add_declarator(TSNode node, TSNode declarator, std::vector<OutlineItem>& items) const {
    bool is_function = false;
    while (kind_of(declarator).ends_with("declarator")) {
      is_function = is_function || kind_of(declarator) == "function_declarator";
      const TSNode inner = field_of(declarator, "declarator");
      declarator = ts_node_is_null(inner) ? ts_node_named_child(declarator, 0) : inner;
    }
    const std::vector<TSNode> parts = named_children(node);
    const bool is_kernel = std::ranges::any_of(parts, [](TSNode part) { return kind_of(part).starts_with("kernel"); });
    Entity::Kind kind = kind_of(node) == "field_declaration" ? Entity::Kind::field : Entity::Kind::variable;
    if (is_function) kind = is_kernel ? Entity::Kind::kernel : Entity::Kind::function;
    if (kind_of(node) == "type_definition") kind = Entity::Kind::alias;
    OutlineItem* item = add(kind, node, declarator, items);
    const std::string_view type = buffer_.text(field_of(node, "type"));
    if (item != nullptr) item->detail = is_kernel ? "kernel" : trim(type.substr(0, type.find('{')));
    return item;
  }

  const Buffer& buffer_;
};

}  // namespace

std::vector<OutlineItem> outline(const Buffer& buffer) { return Outliner(buffer).items_in(buffer.root(), 0); }

std::vector<Fold> folds(const Buffer& buffer) {
  const auto line_of = [&](std::size_t offset) { return buffer.lines().position(offset, ColumnUnit::bytes).line; };
  std::vector<Fold> found;
  for (std::vector<TSNode> pending{buffer.root()}; !pending.empty();) {
    const TSNode node = pending.back();
    pending.pop_back();
    const std::string_view kind = kind_of(node);
    const bool is_bracketed = kind == "compound_statement" || kind.ends_with("_list");
    const bool is_comment = kind == "comment";
    const std::vector<TSNode> children = named_children(node);
    pending.insert(pending.end(), children.rbegin(), children.rend());
    if (!is_bracketed && !is_comment && !is_conditional(kind) && !kind.ends_with("_def") && kind != "case_statement")
      continue;

    const TSNode alternative = is_conditional(kind) ? field_of(node, "alternative") : TSNode{};
    const bool has_alternative = !ts_node_is_null(alternative);
    const std::size_t end =
        has_alternative ? span_of(alternative).begin : span_of(node).begin + trim(buffer.text(node)).size();
    Fold fold{.first_line = line_of(span_of(node).begin), .last_line = line_of(end), .is_comment = is_comment};
    if ((is_bracketed || has_alternative || kind.starts_with("preproc_if")) && fold.last_line > fold.first_line)
      --fold.last_line;
    const bool is_alone = trim(buffer.lines().line(fold.first_line)).starts_with('/');
    if (is_comment && !is_alone && fold.first_line == fold.last_line) continue;
    if (is_comment && !found.empty() && found.back().is_comment && found.back().last_line + 1 == fold.first_line) {
      found.back().last_line = fold.last_line;
    } else {
      found.push_back(fold);
    }
  }
  std::erase_if(found, [](const Fold& fold) { return fold.last_line <= fold.first_line; });
  return found;
}

}  // namespace clptx::lang::opencl
