#include "device/run/struct_layout.h"

#include <fmt/core.h>

#include <cstring>

namespace clptx::run {
namespace {

using lang::compiler::Entity;

/// Each of its numbers is listed, so a larger struct is taken as bytes.
constexpr std::size_t kLargestStruct = std::size_t{1} << 18;

std::string unqualified(std::string_view type) {
  Strings words = split(type);
  std::erase_if(words, [](const std::string& word) {
    return contains(Strings{"const", "volatile", "__global", "__constant", "__local", "__private"}, word);
  });
  return join(words, " ");
}

class LayoutReader {
 public:
  explicit LayoutReader(const lang::compiler::Names& names) {
    for (const Entity& entity : names.entities) {
      if (entity.kind == Entity::Kind::field && entity.layout.alignment != 0 && !entity.name.empty())
        fields_.push_back(&entity);
    }
    std::ranges::stable_sort(fields_, {},
                             [](const Entity* field) { return std::pair(field->span.file, field->span.begin); });
  }

  /// `field` is the one that has the type, if any.
  [[nodiscard]] DataLayout read(const std::string& type, std::size_t offset, std::size_t size,
                                const Entity* field) const {
    DataLayout layout{.type = type, .offset = offset, .size = size};
    const auto add_elements = [&](const std::string& element, std::size_t count, std::size_t stride) {
      for (std::size_t i = 0; i < count; ++i)
        layout.members.push_back(read(element, offset + i * stride, stride, field));
    };
    const std::optional<NumberType> number =
        opencl_number_type(type.starts_with("atomic_") ? type.substr(std::strlen("atomic_")) : type);
    if (const std::size_t open = type.find('['); open != std::string::npos && type.ends_with(']')) {
      const std::size_t count = std::strtoul(&type[open + 1], nullptr, 10);
      add_elements(type.substr(0, open) + type.substr(type.find(']') + 1), count,
                   size / std::max<std::size_t>(count, 1));
    } else if (number && number->width > 1) {
      add_elements(std::string(number->format.name), number->width, number->format.bits / 8);
    } else if (number && number->size() == size) {
      layout.format = number->format;
    } else {
      for (const Entity* inner : fields_of(type, field)) {
        layout.members.push_back(
            read(unqualified(inner->type), offset + inner->layout.offset, inner->layout.size, inner));
        layout.members.back().field = inner->name;
      }
      // An enumeration or a pointer.
      if (layout.members.empty() && field != nullptr && (size == 1 || size == 2 || size == 4 || size == 8))
        layout.format =
            numbers::integer_like({.bits = static_cast<int>(size) * 8}, numbers::ScalarType::Kind::signed_integer);
    }
    return layout;
  }

 private:
  /// Structs with no name may share the text of their type. Each is defined just ahead of the field that has it.
  [[nodiscard]] std::vector<const Entity*> fields_of(const std::string& type, const Entity* user) const {
    std::vector<const Entity*> found;
    const bool is_unnamed = user != nullptr && type.ends_with(')');
    bool is_complete = false;
    for (const Entity* field : fields_) {
      if (is_unnamed && field == user) break;
      if (field->owner == type && std::exchange(is_complete, false)) found.clear();
      if (field->owner == type) found.push_back(field);
      is_complete = is_complete || (is_unnamed && field->owner == user->owner);
    }
    return found;
  }

  std::vector<const Entity*> fields_;
};

void add_numbers(const DataLayout& layout, const std::string& path, std::vector<StructNumber>& numbers) {
  if (layout.format) numbers.push_back({path, layout.offset, *layout.format});
  for (std::size_t i = 0; i < layout.members.size(); ++i) {
    if (!is_overlaid(layout, i)) add_numbers(layout.members[i], path + member_path(layout, i), numbers);
  }
}

}  // namespace

SharedLayout struct_layout(std::string_view type, const lang::compiler::Names& names) {
  const std::string name = unqualified(type.substr(0, type.size() - (type.ends_with('*') ? 1 : 0)));
  const auto declared = std::ranges::find_if(names.entities, [&](const Entity& entity) {
    return entity.kind != Entity::Kind::field && entity.type == name && entity.layout.alignment != 0;
  });
  if (declared == names.entities.end() || declared->layout.size == 0 || declared->layout.size > kLargestStruct)
    return nullptr;
  return std::make_shared<const DataLayout>(LayoutReader(names).read(name, 0, declared->layout.size, nullptr));
}

Bits StructNumber::bits_in(std::string_view bytes) const {
  Bits bits = 0;
  std::memcpy(&bits, &bytes[offset], format.bits / 8);
  return bits;
}

void StructNumber::store(Bits bits, std::span<char> bytes) const {
  std::memcpy(&bytes[offset], &bits, format.bits / 8);
}

std::vector<StructNumber> numbers_of(const DataLayout& layout) {
  std::vector<StructNumber> numbers;
  add_numbers(layout, "", numbers);
  return numbers;
}

std::string member_path(const DataLayout& layout, std::size_t member) {
  const std::string& field = layout.members[member].field;
  return field.empty() ? fmt::format("[{}]", member) : "." + field;
}

bool is_overlaid(const DataLayout& layout, std::size_t member) {
  const DataLayout& own = layout.members[member];
  return !own.field.empty() &&
         std::ranges::any_of(std::span(layout.members).first(member),
                             [&](const DataLayout& earlier) { return earlier.offset + earlier.size > own.offset; });
}

}  // namespace clptx::run
