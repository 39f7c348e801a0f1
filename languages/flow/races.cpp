#include "languages/flow/races.h"

namespace clptx::lang::flow {

void RaceDetector::barrier(const Access& at, std::int64_t spaces) {
  for (std::size_t space = 0; space < order_.ordered_at.size(); ++space) {
    if (((spaces >> space) & 1) != 0 || order_.is_unknown) order_.ordered_at.at(space) = at.time;
  }
  order_.barrier = at;
  order_.is_unknown = false;
}

void RaceDetector::merge(const Order& other) {
  for (std::size_t space = 0; space < order_.ordered_at.size(); ++space)
    order_.ordered_at.at(space) = std::max(order_.ordered_at.at(space), other.ordered_at.at(space));
  if (other.barrier.time > order_.barrier.time) order_.barrier = other.barrier;
  order_.is_unknown |= other.is_unknown;
}

bool RaceDetector::is_unordered(const Access& earlier, const Access& now, Space space) const {
  if (earlier.time <= order_.ordered_at.at(space == Space::group ? 0 : 1) || earlier.lane == now.lane) return false;
  if (earlier.lane == Access::kWholeGroup || now.lane == Access::kWholeGroup)
    return earlier.lane != Access::kWholeGroup;
  return earlier.lane / kWarp != now.lane / kWarp || earlier.time > warps_ordered_at_.at(now.lane / kWarp);
}

/// Sets aside the idioms that are races only by the letter.
bool RaceDetector::is_harmful(const Access& earlier, const Access& now, Space space) const {
  if (earlier.is_atomic && now.is_atomic) return false;
  if (earlier.is_agreed && !now.is_atomic) return false;
  const Access& read = earlier.is_write ? now : earlier;
  const Access& write = earlier.is_write ? earlier : now;
  if (space == Space::global && !read.is_write && (write.is_atomic || write.is_flag)) return false;
  if (space == Space::global && (earlier.is_volatile || now.is_volatile) && !now.is_update) return false;
  // A read is over by the time that its work-item reaches any barrier.
  if (!earlier.is_write && earlier.time < order_.barrier.time) return false;
  if (!now.is_atomic && earlier.time <= last_polled_at_ &&
      guesses_.shared_spread(now.guess) == Guesses::Spread::related)
    return false;
  const Guesses::Spread spread = guesses_.shared_spread(earlier.guess);
  return spread == Guesses::Spread::uniform ||
         (spread == Guesses::Spread::independent && now.is_update && earlier.is_update && earlier.site == now.site);
}

void RaceDetector::check(const Location& location, const Access& earlier, const Access& now, bool is_needed) {
  if ((earlier.mask & now.mask) == 0 || order_.is_unknown || !(is_needed || guesses_.agrees_with(earlier.guess)))
    return;
  const bool is_early = earlier.is_unfinished && !now.is_unfinished &&
                        (earlier.lane == now.lane || guesses_.shared_spread(earlier.guess) != Guesses::Spread::related);
  if (!is_early && (earlier.is_unfinished || !is_unordered(earlier, now, location.space) ||
                    !is_harmful(earlier, now, location.space)))
    return;
  Fault fault{.access = now,
              .other = earlier,
              .phase = order_.barrier.site,
              .space = location.space,
              .address = location.address,
              .bytes = location.bytes};
  if (is_early) {
    fault.kind = Fault::Kind::unfinished_copy;
  } else if (earlier.time < order_.barrier.time) {
    fault.kind = Fault::Kind::unfenced_barrier;
    fault.cause = order_.barrier.site;
  } else {
    if (earlier.time < order_.fence.time) fault.cause = order_.fence.site;
    // A kernel with no barrier at all may be meant for groups of one warp.
    fault.is_lock_step = earlier.is_volatile && now.is_volatile && earlier.time != now.time &&
                         (!has_barriers_ || std::abs(earlier.lane - now.lane) <= kWarp);
    if (earlier.is_write && now.is_write && !earlier.is_atomic && !now.is_atomic) trial_.overruns.insert(now.site);
  }
  trial_.add(fault);
}

void RaceDetector::record_read(const Location& location, History& history, const Access& now) {
  check(location, history.write, now, history.is_first_write && location.space == Space::group);
  Access& first = history.reads[0];
  if (first.is_unfinished) return;
  const bool is_stale = first.time <= order_.barrier.time || !guesses_.agrees_with(first.guess);
  (is_stale || first.lane == now.lane || now.is_unfinished ? first : history.reads[1]) = now;
}

void RaceDetector::record_write(const Location& location, History& history, Access now, const Value& value) {
  const Access& last = history.write;
  const bool is_rewrite = last.mask == now.mask && are_same(history.value, value) && guesses_.agrees_with(last.guess);
  if (!is_rewrite) {
    for (const Access& read : history.reads) check(location, read, now);
  }
  const bool are_plain = !last.is_atomic && !now.is_atomic && !last.is_unfinished;
  if (are_plain && !can_differ(history.value, value) && (last.mask & now.mask) != 0) {
    now.is_agreed = is_unordered(last, now, location.space) || (is_rewrite && last.is_agreed);
  } else {
    check(location, last, now);
  }
  // A work-item's own atomics must not hide its plain write from those of the others.
  if (now.is_atomic && !last.is_atomic && last.lane == now.lane && last.time > order_.barrier.time) return;
  history.is_first_write = last.time == 0;
  history.write = now;
  history.value = value;
}

void RaceDetector::access(const Location& location, Access now, const Value& value) {
  location.for_each_word([&](std::uint64_t key, std::uint8_t mask) {
    now.mask = mask;
    if (now.is_write) {
      // Each word of a wide store has its own part of the value, which need not differ from that of a narrower one.
      History& history = words_[key];
      if (history.bytes != location.bytes) history.value = Value::opaque();
      history.bytes = location.bytes;
      record_write(location, history, now, value);
    } else {
      record_read(location, words_[key], now);
    }
  });
}

void RaceDetector::start(const Location& location, Access now, Queue queue, std::uint32_t batch) {
  now.is_unfinished = true;
  access(location, now, Value::opaque());
  location.for_each_word([&](std::uint64_t key, std::uint8_t /*mask*/) {
    History& history = words_[key];
    unfinished_.push_back({now.is_write ? &history.write : history.reads.data(), queue, batch, now.time});
  });
}

void RaceDetector::finish(Queue queue, const std::vector<std::uint32_t>& batches, std::uint32_t time) {
  std::erase_if(unfinished_, [&](const Unfinished& work) {
    Access& access = *work.access;
    if (!access.is_unfinished || access.time != work.time) return true;
    const bool is_collective = access.lane == Access::kWholeGroup;
    if (work.queue != queue || work.batch > batches[is_collective ? 0 : access.lane]) return false;
    // Others may rely on it only after a barrier that follows the wait.
    access.is_unfinished = false;
    access.time = time;
    if (is_collective) access = {};
    return true;
  });
}

const Access* RaceDetector::write_since(const Location& location, std::uint32_t time) const {
  const Access* write = nullptr;
  location.for_each_word([&](std::uint64_t key, std::uint8_t mask) {
    const auto found = words_.find(key);
    if (write != nullptr || found == words_.end()) return;
    const Access& last = found->second.write;
    if ((last.mask & mask) != 0 && last.time > time && guesses_.agrees_with(last.guess)) write = &last;
  });
  return write;
}

}  // namespace clptx::lang::flow
