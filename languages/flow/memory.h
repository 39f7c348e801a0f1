// What memory holds during a trial. Times count instructions.
#pragma once

#include <unordered_map>

#include "languages/flow/registers.h"

namespace clptx::lang::flow {

/// Some bytes of an object.
struct Location {
  Value address;
  std::uint32_t bytes = 0;
  Space space = Space::global;
  Lane lane = 0;

  /// Calls `visit(key, mask)` for each word of four bytes that it touches, with a bit in `mask` for each of its bytes.
  template <class Visit>
  void for_each_word(Visit visit) const {
    const std::uint64_t owner = space == Space::own ? lane : 0;
    const std::uint64_t base = hash_pair((std::uint64_t{address.symbol} << 32) | (owner << 16) | address.object, 0);
    const std::uint64_t first = static_cast<std::uint64_t>(address.bits) % 4;
    for (std::uint64_t at = 0; at < first + bytes; at += 4) {
      const unsigned below = at < first ? (1U << first) - 1 : 0;
      const unsigned upto = (1U << std::min<std::uint64_t>(first + bytes - at, 4)) - 1;
      visit(base + static_cast<std::uint64_t>(address.bits >> 2) + at / 4, static_cast<std::uint8_t>(upto & ~below));
    }
  }
};

class Memory {
 public:
  struct Loaded {
    Value value;
    /// No byte of the location, or of its whole object, has been written in this trial.
    bool is_blank = false;
    bool is_object_blank = false;
    /// A branch that was not taken might have written it.
    bool is_excused = false;
  };

  explicit Memory(const Graph& graph) : graph_(graph) {}

  Loaded load(const Location& location);
  void store(const Location& location, const Value& value, std::uint32_t time);

  void declare(std::uint32_t object, std::uint32_t time) { objects_[object] = {.declared_at = time}; }

  /// Anything may have been written to the object, or to the spaces in Effects::stores.
  void clobber(std::uint32_t object, std::uint32_t time);
  void clobber_spaces(std::uint8_t stores, std::uint32_t time);
  void excuse_spaces(std::uint8_t stores, std::uint32_t time);

  /// kNone if nothing can have been written to an object in the group's memory.
  [[nodiscard]] std::uint32_t first_changed_at(std::uint32_t object) {
    return std::min(objects_[object].first_changed_at, group_first_clobbered_at_);
  }

  /// Forgets the values of the objects that were written since `since`, but not which bytes were.
  void forget_since(std::uint32_t since, std::uint32_t time);

 private:
  struct Word {
    /// The last store that touched it.
    Value value;
    std::int64_t start = 0;
    std::uint32_t bytes = 0;
    std::uint32_t time = 0;
  };

  struct Times {
    std::uint32_t declared_at = 0;
    std::uint32_t first_changed_at = kNone;
    std::uint32_t stored_at = 0;
    std::uint32_t forgotten_at = 0;
    std::uint32_t clobbered_at = 0;
  };

  [[nodiscard]] Value unknown_content(const Location& location, const Times& times) const;

  const Graph& graph_;
  std::unordered_map<std::uint64_t, Word> words_;
  std::unordered_map<std::uint32_t, Times> objects_;
  std::uint32_t group_first_clobbered_at_ = kNone;
  /// By Space.
  std::array<std::uint32_t, 4> clobbered_at_{};
  std::array<std::uint32_t, 4> excused_at_{};
};

}  // namespace clptx::lang::flow
