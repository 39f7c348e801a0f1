#include "device/run/image_text.h"

#include <map>

#include "support/error.h"

namespace clptx::run {
namespace {

/// An OpenCL constant, with the number of coordinates or channels that it has.
struct CountedConstant {
  std::uint32_t value;
  int count;
};

struct ChannelType {
  std::uint32_t value;
  const char* stored_as;
};

const CountedConstant* image_type(std::string_view type) {
  static const std::map<std::string_view, CountedConstant> types{{"image1d_t", {0x10F4, 1}},
                                                                 {"image1d_array_t", {0x10F5, 2}},
                                                                 {"image2d_t", {0x10F1, 2}},
                                                                 {"image2d_array_t", {0x10F3, 3}},
                                                                 {"image3d_t", {0x10F2, 3}}};
  const auto found = types.find(type.substr(type.rfind(' ') + 1));
  return found == types.end() ? nullptr : &found->second;
}

const std::map<std::string_view, CountedConstant>& channel_orders() {
  static const std::map<std::string_view, CountedConstant> orders{
      {"r", {0x10B0, 1}}, {"rg", {0x10B2, 2}}, {"rgba", {0x10B5, 4}}, {"bgra", {0x10B6, 4}}};
  return orders;
}

const std::map<std::string_view, ChannelType>& channel_types() {
  static const std::map<std::string_view, ChannelType> types{
      {"snorm8", {0x10D0, "char"}},    {"snorm16", {0x10D1, "short"}}, {"unorm8", {0x10D2, "uchar"}},
      {"unorm16", {0x10D3, "ushort"}}, {"char", {0x10D7, "char"}},     {"short", {0x10D8, "short"}},
      {"int", {0x10D9, "int"}},        {"uchar", {0x10DA, "uchar"}},   {"ushort", {0x10DB, "ushort"}},
      {"uint", {0x10DC, "uint"}},      {"half", {0x10DD, "half"}},     {"float", {0x10DE, "float"}}};
  return types;
}

std::string_view next_part(std::string_view& text) {
  const std::string_view part = text.substr(0, text.find(':'));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// Takes the next part if it is one of the choices.
template <class Choice>
const Choice& next_choice(std::string_view& text, const std::map<std::string_view, Choice>& choices,
                          std::string_view fallback) {
  return choices.at(choices.contains(text.substr(0, text.find(':'))) ? next_part(text) : fallback);
}

}  // namespace

bool is_supported_image(std::string_view type) { return image_type(type) != nullptr; }

ArgumentValue parse_image(std::string_view text, std::string_view type) {
  const CountedConstant& kind = *image_type(type);
  const bool is_image = next_part(text) == "image";
  const Strings sizes = split(next_part(text), "x");
  if (!is_image || std::cmp_not_equal(sizes.size(), kind.count))
    throw Error("write image:{}[:CHANNELS][:TYPE][:PIXELS]", std::string_view("WxHxD").substr(0, 2 * kind.count - 1));
  const CountedConstant& order = next_choice(text, channel_orders(), "rgba");
  const ChannelType& channel = next_choice(text, channel_types(), "float");
  const NumberType pixel = opencl_number_type(channel.stored_as + (order.count > 1 ? std::to_string(order.count) : ""))
                               .value_or(NumberType());

  driver::ImageShape shape{kind.value, order.value, channel.value};
  std::size_t count = 1;
  for (const std::string& size : sizes) {
    shape.size.push_back(parse_count(size, count * pixel.size()));
    count *= shape.size.back();
  }
  std::string pixels(text.empty() ? "zeros" : text);
  // The size gives the count.
  if (const std::string_view word = next_part(text); contains(Strings{"", "zeros", "fill", "range", "random"}, word))
    pixels = fmt::format("{}:{}:{}", word.empty() ? "zeros" : word, count, text);
  ArgumentValue value = parse_argument(pixels, pixel);
  if (value.bytes.size() != count * pixel.size())
    throw Error("it has {} of {}, not {}", counted(count, "pixel"), pixel.name, value.bytes.size() / pixel.size());
  value.type = pixel;
  value.is_buffer = true;
  value.image = shape;
  return value;
}

driver::SamplerState parse_sampler(std::string_view text) {
  static const Strings addressing{"CLK_ADDRESS_NONE", "CLK_ADDRESS_CLAMP_TO_EDGE", "CLK_ADDRESS_CLAMP",
                                  "CLK_ADDRESS_REPEAT", "CLK_ADDRESS_MIRRORED_REPEAT"};
  static const Strings filters{"CLK_FILTER_NEAREST", "CLK_FILTER_LINEAR"};
  static const Strings coordinates{"CLK_NORMALIZED_COORDS_FALSE", "CLK_NORMALIZED_COORDS_TRUE"};
  Strings words = split(text, "|, ");
  // The host's constants count up in the order of these lists.
  const auto chosen = [&](const Strings& names) {
    const auto word = std::ranges::find_first_of(words, names);
    if (word == words.end()) return 0U;
    const auto place = static_cast<std::uint32_t>(std::ranges::find(names, *word) - names.begin());
    words.erase(word);
    return place;
  };
  const driver::SamplerState sampler{chosen(coordinates) == 1, 0x1130 + chosen(addressing), 0x1140 + chosen(filters)};
  if (!words.empty()) {
    throw Error(
        "'{}' does not belong; a sampler is one each of CLK_NORMALIZED_COORDS_*, CLK_ADDRESS_* and CLK_FILTER_*, "
        "joined by '|'",
        words.front());
  }
  return sampler;
}

}  // namespace clptx::run
