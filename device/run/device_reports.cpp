#include "device/run/device_reports.h"

#include <cmath>

#include "device/run/struct_text.h"
#include "support/json.h"

namespace clptx::run {
namespace {

constexpr std::size_t kPrintedValues = 256;

bool is_default(const driver::Device& device, const driver::DeviceList& list) {
  return driver::choose_device(list, "", device.backend).index == device.index;
}

/// JSON has no infinity or NaN, so those stay text. A number that was not written is null.
Json numbers_json(const NamedNumbers& numbers, bool as_array) {
  Json values = Json::array();
  Json patterns = Json::array();
  for (const std::optional<Bits>& bits : numbers.bits) {
    patterns.push_back(bits ? Json(numbers::format_bits(*bits, numbers.format)) : Json());
    values.emplace_back();
    if (!bits) continue;
    const Exact value = value_of_bits(*bits, numbers.format);
    const std::string text = numbers::format_value(value, numbers.format);
    values.back() = text;
    if (std::isfinite(value))
      values.back() = numbers.format.is_floating() ? Json(std::strtod(text.c_str(), nullptr)) : Json::parse(text);
  }
  const bool is_scalar = !as_array && values.size() == 1;
  return {{"type", numbers.type},
          {"value", is_scalar ? values.front() : values},
          {"bits", is_scalar ? patterns.front() : patterns}};
}

Json variant_json(const EvaluatedVariant& variant) {
  Json json{{"type", "void"}, {"value", nullptr}, {"bits", nullptr}, {"outputs", Json::array()}};
  // A store has no value of its own, so what it wrote stands in.
  if (!variant.values.empty()) json.update(numbers_json(variant.values.front(), false));
  for (const NamedNumbers& numbers : variant.values) {
    if (numbers.name.empty()) continue;
    json["outputs"].push_back(numbers_json(numbers, false));
    json["outputs"].back()["name"] = numbers.name;
  }
  return json;
}

Json struct_json(std::string_view bytes, const DataLayout& layout) {
  if (layout.format)
    return numbers_json(numbers_in(bytes.substr(layout.offset, layout.size), {"", *layout.format}), false)["value"];
  Json json;
  for (const DataLayout& member : layout.members)
    (member.field.empty() ? json.emplace_back() : json[member.field]) = struct_json(bytes, member);
  return json;
}

std::string_view element_of(const BufferResult& buffer, std::size_t index) {
  return std::string_view(buffer.bytes).substr(index * buffer.element_size(), buffer.element_size());
}

std::string contents_text(const BufferResult& buffer) {
  const std::size_t count = buffer.count();
  Strings values;
  for (std::size_t i = 0; i < std::min(count, kPrintedValues); ++i) {
    values.push_back(buffer.layout ? struct_text(element_of(buffer, i), *buffer.layout)
                                   : one_or_list(value_texts(numbers_in(element_of(buffer, i), buffer.type))));
  }
  if (count > kPrintedValues) values.push_back(fmt::format("and {} more; --save writes all", count - kPrintedValues));
  return fmt::format("{} ({}[{}]): {}\n", buffer.name, buffer.type_name(), count, join(values, ", "));
}

std::string comparison_text(const BufferResult& buffer) {
  const std::size_t width = buffer.type.width;
  const std::string all =
      counted(buffer.count() * (buffer.layout ? numbers_of(*buffer.layout).size() : width), "number");
  if (buffer.mismatch_count == 0) return fmt::format("{}: {} as expected\n", buffer.name, all);
  std::string text = fmt::format("{}: {} of {} not as expected\n", buffer.name, buffer.mismatch_count, all);
  const auto number = [](Bits bits, const Format& format) {
    return fmt::format("{} ({})", numbers::format_value(value_of_bits(bits, format), format),
                       numbers::format_bits(bits, format));
  };
  for (const Mismatch& mismatch : buffer.mismatches) {
    text += fmt::format("  {}[{}]{}: expected {}, actual {}\n", buffer.name, mismatch.index / width,
                        width == 1 ? mismatch.field : fmt::format(".s{:x}", mismatch.index % width),
                        number(mismatch.expected, mismatch.format), number(mismatch.actual, mismatch.format));
  }
  return text;
}

}  // namespace

std::string devices_text(const driver::DeviceList& list) {
  std::string text;
  for (const driver::Device& device : list.devices) {
    const auto yes = [](bool has) { return has ? "yes" : "no"; };
    const std::string_view language = device.backend == driver::Backend::cuda ? "PTX" : "OpenCL C";
    text += fmt::format("{}: {} ({}, {}for {})\n   {}, {}, driver {}\n   double: {}, half: {}, float subnormals: {}\n",
                        device.index, device.name, device.kind, is_default(device, list) ? "default " : "", language,
                        device.platform, device.version, device.driver, yes(device.has_double), yes(device.has_half),
                        yes(device.keeps_subnormals));
  }
  return printable(text);
}

std::string devices_json(const driver::DeviceList& list) {
  Json json = Json::array();
  for (const driver::Device& device : list.devices) {
    json.push_back({{"index", device.index},
                    {"name", device.name},
                    {"kind", device.kind},
                    {"language", device.backend == driver::Backend::cuda ? "ptx" : "opencl"},
                    {"platform", device.platform},
                    {"version", device.version},
                    {"driver", device.driver},
                    {"double", device.has_double},
                    {"half", device.has_half},
                    {"subnormals", device.keeps_subnormals},
                    {"default", is_default(device, list)}});
  }
  return dump_json(json, 2) + "\n";
}

std::string evaluation_json(const Evaluation& evaluation) {
  Json json = variant_json(evaluation.written);
  json["device"] = evaluation.device.name;
  json["driver"] = evaluation.device.driver;
  if (!evaluation.model.empty()) json["model"] = evaluation.model;
  if (!evaluation.notes.empty()) json["notes"] = evaluation.notes;
  if (!evaluation.error.empty()) json.update({{"error", evaluation.error}, {"ulp", evaluation.error_ulp}});
  for (const EvaluatedVariant& variant : evaluation.roundings) {
    json["roundings"].push_back(variant_json(variant));
    json["roundings"].back()["name"] = variant.name;
  }
  if (!evaluation.exact.empty())
    json["exact"] = evaluation.exact.size() == 1 ? Json(evaluation.exact.front()) : Json(evaluation.exact);
  return dump_json(json, 2) + "\n";
}

std::string run_text(const RunResult& result) {
  const bool compares = std::ranges::any_of(result.buffers, &BufferResult::was_compared);
  std::string text;
  for (const BufferResult& buffer : result.buffers) {
    if (buffer.was_compared) text += comparison_text(buffer);
    if (!compares && !buffer.is_read_only) text += contents_text(buffer);
    if (buffer.was_underrun) text += fmt::format("{}: the kernel wrote before its start\n", buffer.name);
    if (buffer.was_overrun) text += fmt::format("{}: the kernel wrote past its end\n", buffer.name);
  }
  Strings sizes;
  for (const std::uint64_t size : result.global_size) sizes.push_back(std::to_string(size));
  return printable(text + fmt::format("{} ran with a global size of {} in {:.3g} ms on {}\n", result.kernel,
                                      join(sizes, ","), result.seconds * 1e3, device_text(result.device)));
}

std::string run_json(const RunResult& result) {
  Json buffers = Json::array();
  for (const BufferResult& buffer : result.buffers) {
    Json json = numbers_json(numbers_in(buffer.bytes, buffer.type), true);
    json["name"] = buffer.name;
    json["overrun"] = buffer.was_overrun || buffer.was_underrun;
    json["underrun"] = buffer.was_underrun;
    for (std::size_t i = 0; buffer.layout && i < buffer.count(); ++i)
      json["structs"].push_back(struct_json(element_of(buffer, i), *buffer.layout));
    if (buffer.was_compared) json.update({{"mismatch_count", buffer.mismatch_count}, {"mismatches", Json::array()}});
    for (const Mismatch& mismatch : buffer.mismatches) {
      json["mismatches"].push_back({{"index", mismatch.index},
                                    {"expected", numbers::format_bits(mismatch.expected, mismatch.format)},
                                    {"actual", numbers::format_bits(mismatch.actual, mismatch.format)}});
      if (buffer.layout) json["mismatches"].back()["field"] = mismatch.field;
    }
    buffers.push_back(std::move(json));
  }
  const Json json{{"device", result.device.name},      {"driver", result.device.driver}, {"kernel", result.kernel},
                  {"global_size", result.global_size}, {"seconds", result.seconds},      {"passed", has_passed(result)},
                  {"buffers", std::move(buffers)}};
  return dump_json(json, 2) + "\n";
}

std::string saved_text(const BufferResult& buffer) {
  if (!buffer.layout) return join(value_texts(numbers_in(buffer.bytes, buffer.type)), "\n") + "\n";
  std::string text;
  for (std::size_t i = 0; i < buffer.count(); ++i) text += struct_text(element_of(buffer, i), *buffer.layout) + "\n";
  return text;
}

bool has_passed(const RunResult& result) {
  return std::ranges::none_of(result.buffers, [](const BufferResult& buffer) {
    return buffer.was_overrun || buffer.was_underrun || buffer.mismatch_count > 0;
  });
}

}  // namespace clptx::run
