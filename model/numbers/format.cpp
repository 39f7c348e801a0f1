#include "model/numbers/format.h"

#include <map>

namespace clptx::numbers {
namespace {

constexpr Format without_nan(std::string_view name, int bits, int precision) {
  Format format({name, ScalarType::Kind::floating, bits, precision}, 0, false);
  format.has_nan = false;
  return format;
}

constexpr Format scale_format() {
  Format format({"ue8m0", ScalarType::Kind::floating, 8, 1}, 0, false);
  format.is_power_of_two = true;
  return format;
}

constexpr Format fixed_point_format() {
  Format format({"s2f6", ScalarType::Kind::signed_integer, 8, 7});
  format.fixed_point_bits = 6;
  return format;
}

}  // namespace

std::optional<Format> ptx_format(std::string_view name) {
  using Kind = ScalarType::Kind;
  static const std::map<std::string_view, Format> formats{{"pred", opencl_format("uchar")},
                                                          {"b8", opencl_format("uchar")},
                                                          {"b16", opencl_format("ushort")},
                                                          {"b32", opencl_format("uint")},
                                                          {"b64", opencl_format("ulong")},
                                                          {"u8", opencl_format("uchar")},
                                                          {"u16", opencl_format("ushort")},
                                                          {"u32", opencl_format("uint")},
                                                          {"u64", opencl_format("ulong")},
                                                          {"s8", opencl_format("char")},
                                                          {"s16", opencl_format("short")},
                                                          {"s32", opencl_format("int")},
                                                          {"s64", opencl_format("long")},
                                                          {"b1", Format({"b1", Kind::unsigned_integer, 1, 1})},
                                                          {"u2", Format({"u2", Kind::unsigned_integer, 2, 2})},
                                                          {"s2", Format({"s2", Kind::signed_integer, 2, 1})},
                                                          {"u4", Format({"u4", Kind::unsigned_integer, 4, 4})},
                                                          {"s4", Format({"s4", Kind::signed_integer, 4, 3})},
                                                          {"f16", kHalf},
                                                          {"bf16", kBfloat16},
                                                          {"tf32", kTensorFloat32},
                                                          {"f32", kFloat},
                                                          {"f64", kDouble},
                                                          {"e4m3", kE4m3},
                                                          {"e5m2", kE5m2},
                                                          {"e3m2", without_nan("e3m2", 6, 3)},
                                                          {"e2m3", without_nan("e2m3", 6, 4)},
                                                          {"e2m1", without_nan("e2m1", 4, 2)},
                                                          {"e2m1p4", without_nan("e2m1", 4, 2)},
                                                          {"ue4m3", kE4m3},
                                                          {"ue8m0", scale_format()},
                                                          {"s2f6", fixed_point_format()}};
  const auto found = formats.find(name);
  return found == formats.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace clptx::numbers
