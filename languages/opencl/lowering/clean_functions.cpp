#include "languages/opencl/lowering/clean_functions.h"

#include <bit>

#include "languages/flow/value.h"

namespace clptx::lang::opencl {

std::optional<Coverage> CleanFunctions::find(std::uint64_t digest) {
  const std::scoped_lock lock(mutex_);
  const auto found = known_.find(digest);
  return found == known_.end() ? std::nullopt : std::optional(found->second);
}

void CleanFunctions::add(std::uint64_t digest, Coverage coverage) {
  constexpr std::size_t kMostFunctions = 50'000;
  const std::scoped_lock lock(mutex_);
  if (known_.size() >= kMostFunctions) known_.clear();
  if (digest != 0) known_[digest] = coverage;
}

FunctionDigests::FunctionDigests(const Unit& unit, const ProgramLowering& lowering) : unit_(unit), lowering_(lowering) {
  strings_.reserve(unit.strings.size());
  for (const std::string& text : unit.strings) strings_.push_back(std::hash<std::string>()(text));
}

std::uint64_t FunctionDigests::of_node(const Node& node) const {
  std::uint64_t flags = 0;
  for (const unsigned part : std::initializer_list<unsigned>{
           static_cast<unsigned>(node.kind), static_cast<unsigned>(node.role), static_cast<unsigned>(node.shape.kind),
           static_cast<unsigned>(node.shape.space), static_cast<unsigned>(node.shape.target)})
    flags = flags << 8U | part;
  for (const bool flag :
       {node.is_builtin, node.is_constant, node.is_unknown, node.is_kernel, node.is_postfix, node.shape.is_volatile})
    flags = flags << 1U | (flag ? 1 : 0);
  const std::uint64_t names = strings_[node.text] + 3 * strings_[node.type] + 5 * strings_[node.callee];
  const std::uint64_t sizes = std::uint64_t{node.shape.bytes} << 32U | node.shape.stride;
  const std::uint64_t places = std::uint64_t{node.size} << 32U | node.offset;
  return flow::hash_pair(flow::hash_pair(names + (flags << 8U | node.shape.alignment), sizes),
                         flow::hash_pair(places, std::bit_cast<std::uint64_t>(node.value)));
}

std::uint64_t FunctionDigests::of(Syntax function, int depth) {
  constexpr int kDeepest = 50;
  if (depth > kDeepest) return 0;
  // A call back into it finds 0.
  const auto [entry, is_new] = digests_.emplace(function.index(), 0);
  if (!is_new) return entry->second;
  std::uint64_t digest = lowering_.is_readable(function) ? 1 : 2;
  bool is_known = true;
  for (std::uint32_t index = function.index(); index < function.end(); ++index) {
    const Node& node = unit_.nodes[index];
    std::uint64_t referent = node.target == kNone ? 0 : node.target - function.index();
    if (node.variable != kNone) {
      const bool is_own = node.variable >= function.index() && node.variable < function.end();
      referent = is_own ? node.variable - function.index() : of_node(unit_.nodes[node.variable]);
    }
    const bool is_own_call = node.kind == Node::Kind::call && !node.is_builtin;
    if (const Syntax callee = is_own_call ? lowering_.definition_of(node) : Syntax()) {
      referent = of(callee, depth + 1);
      is_known = is_known && referent != 0;
    }
    digest = flow::hash_pair(digest, of_node(node) + referent);
  }
  return digests_[function.index()] = is_known ? digest : 0;
}

}  // namespace clptx::lang::opencl
