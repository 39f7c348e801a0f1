#pragma once

#include "languages/flow/graph.h"
#include "languages/ptx/syntax/module.h"

namespace clptx::lang::ptx {

/// The keys of specs/ptx/flow.txt, and `other` for what it does not list.
enum class InstructionKind : std::uint8_t {
  branch,
  indirect_branch,
  call,
  return_from,
  exit,
  trap,
  arrive_after_copies,
  handshake,
  warp_barrier,
  barrier,
  proxy_fence,
  fence,
  register_fence,
  multiply,
  commit,
  wait,
  bulk_store,
  copy,
  idle,
  other_store,
  load,
  store,
  atomic,
  matrix_load,
  matrix_store,
  shuffle,
  elect,
  varying,
  address,
  move,
  convert,
  compare,
  select,
  extract,
  arithmetic,
  other,
};

/// What all instructions with one reading have in common.
struct InstructionTraits {
  InstructionKind kind = InstructionKind::other;
  /// Those that its modifiers name, in order.
  std::vector<const forms::Type*> types;
  /// Of its first address.
  flow::Space space = flow::Space::generic;
  bool is_in_parameter = false;
  bool has_address = false;
  /// All of a warp must run it.
  bool is_aligned = false;
  /// It waits for others in the warp.
  bool is_synchronous = false;
  /// For a `mix`.
  std::int64_t name = 0;

  explicit InstructionTraits(const Reading& reading);
};

/// `generic` for a space that the analysis does not tell apart.
flow::Space flow_space(std::string_view state_space);

/// Whether a value of the type is one whole number of 64 bits at most.
bool is_whole_number(const forms::Type& type);

}  // namespace clptx::lang::ptx
