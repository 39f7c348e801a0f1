#include "languages/flow/verdict.h"

#include "languages/flow/launches.h"

namespace clptx::lang::flow {
namespace {

/// In Trial::steps, for all the trials of one function: while no fault is in sight, and to confirm one. A search gets
/// more if it needs a large group.
constexpr std::uint64_t kSearchBudget = 1'000'000;
constexpr std::uint64_t kFullBudget = 40'000'000;
/// Smaller groups do not show that a branch keeps work-items together, unless the kernel is made for them.
constexpr std::uint32_t kTellingItems = 32;

/// How badly a launch suits the kernel. One that is too large is worse, since it makes up races.
using Misfit = std::pair<std::size_t, std::size_t>;

Misfit misfit_of(const Trial& trial) { return {trial.overruns.size(), trial.gaps.size()}; }

/// With the others, loops do not go round twice or products overflow, so they say little of what the kernel does.
bool is_typical(const Trial& trial) { return trial.launch.arguments < Arguments::ragged; }

bool has_visited(const Trial& trial, const Fault& fault) {
  return trial.visited.contains(fault.access.site) &&
         (!fault.is_conflict() || trial.visited.contains(fault.other.site));
}

/// One shape of group, with the arguments that it has been tried with.
struct Shape {
  Launch launch;
  std::vector<Trial> trials;

  [[nodiscard]] Misfit misfit() const {
    Misfit least{kNone, kNone};
    for (const Trial& trial : trials) {
      if (is_typical(trial)) least = std::min(least, misfit_of(trial));
    }
    return least;
  }
};

class Judge {
 public:
  Judge(const Graph& graph, const Function& function) : graph_(graph), function_(function) {
    choose_shapes(function.effects.item_dimensions);
  }

  Verdict run() && {
    verdict_.gave_up = function_.is_cut_short || shapes_.empty();
    if (shapes_.empty()) return verdict_;
    search();
    if (has_suspect_) confirm();
    return std::move(verdict_);
  }

 private:
  void choose_shapes(std::uint8_t dimensions) {
    shapes_.clear();
    for (const Launch& launch : candidate_launches(graph_, function_, dimensions))
      shapes_.push_back({.launch = launch});
  }

  [[nodiscard]] Misfit best_misfit() const { return std::ranges::min_element(shapes_, {}, &Shape::misfit)->misfit(); }

  /// Returns false if the budget does not allow it.
  bool try_launch(Shape& shape, Arguments arguments, std::uint64_t budget) {
    const auto is_done = [&](const Trial& trial) { return trial.launch.arguments == arguments; };
    if ((arguments != Arguments::ample && !function_.effects.has_arguments) ||
        std::ranges::any_of(shape.trials, is_done))
      return true;
    Launch launch = shape.launch;
    launch.arguments = arguments;
    const std::uint64_t left = budget - std::min(budget, verdict_.steps);
    Trial trial = run_trial(graph_, function_, launch, left, regions_);
    verdict_.steps += trial.steps;
    verdict_.gave_up |= trial.is_out_of_budget;
    const bool is_cut_off = trial.steps > left;
    if (!is_cut_off) add_group_races(trial, left);
    has_suspect_ |= !trial.faults.empty();
    if (is_cut_off) return false;
    shape.trials.push_back(std::move(trial));
    return true;
  }

  void add_group_races(Trial& trial, std::uint64_t budget) {
    if (trial.fixed_updates.empty() || function_.effects.group_dimensions == 0 || !function_.is_kernel) return;
    Launch next = trial.launch;
    next.group = 1;
    const Trial second = run_trial(graph_, function_, next, budget, regions_);
    verdict_.steps += second.steps;
    for (const Fault& update : trial.fixed_updates) {
      const auto is_same = [&](const Fault& other) {
        return other.key() == update.key() && are_same(other.address, update.address);
      };
      if (std::ranges::any_of(second.fixed_updates, is_same)) trial.add(update);
    }
  }

  /// The few trials that a correct kernel needs.
  void search() {
    const Effects& effects = function_.effects;
    if (!try_launch(shapes_[0], Arguments::ample, kSearchBudget)) return;
    // Code that a constant leaves out may ask about further dimensions.
    if (const std::uint8_t asked = shapes_[0].trials[0].dimensions & effects.item_dimensions;
        asked != effects.item_dimensions) {
      choose_shapes(asked);
      if (!try_launch(shapes_[0], Arguments::ample, kSearchBudget)) return;
    }
    if (!effects.has_collective && !effects.stores_to(Space::group)) return;
    const auto usual = std::ranges::find_if(shapes_.rbegin(), std::prev(shapes_.rend()),
                                            [](const Shape& shape) { return shape.launch.items() <= kUsualItems; });
    if (!try_launch(*usual, Arguments::ample, kSearchBudget)) return;
    if (usual->trials[0].has_guarded_sharing && !try_launch(*usual, Arguments::ragged, kSearchBudget)) return;
    // Gaps with no overrun call for more work-items, and a limit on them says how many.
    const std::uint32_t least = usual->misfit().first == 0 ? std::max(kUsualItems, function_.most_items) : 0;
    for (Shape& shape : shapes_) {
      if (best_misfit().second == 0 || shape.launch.items() < least || !is_worth_trying(shape)) continue;
      if (!try_launch(shape, Arguments::ample, kSearchBudget * (1 + shape.launch.items() / 256))) return;
    }
  }

  /// A large group is tried while the kernel seems to need more work-items, and no smaller one was too large already.
  [[nodiscard]] bool is_worth_trying(const Shape& shape) const {
    if (shape.launch.items() <= kUsualItems || !shape.trials.empty() || shape.launch.items() == function_.most_items)
      return true;
    const Misfit best = best_misfit();
    return best.second > 0 && std::ranges::none_of(shapes_, [&](const Shape& smaller) {
             return !smaller.trials.empty() && smaller.misfit().first > best.first &&
                    std::ranges::equal(smaller.launch.size, shape.launch.size, std::less_equal());
           });
  }

  void confirm() {
    for (Shape& shape : shapes_) {
      if (!is_worth_trying(shape)) continue;
      if (!try_all_arguments(shape)) {
        // A shape that was not tried can at best suit as well as one that fits.
        shape.trials.clear();
        if (!has_fit_) return;
        break;
      }
      has_fit_ |= shape.misfit() == Misfit{0, 0} && shape.launch.items() >= kTellingItems;
      if (shape.misfit() == Misfit{0, 0} && standing_faults().empty()) return;
    }
    verdict_.faults = standing_faults();
  }

  bool try_all_arguments(Shape& shape) {
    for (int arguments = 0; arguments <= static_cast<int>(Arguments::huge); ++arguments) {
      if (!try_launch(shape, static_cast<Arguments>(arguments), kFullBudget)) return false;
    }
    return true;
  }

  /// Whether the shape runs the code concerned, and does so without the fault.
  [[nodiscard]] static bool refutes(const Shape& shape, const Fault& fault, Misfit best) {
    const auto is_either = [&](auto test) { return test(fault.access) || test(fault.other); };
    // Whether work-items keep to their own elements often rests on how the arguments are related.
    const bool is_overlap = fault.space == Space::global || (fault.access.is_write && fault.other.is_write);
    const bool needs_all = !fault.is_divergence() && is_either([&](const Access& one) {
      return !fault.is_conflict() || one.is_assumed || (one.is_in_assumed_loop && is_overlap);
    });
    bool is_seen = false;
    bool is_missed = false;
    for (const Trial& trial : shape.trials) {
      const bool is_heard =
          (is_typical(trial) && misfit_of(trial) == best) ||
          ((fault.is_divergence() || (needs_all && is_overlap)) && trial.overruns.size() <= best.first);
      if (is_heard && has_visited(trial, fault)) (trial.find(fault) != nullptr ? is_seen : is_missed) = true;
    }
    return is_missed && (needs_all || !is_seen);
  }

  [[nodiscard]] static bool stands(const Fault& fault, const std::vector<const Shape*>& suited, Misfit best) {
    const std::uint32_t least = fault.is_divergence() ? std::min(kTellingItems, suited.back()->launch.items()) : 0;
    return fault.launch.items() >= least && std::ranges::none_of(suited, [&](const Shape* shape) {
             return shape->launch.items() >= least && refutes(*shape, fault, best);
           });
  }

  [[nodiscard]] std::vector<Fault> standing_faults() const {
    const Misfit best = best_misfit();
    std::vector<const Shape*> suited;
    for (const Shape& shape : shapes_) {
      if (!shape.trials.empty() && shape.misfit() == best) suited.push_back(&shape);
    }
    Trial standing;
    for (const Shape* shape : suited) {
      for (const Trial& trial : shape->trials) {
        standing.launch = trial.launch;
        const bool is_suited = is_typical(trial) && misfit_of(trial) == best;
        for (const Fault& fault : trial.faults) {
          const bool counts = is_suited || (fault.is_divergence() && trial.overruns.size() <= best.first);
          if (counts && stands(fault, suited, best)) standing.add(fault);
        }
      }
    }
    return std::move(standing.faults);
  }

  const Graph& graph_;
  const Function& function_;
  std::vector<Shape> shapes_;
  Regions regions_;
  /// Some trial had a fault.
  bool has_suspect_ = false;
  bool has_fit_ = false;
  Verdict verdict_;
};

/// Faults with the same cause are mended together, so one of them is enough.
std::tuple<Fault::Kind, Site, std::uint32_t> cause_of(const Fault& fault) {
  using enum Fault::Kind;
  if (fault.is_divergence()) return {divergence, fault.other.site, 0};
  if (fault.kind == unfenced_barrier) return {fault.kind, fault.cause, static_cast<std::uint32_t>(fault.space)};
  if (fault.kind == race || fault.kind == group_race) {
    // Writes that overlap mostly have a wrong index, which no barrier mends.
    const bool is_overlap = fault.access.is_write && fault.other.is_write && !fault.access.is_update;
    return {is_overlap ? group_race : race, fault.address.object != 0 ? fault.phase : fault.access.site,
            fault.address.object};
  }
  if (fault.kind == missing_register_fence) return {fault.kind, kNone, 0};
  if (fault.kind == unfinished_copy || fault.kind == unfinished_multiply || fault.kind == unset_variable)
    return {fault.kind, fault.other.site, 0};
  if (fault.kind == unset_memory || fault.kind == missing_proxy_fence) return {fault.kind, kNone, fault.address.object};
  return {fault.kind, fault.access.site, fault.call};
}

}  // namespace

Verdict check_function(const Graph& graph, const Function& function) {
  if (!function.effects.is_checkable) return {.gave_up = function.is_cut_short};
  Verdict verdict = Judge(graph, function).run();
  std::ranges::stable_sort(verdict.faults, {}, &Fault::is_lock_step);
  std::set<std::tuple<Fault::Kind, Site, std::uint32_t>> causes;
  std::erase_if(verdict.faults, [&](const Fault& fault) {
    const bool needs_launch = fault.kind <= Fault::Kind::missing_register_fence || fault.address.has(kFromId) ||
                              (fault.kind == Fault::Kind::unset_memory && fault.space != Space::own);
    return (needs_launch && !function.is_kernel) || !causes.insert(cause_of(fault)).second;
  });
  return verdict;
}

}  // namespace clptx::lang::flow
