#include "languages/flow/launches.h"

namespace clptx::lang::flow {
namespace {

constexpr std::uint32_t kMostItems = 1024;

/// A kernel may ask about a dimension in which its groups have one work-item, so each list has such shapes too.
std::vector<Extent> usual_shapes(std::size_t dimensions) {
  if (dimensions == 0) return {{}};
  if (dimensions == 1) return {{4}, {8}, {16}, {32}, {64}, {128}, {256}, {512}, {1024}};
  if (dimensions == 2) {
    return {{2, 2},  {4, 1},  {1, 4},  {4, 4}, {8, 4},  {32, 1},  {64, 1}, {1, 64},
            {32, 2}, {16, 4}, {4, 16}, {8, 8}, {16, 8}, {16, 16}, {32, 8}, {32, 32}};
  }
  return {{2, 2, 1},  {4, 1, 1}, {1, 4, 1}, {1, 1, 4}, {2, 2, 2}, {64, 1, 1}, {1, 64, 1},
          {1, 1, 64}, {8, 8, 1}, {8, 4, 2}, {4, 4, 4}, {8, 8, 2}, {16, 16, 1}};
}

std::vector<Extent> shapes_for(const Function& function, std::uint8_t dimensions) {
  std::vector<std::size_t> axes;
  for (std::size_t axis = 0; axis < 3 && function.is_kernel; ++axis) {
    if (((dimensions >> axis) & 1) != 0) axes.push_back(axis);
  }
  const auto along_axes = [&](auto side) {
    Extent size{1, 1, 1};
    for (std::size_t index = 0; index < axes.size(); ++index) size.at(axes[index]) = side(index);
    return size;
  };
  if (function.required_size[0] != 0)
    return {along_axes([&](std::size_t index) { return function.required_size.at(axes[index]); })};
  std::vector<Extent> shapes;
  for (const Extent& sides : usual_shapes(axes.size()))
    shapes.push_back(along_axes([&](std::size_t index) { return sides.at(index); }));
  if (function.most_items != 0 && axes.size() == 1)
    add_once(shapes, along_axes([&](std::size_t /*index*/) { return function.most_items; }));
  return shapes;
}

}  // namespace

std::vector<Launch> candidate_launches(const Graph& graph, const Function& function, std::uint8_t dimensions) {
  const std::uint64_t most = function.most_items != 0 ? std::min(function.most_items, kMostItems) : kMostItems;
  std::vector<Launch> launches;
  for (const Extent& size : shapes_for(function, dimensions)) {
    if (std::ranges::max(size) > most || std::ranges::min(size) == 0 ||
        std::uint64_t{size[0]} * size[1] * size[2] > most)
      continue;
    Launch launch{.size = size};
    launch.sub_group_size = graph.is_ptx ? 32 : std::min(launch.items(), 64U);
    launches.push_back(launch);
    while (!graph.is_ptx && function.effects.asks_sub_group && launch.sub_group_size > 8 &&
           launch.items() >= kUsualItems) {
      launch.sub_group_size /= 2;
      launches.push_back(launch);
    }
  }
  std::ranges::stable_sort(launches, {}, &Launch::items);
  return launches;
}

}  // namespace clptx::lang::flow
