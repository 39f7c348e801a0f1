// Races on an array in the group's memory that the data index, such as a histogram or a queue. Which element an access
// reaches is not known, but it must be one that makes sense of the rest: a lookup reaches something that was filled in,
// and nobody reads an element that is constant or unset unless something may have changed it.
#include "languages/flow/races.h"

namespace clptx::lang::flow {

void RaceDetector::Latest::add(const Access& now) {
  if (accesses[0].lane != now.lane) accesses[1] = accesses[0];
  accesses[0] = now;
}

void RaceDetector::check_latest(const Location& location, const Latest& earlier, const Access& now) {
  for (const Access& access : earlier.accesses) check(location, access, now);
}

void RaceDetector::check_table(const Location& location, Access now, const Object& object,
                               std::uint32_t first_changed_at) {
  const Value& address = location.address;
  if (address.object == 0) return;
  now.mask = 0xF;
  Table& table = tables_[address.object];
  const bool is_new = first_changed_at > order_.ordered_at[0];
  if (address.symbol == 0) {
    location.for_each_word([&](std::uint64_t key, std::uint8_t /*mask*/) {
      if (now.is_write) {
        check_refill(location, table, key, object, now);
      } else {
        check_read_out(location, table, key, is_new, now);
      }
    });
    return;
  }
  // An index that depends on an id may keep each work-item to a part of its own.
  if (!address.has(kFromInput) || address.has(kFromId) || now.lane == 0) return;
  now.is_assumed = false;
  if (is_new && !address.has(kBlurred) && (!now.is_write || now.is_atomic)) check_latest(location, table.fills, now);
  (now.is_write ? table.updates : table.lookups).add(now);
  if (!now.is_write) table.refilled_words = 0;
}

void RaceDetector::check_refill(const Location& location, Table& table, std::uint64_t key, const Object& object,
                                const Access& now) {
  if (now.is_atomic) return;
  table.fills.add(now);
  const std::uint32_t looked_up_at = table.lookups.accesses[0].time;
  if (looked_up_at > order_.barrier.time && words_[key].write.time < looked_up_at &&
      ++table.refilled_words == object.bytes / 4)
    check_latest(location, table.lookups, now);
}

void RaceDetector::check_read_out(const Location& location, const Table& table, std::uint64_t key, bool is_new,
                                  const Access& now) {
  if (table.updates.accesses[0].time <= order_.ordered_at[0]) return;
  const History& history = words_[key];
  if (history.write.time == 0 ? is_new : history.value.is_number() && !history.value.has(kDependences))
    check_latest(location, table.updates, now);
}

}  // namespace clptx::lang::flow
