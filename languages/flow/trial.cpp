#include "languages/flow/trial.h"

#include "languages/flow/machine.h"

namespace clptx::lang::flow {

std::int64_t Launch::argument(std::int64_t number) const {
  const std::int64_t side = std::ranges::max(size);
  switch (arguments) {
    case Arguments::ample:
      return std::max<std::int64_t>(std::int64_t{2} * items(), 8);
    case Arguments::side:
      return std::max<std::int64_t>(side, 4);
    case Arguments::four:
      return 4;
    case Arguments::distinct:
      return 1024 * (2 + number % 64 * (number % 64 + 2));
    case Arguments::ragged:
      return side / 2 + 1;
    case Arguments::huge:
      return 1 << 24;
    case Arguments::two:
      break;
  }
  return 2;
}

const Fault* Trial::find(const Fault& like) const {
  const auto found = std::ranges::find(faults, like.key(), &Fault::key);
  return found == faults.end() ? nullptr : &*found;
}

void Trial::add(Fault fault) {
  constexpr std::size_t kMostFaults = 256;
  fault.launch = launch;
  if (const auto same = std::ranges::find(faults, fault.key(), &Fault::key); same != faults.end()) {
    if (same->is_lock_step && !fault.is_lock_step) *same = fault;
  } else if (faults.size() < kMostFaults) {
    faults.push_back(fault);
  }
}

Trial run_trial(const Graph& graph, const Function& function, const Launch& launch, std::uint64_t budget,
                Regions& regions) {
  Trial trial{.launch = launch};
  Machine(graph, function, budget, regions, trial).run();
  return trial;
}

}  // namespace clptx::lang::flow
