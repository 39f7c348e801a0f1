#include "languages/opencl/editor/typing.h"

#include <numeric>

#include "languages/opencl/editor/cursor.h"
#include "model/database/prototype.h"

namespace clptx::lang::opencl {
namespace {

/// What indexing or dereferencing gives.
std::string pointee_of(std::string type) {
  if (const auto bound = type.find('['); bound != std::string::npos) {
    type.erase(bound, type.find(']') + 1 - bound);
  } else if (type.ends_with('*')) {
    type.pop_back();
  } else {
    const auto vector = numbers::parse_value_type(type);
    return vector && vector->width > 1 ? std::string(vector->element.name) : "";
  }
  if (type.find_first_of("*[") != std::string::npos) return std::string(trim(type));
  Strings words = split(type);
  std::erase_if(
      words, [](const std::string& word) { return word == "const" || word == "volatile" || word.starts_with("__"); });
  return join(words, " ");
}

std::string literal_type(std::string_view literal) {
  const std::string text = lower_case(literal);
  const bool is_floating = text.find_first_of(text.starts_with("0x") ? "p" : ".e") != std::string::npos;
  if (!is_floating) return std::string(has_text(text, "u") ? "u" : "") + (has_text(text, "l") ? "long" : "int");
  if (text.ends_with('h')) return "half";
  return text.ends_with('f') ? "float" : "double";
}

std::string common_type(const std::string& a, const std::string& b) {
  const auto rank = [](const std::string& name) {
    const auto type = numbers::parse_value_type(name);
    return type ? std::tuple(false, type->width, type->element.is_floating(), type->element.bits)
                : std::tuple(!name.empty(), 0, false, 0);
  };
  return rank(a) >= rank(b) ? a : b;
}

class Guesser {
 public:
  Guesser(const View& view, std::size_t offset, std::string_view expression)
      : view_(view),
        visible_(view.visible_at(offset)),
        buffer_(share_text("int x = " + std::string(expression) + ";")) {}

  [[nodiscard]] std::string guess() const {
    const std::vector<TSNode> declarations = named_children(buffer_.root());
    return declarations.empty() ? "" : type_of(field_of(field_of(declarations.front(), "declarator"), "value"));
  }

 private:
  [[nodiscard]] std::string type_of(TSNode node) const {
    const std::string_view kind = kind_of(node);
    const auto inner = [&](std::string_view field) { return type_of(field_of(node, field)); };
    if (kind == "identifier") return named_type(buffer_.text(node));
    if (kind == "number_literal") return literal_type(buffer_.text(node));
    if (kind == "parenthesized_expression") return type_of(ts_node_named_child(node, 0));
    if (kind == "subscript_expression") return pointee_of(inner("argument"));
    if (kind == "unary_expression" || kind == "update_expression") return inner("argument");
    if (kind == "binary_expression") return common_type(inner("left"), inner("right"));
    if (kind == "conditional_expression") return common_type(inner("consequence"), inner("alternative"));
    if (kind == "cast_expression" || kind == "vector_literal")
      return written_type(buffer_.text(field_of(node, "type")));
    if (kind == "pointer_expression")
      return buffer_.text(node).starts_with('*') ? pointee_of(inner("argument")) : inner("argument") + " *";
    if (kind == "field_expression") return member_type(node);
    return kind == "call_expression" ? result_type(node) : "";
  }

  [[nodiscard]] std::string named_type(std::string_view name) const {
    const auto found = std::ranges::find(visible_, name, &Entity::name);
    return found == visible_.end() || (*found)->kind == Entity::Kind::macro ? "" : (*found)->type;
  }

  [[nodiscard]] std::string written_type(std::string_view written) const {
    std::string type = db::canonical_type(written);
    const std::string_view base = numbers::base_type(type);
    const std::string resolved = has_text(type, "struct ") ? "" : named_type(base);
    return resolved.empty() ? type : type.replace(base.data() - type.data(), base.size(), resolved);
  }

  [[nodiscard]] std::string member_type(TSNode node) const {
    std::string owner = type_of(field_of(node, "argument"));
    if (owner.ends_with('*') || owner.ends_with(']')) owner = pointee_of(owner);
    const std::string_view name = buffer_.text(field_of(node, "field"));
    if (const auto vector = numbers::parse_value_type(owner)) {
      const auto count = static_cast<int>(swizzle_elements(name, vector->width).size());
      return count == 0 ? "" : numbers::ValueType{.element = vector->element, .width = count}.name();
    }
    const std::vector<const Entity*> fields = fields_of(view_.unit(), owner);
    const auto field = std::ranges::find(fields, name, &Entity::name);
    return field == fields.end() ? "" : (*field)->type;
  }

  [[nodiscard]] std::string result_type(TSNode call) const {
    const TSNode callee = field_of(call, "function");
    // "(real4)(x)" reads as a call when the parser does not know the typedef.
    if (std::string own = type_of(callee); !own.empty()) return own;
    const auto symbol = view_.database().symbol(std::string(buffer_.text(callee)));
    if (!symbol) return "";
    Strings types;
    for (const TSNode argument : named_children(field_of(call, "arguments"))) types.push_back(type_of(argument));
    const db::Overload* overload = db::nearest_overload(symbol->overloads, types);
    const auto agrees = [&](const db::Overload& other) { return other.signature.result == overload->signature.result; };
    return overload != nullptr && (!contains(types, "") || std::ranges::all_of(symbol->overloads, agrees))
               ? overload->signature.result
               : "";
  }

  const View& view_;
  std::vector<const Entity*> visible_;
  Buffer buffer_;
};

}  // namespace

std::string guess_type(const View& view, std::size_t offset, std::string_view expression) {
  // The guess recurses, so a limit on length is one on depth.
  constexpr std::size_t kLongest = 1000;
  return expression.empty() || expression.size() > kLongest ? "" : Guesser(view, offset, expression).guess();
}

const Entity* entity_at(const View& view, const Span& word) {
  if (const Occurrence* occurrence = view.occurrence_at(word)) return &view.entity(*occurrence);
  const std::string_view name = view.text(word);
  const auto is_named = [&](const Entity& entity) { return entity.name == name; };
  if (std::ranges::none_of(view.unit().names.entities, is_named) ||
      is_in_comment_or_string(view.buffer(), word.begin) ||
      call_named_at(view.unit(), view.to_analysed(word)).is_call(name)) {
    return nullptr;
  }
  const auto receiver = receiver_before(view.buffer(), word.begin);
  const std::vector<const Entity*> candidates =
      receiver ? fields_of(view.unit(), guess_type(view, word.begin, *receiver)) : view.visible_at(word.begin);
  const auto found = std::ranges::find(candidates, name, &Entity::name);
  return found == candidates.end() ? nullptr : *found;
}

std::vector<const Entity*> fields_of(const Unit& unit, const std::string& type) {
  std::vector<const Entity*> fields;
  for (const Entity& entity : unit.names.entities) {
    if (entity.kind == Entity::Kind::field && entity.owner == type) fields.push_back(&entity);
  }
  return fields;
}

std::vector<int> swizzle_elements(std::string_view swizzle, int width) {
  std::vector<int> elements;
  if (width < 2) return elements;
  if (contains(Strings{"lo", "hi", "even", "odd"}, swizzle)) {
    // A vector of 3 counts as one of 4 whose last element is undefined.
    elements.resize((width + 1) / 2);
    std::iota(elements.begin(), elements.end(), swizzle == "hi" ? elements.size() : 0);
    for (int& element : elements) element = swizzle.size() == 2 ? element : 2 * element + (swizzle == "odd" ? 1 : 0);
    return elements;
  }
  const bool is_numeric = swizzle.starts_with('s') || swizzle.starts_with('S');
  std::string_view letters = swizzle.find_first_of("xyzw") != std::string_view::npos ? "xyzw" : "rgba";
  if (is_numeric) letters = "0123456789abcdef";
  for (const char letter : is_numeric ? lower_case(swizzle.substr(1)) : std::string(swizzle)) {
    const std::size_t element = letters.substr(0, width).find(letter);
    if (element == std::string_view::npos) return {};
    elements.push_back(static_cast<int>(element));
  }
  return elements.size() == 1 || contains(numbers::kVectorWidths, static_cast<int>(elements.size()))
             ? elements
             : std::vector<int>{};
}

}  // namespace clptx::lang::opencl
