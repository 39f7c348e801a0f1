#include "languages/flow/machine.h"

namespace clptx::lang::flow {

void Machine::execute(const Instruction& instruction, const Lanes& lanes, bool is_in_loop) {
  if (is_stopped_) return;
  ++time_;
  ++trial_.steps;
  const Op op = instruction.op;
  if (op == Op::query)
    trial_.dimensions |= asked_dimensions(static_cast<Query>(instruction.immediate), get(instruction.a, lanes[0]).bits);
  if (op > Op::pass) trial_.visited.insert(instruction.site);
  if (queues_.back().site != kNone && op != Op::async_multiply) check_finished(instruction, lanes[0]);
  if (op == Op::receive) {
    receive(instruction, lanes);
  } else if (op == Op::pass) {
    pass(instruction, lanes);
  } else if (op <= Op::from_generic) {
    compute(instruction, lanes);
  } else if (op <= Op::clobber) {
    access(instruction, lanes);
  } else if (op == Op::call) {
    call(graph_.functions[instruction.immediate], lanes, instruction.site, is_in_loop || frame().is_in_loop);
  } else {
    synchronise(instruction, lanes);
  }
}

void Machine::assign(Register result, const Lanes& lanes, const Value& value) {
  Frame& running = frame();
  if (lanes.size() == running.present || result >= running.function.lasting_registers) {
    running.registers.set_all(result, value);
    return;
  }
  for (const Lane lane : lanes) running.registers.set(result, lane, value);
  trial_.steps += lanes.size() / 2;
}

void Machine::compute(const Instruction& instruction, const Lanes& lanes) {
  Registers& registers = frame().registers;
  const bool is_move = instruction.op == Op::copy || instruction.op < Op::query;
  const std::uint32_t copied_at = instruction.op == Op::copy ? registers.changed_at(instruction.a) : 0;
  registers.changed_at(instruction.result) = is_move ? copied_at : time_;
  if (instruction.op != Op::query && instruction.op != Op::shuffle && !registers.varies(instruction.a) &&
      !registers.varies(instruction.b) && !registers.varies(instruction.c)) {
    assign(instruction.result, lanes, result_of(instruction, lanes[0]));
    return;
  }
  trial_.steps += lanes.size();
  results_.resize(lanes.size());
  if (instruction.op >= Op::copy && instruction.op <= Op::mix) {
    evaluate(instruction, {registers.row(instruction.a), registers.row(instruction.b), registers.row(instruction.c)},
             lanes, results_);
  } else {
    for (std::size_t at = 0; at < lanes.size(); ++at) results_[at] = result_of(instruction, lanes[at]);
  }
  set_results(instruction.result, lanes);
}

void Machine::set_results(Register result, const Lanes& lanes) {
  if (std::ranges::all_of(results_, [&](const Value& one) { return is_identical(one, results_[0]); })) {
    assign(result, lanes, results_[0]);
  } else {
    frame().registers.set(result, lanes, results_);
  }
}

Value Machine::result_of(const Instruction& instruction, Lane lane) {
  const auto depth = static_cast<std::uint8_t>(frames_.size() - 1);
  switch (instruction.op) {
    case Op::constant:
      return {.bits = instruction.immediate, .depth = depth};
    case Op::argument:
      return evaluate({.op = Op::convert, .bits = instruction.bits, .is_signed = instruction.is_signed},
                      {.bits = trial_.launch.argument(instruction.immediate), .taints = kFromArgument, .depth = 0}, {},
                      {});
    case Op::input:
      return Value::symbolic(instruction.immediate, kFromInput);
    case Op::unknown:
      return Value::opaque();
    case Op::unset:
      return {.symbol = Value::kUnset, .taints = kOpaque};
    case Op::address:
      if (instruction.immediate == 0) return Value::opaque();
      return {.object = static_cast<std::uint16_t>(instruction.immediate),
              .taints = graph_.is_ptx ? kInSpace : Taints{0},
              .depth = depth};
    case Op::query:
      return answer(static_cast<Query>(instruction.immediate), get(instruction.a, lane), lane);
    case Op::read:
      if (!get(instruction.a, lane).is_special(Value::kUnset)) return get(instruction.a, lane);
      if (is_first_use()) {
        trial_.add({.kind = Fault::Kind::unset_variable,
                    .access = access_at(instruction, lane),
                    .other = {.site = static_cast<Site>(instruction.immediate)}});
      }
      return Value::opaque();
    case Op::shuffle:
      return shuffled(instruction, lane);
    case Op::to_generic:
    case Op::from_generic:
      return convert_address(instruction, lane);
    default:
      return evaluate(instruction, get(instruction.a, lane), get(instruction.b, lane), get(instruction.c, lane));
  }
}

Value Machine::answer(Query query, const Value& dimension, Lane lane) const {
  if (!dimension.is_number() || dimension.bits < 0 || dimension.bits > 2) return Value::opaque();
  const Launch& launch = trial_.launch;
  const auto axis = static_cast<std::size_t>(dimension.bits);
  const bool is_fixed = root_.required_size[0] != 0;
  const std::int64_t size = (is_fixed ? root_.required_size : launch.size).at(axis);
  const bool has_groups = ((root_.effects.group_dimensions >> axis) & 1) != 0;
  const std::int64_t group = has_groups ? launch.group : 0;
  const std::int64_t groups = has_groups ? 2 : 1;
  const Taints sub_group = graph_.is_ptx ? 0 : kFromSize;
  const auto number = [](std::int64_t bits, int taints) {
    return Value{.bits = bits, .taints = static_cast<Taints>(taints)};
  };
  switch (query) {
    case Query::local_id:
      return number(launch.id_of(lane).at(axis), kFromId);
    case Query::global_id:
      return number(group * size + launch.id_of(lane).at(axis), kFromId);
    case Query::group_id:
      return number(group, kFromId);
    case Query::local_size:
      return number(size, is_fixed ? 0 : kFromSize);
    case Query::global_size:
      return number(groups * size, kFromSize);
    case Query::group_count:
      return number(groups, kFromSize);
    case Query::linear_id:
      return number(lane, kFromId);
    case Query::lane_id:
      return number(lane % launch.sub_group_size, kFromId | sub_group);
    case Query::sub_group_id:
      return number(lane / launch.sub_group_size, kFromId | sub_group);
    case Query::sub_group_size:
      return number(launch.sub_group_size, sub_group);
    case Query::sub_group_count:
      break;
  }
  return number((launch.items() + launch.sub_group_size - 1) / launch.sub_group_size, kFromSize);
}

Value Machine::shuffled(const Instruction& instruction, Lane lane) const {
  const Value from = get(instruction.b, lane);
  const std::size_t source = lane - lane % 32 + static_cast<std::size_t>(from.bits) % 32;
  if (!from.is_number() || source >= items_) return Value::opaque();
  Value value = get(instruction.a, source);
  value.taints |= from.taints & kAssumed;
  return value;
}

Value Machine::convert_address(const Instruction& instruction, Lane lane) {
  Value address = get(instruction.a, lane);
  if (address.object == 0 || graph_.objects[address.object].space == Space::global) {
    address.taints &= kDependences;
    return instruction.space == Space::global ? address : Value::opaque();
  }
  const bool makes_generic = instruction.op == Op::to_generic;
  if (graph_.objects[address.object].space != instruction.space) return Value::opaque();
  check_space(instruction, address, makes_generic ? instruction.space : Space::generic, lane);
  if (!address.has(makes_generic ? kInSpace : kGeneric)) return Value::opaque(address.object);
  address.taints ^= kGeneric | kInSpace;
  return address;
}

void Machine::pass(const Instruction& instruction, const Lanes& lanes) {
  const auto slot = static_cast<Register>(instruction.immediate);
  passed_.reserve(slot);
  if (!frame().registers.varies(instruction.a)) {
    passed_.set_all(slot, get(instruction.a, 0));
    return;
  }
  for (const Lane lane : lanes) passed_.set(slot, lane, get(instruction.a, lane));
  trial_.steps += lanes.size();
}

void Machine::receive(const Instruction& instruction, const Lanes& lanes) {
  const auto slot = static_cast<Register>(instruction.immediate);
  passed_.reserve(slot);
  if (!passed_.varies(slot)) {
    assign(instruction.result, lanes, passed_.get(slot, 0));
    return;
  }
  for (const Lane lane : lanes) frame().registers.set(instruction.result, lane, passed_.get(slot, lane));
  trial_.steps += lanes.size();
}

}  // namespace clptx::lang::flow
