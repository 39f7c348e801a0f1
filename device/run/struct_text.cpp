#include "device/run/struct_text.h"

#include "support/error.h"

namespace clptx::run {
namespace {

/// Commas are taken for white space.
class InitialiserReader {
 public:
  explicit InitialiserReader(std::string_view text) : rest_(text) {}

  bool take(char mark) {
    if (at_end() || rest_.front() != mark) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool at_end() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(", \t\r\n"), rest_.size()));
    return rest_.empty();
  }

  std::string_view word() {
    if (at_end()) throw Error("a '}}' is missing");
    const std::string_view found = rest_.substr(0, rest_.find_first_of(", \t\r\n{}[]=:"));
    if (found.empty()) throw Error("a number is missing before '{}'", rest_.substr(0, 20));
    rest_.remove_prefix(found.size());
    return found;
  }

  /// One number fills a whole array or vector.
  void read(const DataLayout& layout, const std::string& path, std::span<char> bytes) {
    if (!layout.format && take('{')) {
      read_members(layout, path, bytes);
      return;
    }
    if (!layout.members.empty() && !layout.members.front().field.empty())
      throw Error("write {} in braces, as in {}", path,
                  struct_text({bytes.data(), bytes.size()}, layout).substr(0, 200));
    try {
      const std::string_view text = word();
      for (const StructNumber& number : numbers_of(layout)) number.store(parse_literal(text, number.format), bytes);
    } catch (const Error& error) {
      throw Error("{}: {}", path, error.what());
    }
  }

 private:
  /// Reads ".name =" if that comes next, and returns the field's place.
  std::optional<std::size_t> designated(const DataLayout& layout, const std::string& path) {
    const std::size_t end = rest_.find_first_of("=,{}");
    if (end == std::string_view::npos || rest_[end] != '=') return std::nullopt;
    const std::string_view name = trim(rest_.substr(0, end)).substr(rest_.starts_with('.') ? 1 : 0);
    rest_.remove_prefix(end + 1);
    const auto member = std::ranges::find(layout.members, name, &DataLayout::field);
    if (name.empty() || member == layout.members.end()) throw Error("{} has no field '{}'", path, name);
    return member - layout.members.begin();
  }

  /// A field that is left out is more likely a slip than a zero, unless the others are named.
  void read_members(const DataLayout& layout, const std::string& path, std::span<char> bytes) {
    std::size_t next = 0;
    bool has_names = false;
    while (!take('}')) {
      if (at_end()) throw Error("a '}}' is missing");
      const std::optional<std::size_t> named = designated(layout, path);
      has_names = has_names || named;
      next = named.value_or(next);
      if (next == layout.members.size()) throw Error("{} has no room for '{}'", path, rest_.substr(0, 20));
      read(layout.members[next], path + member_path(layout, next), bytes);
      for (++next; next < layout.members.size() && is_overlaid(layout, next);) ++next;
    }
    if (!has_names && next != 0 && next < layout.members.size())
      throw Error("{} needs a value", path + member_path(layout, next));
  }

  std::string_view rest_;
};

}  // namespace

std::string parse_structs(std::string_view text, const DataLayout& layout) {
  InitialiserReader reader(text);
  const bool has_brackets = reader.take('[');
  std::string bytes;
  while (!(has_brackets && reader.take(']')) && !reader.at_end()) {
    bytes.append(layout.size, '\0');
    reader.read(layout, layout.type, std::span(bytes).last(layout.size));
  }
  if (!reader.at_end()) throw Error("nothing may follow ']'");
  return bytes;
}

std::string parse_typed_fields(std::string_view text) {
  InitialiserReader reader(text);
  reader.take('{');
  std::string bytes;
  while (!reader.take('}')) {
    const std::string name(reader.word());
    const std::optional<NumberType> type = ptx_number_type(name) ? ptx_number_type(name) : opencl_number_type(name);
    if (!type || !reader.take(':')) throw Error("give each field its type, as in {{u32:3, f32:{{1, 2}}}}");
    std::vector<Bits> numbers;
    const bool is_list = reader.take('{');
    while (is_list ? !reader.take('}') : numbers.empty()) numbers.push_back(parse_literal(reader.word(), type->format));
    bytes.resize(round_up(bytes.size(), type->size()));
    bytes += bytes_of(numbers, *type);
  }
  if (!reader.at_end()) throw Error("nothing may follow the last '}}'");
  return bytes;
}

std::string struct_text(std::string_view bytes, const DataLayout& layout) {
  if (const std::optional<Format>& format = layout.format)
    return numbers::format_value(value_of_bits(StructNumber{"", layout.offset, *format}.bits_in(bytes), *format),
                                 *format);
  Strings members;
  for (const DataLayout& member : layout.members)
    members.push_back((member.field.empty() ? "" : "." + member.field + " = ") + struct_text(bytes, member));
  return "{" + join(members, ", ") + "}";
}

}  // namespace clptx::run
