// A trial runs one work-group of a kernel in an assumed launch, and notes what goes wrong. That is a witness only if
// the launch is one that the author meant, which verdict.h decides from several trials.
#pragma once

#include <map>
#include <set>
#include <tuple>
#include <unordered_set>

#include "languages/flow/registers.h"

namespace clptx::lang::flow {

using Extent = std::array<std::uint32_t, 3>;

/// What the integer arguments are taken to be.
enum class Arguments : std::uint8_t {
  /// Twice the number of work-items.
  ample,
  /// The longest side of the group.
  side,
  four,
  /// Large, and each different.
  distinct,
  /// Just over half of the longest side, so that a test against one splits the group.
  ragged,
  two,
  /// So large that an index which wraps at one does not.
  huge,
};

struct Launch {
  Extent size{1, 1, 1};
  std::uint32_t sub_group_size = 1;
  Arguments arguments = Arguments::ample;
  /// The id of the group, in each dimension that the kernel asks about.
  std::uint32_t group = 0;

  [[nodiscard]] std::uint32_t items() const { return size[0] * size[1] * size[2]; }
  [[nodiscard]] Extent id_of(Lane lane) const {
    return {lane % size[0], lane / size[0] % size[1], lane / size[0] / size[1]};
  }
  [[nodiscard]] std::int64_t argument(std::int64_t number) const;
};

/// One work-item's use of memory, or its part in a fault.
struct Access {
  /// Stands for the work-group, in a copy that it makes as one.
  static constexpr Lane kWholeGroup = 0xFFFF;

  Site site = kNone;
  /// Counts instructions. 0 if there was no access.
  std::uint32_t time = 0;
  /// The guess under which it was made.
  std::uint32_t guess = 0;
  Lane lane = 0;
  /// A bit for each byte of the word.
  std::uint8_t mask = 0;
  bool is_write : 1 = false;
  bool is_atomic : 1 = false;
  bool is_volatile : 1 = false;
  bool is_update : 1 = false;
  /// It is asynchronous, and has not been waited for.
  bool is_unfinished : 1 = false;
  /// Several work-items wrote the same value.
  bool is_agreed : 1 = false;
  /// It sets a constant if the data say so.
  bool is_flag : 1 = false;
  /// Its address depends on an argument.
  bool is_assumed : 1 = false;
  /// It is in a loop whose count does.
  bool is_in_assumed_loop : 1 = false;
};

struct Fault {
  enum class Kind : std::uint8_t {
    /// `other` has a work-item that does not arrive, and the branch that took it elsewhere.
    divergence,
    sub_group_divergence,
    /// `other` is the earlier access. `cause` is a fence between the two, if there is one.
    race,
    /// The same, between two work-groups.
    group_race,
    /// `cause` is the barrier between the two accesses, which does not order their space.
    unfenced_barrier,
    /// `other` is the asynchronous work.
    unfinished_copy,
    unfinished_multiply,
    /// `other` is the write.
    missing_proxy_fence,
    missing_register_fence,
    /// A generic address where one in `space` is needed, and the reverse.
    generic_address,
    space_address,
    out_of_bounds,
    misaligned,
    /// `other` is the declaration.
    unset_variable,
    unset_memory,
  };

  Kind kind = Kind::race;
  Access access;
  Access other;
  Site cause = kNone;
  /// The call that makes it a fault, if it is in a function that is not always at fault.
  Site call = kNone;
  /// The last barrier before it.
  Site phase = kNone;
  Space space = Space::generic;
  /// The first byte concerned.
  Value address;
  std::uint32_t bytes = 0;
  std::uint32_t alignment = 0;
  /// What the branch of a divergence depends on.
  Taints condition = 0;
  /// A race on volatile memory that work-items in lock step do not have.
  bool is_lock_step = false;
  Launch launch;

  [[nodiscard]] bool is_divergence() const { return kind <= Kind::sub_group_divergence; }
  [[nodiscard]] bool is_conflict() const { return kind >= Kind::race && kind <= Kind::unfinished_copy; }

  /// The same for the same fault in another trial.
  [[nodiscard]] std::tuple<Kind, Site, Site> key() const {
    if (!is_conflict()) return {kind, access.site, call};
    return {kind, std::min(access.site, other.site), std::max(access.site, other.site)};
  }
};

struct Trial {
  Launch launch;
  std::vector<Fault> faults;
  /// The sites of the effects that were reached.
  std::unordered_set<Site> visited;
  /// A collective, or a write to the group's memory, lies behind a branch on an id and an argument.
  bool has_guarded_sharing = false;
  /// Signs that the launch is too large for the kernel: accesses outside an array, and writes over another's.
  std::set<Site> overruns;
  /// Signs that it is too small: reads of the group's memory where nothing was written.
  std::set<Site> gaps;
  /// The updates of global memory, at an address that depends on no id, that another group may make too.
  std::vector<Fault> fixed_updates;
  /// A bit for each dimension in which an id was asked for, or might have been had a branch gone the other way.
  std::uint8_t dimensions = 0;
  /// The work done, in instructions for each work-item.
  std::uint64_t steps = 0;
  bool is_out_of_budget = false;

  /// Keeps the first of the faults with one key, or the first that lock step does not excuse.
  void add(Fault fault);
  [[nodiscard]] const Fault* find(const Fault& like) const;
};

/// The blocks that may run between a branch and its join.
struct Region {
  std::vector<Register> assigned;
  Effects effects;
};

/// By the first block and the join. The trials of a function fill it as they need.
using Regions = std::map<std::pair<const Block*, std::uint32_t>, Region>;

Trial run_trial(const Graph& graph, const Function& function, const Launch& launch, std::uint64_t budget,
                Regions& regions);

}  // namespace clptx::lang::flow
