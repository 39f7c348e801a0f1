// Where a branch depends on data, a trial follows each side in turn, under a guess. Two accesses can be in one run only
// if the guesses of one are among those of the other, since nothing is known of how different conditions are related.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace clptx::lang::flow {

class Guesses {
 public:
  /// How far all the work-items can be taken to make a guess together.
  enum class Spread : std::uint8_t {
    /// They test the same value.
    uniform,
    /// Each tests data of its own, so any of them may pass.
    independent,
    /// Perhaps only one of them can pass.
    related,
  };

  /// 0 is no guess.
  [[nodiscard]] std::uint32_t current() const { return current_; }

  void open(Spread spread) {
    all_.push_back({.parent = current_, .spread = std::max(spread, all_[current_].spread)});
    current_ = all_.size() - 1;
  }

  void close() {
    all_[current_].is_open = false;
    current_ = all_[current_].parent;
  }

  [[nodiscard]] bool agrees_with(std::uint32_t earlier) const { return earlier >= current_ || all_[earlier].is_open; }

  /// Of the guesses that the current one shares with an earlier one.
  [[nodiscard]] Spread shared_spread(std::uint32_t earlier) const {
    while (!all_[earlier].is_open) earlier = all_[earlier].parent;
    return all_[earlier].spread;
  }

 private:
  struct Guess {
    std::uint32_t parent = 0;
    Spread spread = Spread::uniform;
    bool is_open = true;
  };

  std::vector<Guess> all_{1};
  std::uint32_t current_ = 0;
};

}  // namespace clptx::lang::flow
