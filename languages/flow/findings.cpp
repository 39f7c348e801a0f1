#include "languages/flow/findings.h"

#include <fmt/format.h>

#include <bit>

namespace clptx::lang::flow {
namespace {

class Describer {
 public:
  Describer(const Fault& fault, const Graph& graph, const Function& function, const SiteNames& sites)
      : fault_(fault),
        graph_(graph),
        function_(function),
        sites_(sites),
        object_(graph.objects[fault.address.object]) {}

  [[nodiscard]] Finding run() const {
    using enum Fault::Kind;
    switch (fault_.kind) {
      case divergence:
      case sub_group_divergence:
        return diverges();
      case race:
        return races();
      case group_race:
        return make(kDataRace, fmt::format("data race: {}s 0 and 1 both update {} here, and no barrier can order them; "
                                           "use an atomic operation",
                                           group_word(), element()));
      case unfenced_barrier:
        return lacks_flag();
      case unfinished_copy:
      case unfinished_multiply:
        return is_early();
      case missing_proxy_fence:
        return with_other(make(kMissingFence, fmt::format("this reads {} through the async proxy, but no "
                                                          "fence.proxy.async follows the write at line {}",
                                                          object_name(), sites_.line(fault_.other.site))),
                          "the write is here");
      case missing_register_fence:
        return make(kMissingFence, "no wgmma.fence orders this after the earlier uses of its accumulator");
      case generic_address:
      case space_address:
        return has_wrong_space();
      case out_of_bounds:
        return is_outside();
      case misaligned:
        return make(kMisalignedAccess,
                    fmt::format("{} {} bytes at byte {} of {}, but that needs a multiple of {}", actor(), fault_.bytes,
                                fault_.address.bits, object_name(), fault_.alignment));
      case unset_variable:
        return with_other(make(kUninitialisedRead,
                               fmt::format("'{}' is read here before it is set", sites_.name(fault_.access.site))),
                          "it is declared here");
      case unset_memory:
        break;
    }
    return make(kUninitialisedRead, fmt::format("{} is read {} before it is set", element(), where()));
  }

 private:
  [[nodiscard]] std::string_view item_word() const { return graph_.is_ptx ? "thread" : "work-item"; }
  [[nodiscard]] std::string_view group_word() const { return graph_.is_ptx ? "block" : "work-group"; }

  [[nodiscard]] std::string item(Lane lane) const {
    if (lane == Access::kWholeGroup) return "the copy";
    const Extent id = fault_.launch.id_of(lane);
    const int dimensions = std::bit_width(function_.effects.item_dimensions);
    if (dimensions <= 1) return fmt::format("{} {}", item_word(), id[0]);
    return fmt::format("{} ({}, {}{})", item_word(), id[0], id[1], dimensions > 2 ? fmt::format(", {}", id[2]) : "");
  }

  [[nodiscard]] static std::string_view verb(const Access& access) {
    if (!access.is_write) return "reads";
    return access.is_atomic || access.is_update ? "updates" : "writes";
  }

  [[nodiscard]] std::string where() const {
    return fault_.call == kNone ? "here" : fmt::format("in '{}'", sites_.name(fault_.call));
  }

  /// "this writes", "work-item 8 writes" or "'helper' writes".
  [[nodiscard]] std::string actor() const {
    std::string subject = fault_.call == kNone ? "this" : fmt::format("'{}'", sites_.name(fault_.call));
    if (fault_.address.has(kFromId) && fault_.access.lane != Access::kWholeGroup)
      subject = (fault_.call == kNone ? "" : where() + ", ") + item(fault_.access.lane);
    return fmt::format("{} {}", subject, fault_.access.is_write ? "writes" : "reads");
  }

  [[nodiscard]] std::string object_name() const {
    return object_.name.empty() ? "global memory" : fmt::format("'{}'", object_.name);
  }

  /// "t[3][1]", "'carry'", or less where less is known.
  [[nodiscard]] std::string element() const {
    if (object_.name.empty()) return "an address in global memory";
    if (fault_.address.symbol != 0) return "an element of " + object_name();
    std::int64_t rest = fault_.address.bits;
    if (graph_.is_ptx) return fmt::format("byte {} of {}", rest, object_name());
    if (object_.strides.empty()) return object_name();
    std::string text = object_.name;
    for (const std::int64_t stride : object_.strides) {
      const std::int64_t index = rest / stride - (rest % stride < 0 ? 1 : 0);
      text += fmt::format("[{}]", index);
      rest -= index * stride;
    }
    return text;
  }

  /// What the witness takes for granted.
  [[nodiscard]] std::string setting(Taints taints) const {
    Strings parts;
    const Extent& size = fault_.launch.size;
    if ((taints & kFromSize) != 0) {
      parts.push_back(fmt::format("a {} has {}{}{} {}s", group_word(), size[0],
                                  size[1] * size[2] > 1 ? fmt::format(" x {}", size[1]) : "",
                                  size[2] > 1 ? fmt::format(" x {}", size[2]) : "", item_word()));
    }
    if ((taints & kFromArgument) != 0 && function_.arguments.size() == 1) {
      parts.push_back(fmt::format("{} is {}", function_.arguments[0], fault_.launch.argument(0)));
    } else if ((taints & kFromArgument) != 0 && fault_.launch.arguments != Arguments::distinct) {
      parts.push_back(fmt::format("the integer arguments are {}", fault_.launch.argument(0)));
    }
    if ((taints & kFromInput) != 0 && fault_.is_divergence()) parts.emplace_back("their data differ");
    return parts.empty() ? "" : ", if " + join(parts, " and ");
  }

  [[nodiscard]] Finding make(const RuleInfo& rule, std::string message) const {
    Finding finding = rule.finding(sites_.span(reported_site(fault_)), std::move(message));
    if (fault_.call != kNone) finding.notes.push_back({sites_.span(fault_.access.site), "it happens here"});
    return finding;
  }

  [[nodiscard]] Finding with_other(Finding finding, std::string message) const {
    if (fault_.other.site != kNone && sites_.span(fault_.other.site) != finding.span)
      finding.notes.push_back({sites_.span(fault_.other.site), std::move(message)});
    return finding;
  }

  [[nodiscard]] std::string other_use() const {
    return fmt::format("{} {} it here", item(fault_.other.lane), verb(fault_.other));
  }

  [[nodiscard]] Finding diverges() const {
    std::string_view group = group_word();
    if (fault_.kind == Fault::Kind::sub_group_divergence) group = graph_.is_ptx ? "warp" : "sub-group";
    const std::string message =
        fmt::format("the whole {} must reach '{}'{}, but {} does so without {}{}", group,
                    sites_.name(fault_.access.site), fault_.call == kNone ? "" : " " + where(),
                    item(fault_.access.lane), item(fault_.other.lane), setting(fault_.condition));
    return with_other(make(kDivergentBarrier, message), "they go different ways here");
  }

  [[nodiscard]] Finding races() const {
    const Access& now = fault_.access;
    const Access& other = fault_.other;
    std::string message = "data race: ";
    if (now.site == other.site && now.is_write && (other.is_write || now.is_update)) {
      message += fmt::format("{} and {} both {} {} here", item(std::min(now.lane, other.lane)),
                             item(std::max(now.lane, other.lane)), now.is_update ? "update" : "write", element());
    } else {
      message += fmt::format("{} {} {} here, and {} {} it at line {}", item(now.lane), verb(now), element(),
                             item(other.lane), verb(other), sites_.line(other.site));
    }
    message += setting(fault_.address.symbol == 0 ? fault_.address.taints : 0);
    if (fault_.is_lock_step) {
      message += "; this works only where they run in lock step";
    } else if (fault_.cause != kNone) {
      message += fmt::format("; '{}' between them does not wait for other {}s", sites_.name(fault_.cause), item_word());
    } else if (now.site == other.site && now.is_update && now.time <= other.time + 8 && !fault_.address.has(kFromId)) {
      message += "; use an atomic operation";
    } else if (now.site != other.site) {
      message += "; no barrier comes between";
    }
    Finding finding = with_other(make(kDataRace, message), other_use());
    if (fault_.cause != kNone) finding.notes.push_back({sites_.span(fault_.cause), "this is a fence, not a barrier"});
    if (fault_.is_lock_step) finding.severity = Severity::hint;
    return finding;
  }

  [[nodiscard]] Finding lacks_flag() const {
    Finding finding = make(kMissingFence,
                           fmt::format("this barrier does not order {} memory, but {} {} {} at line {}, and {} "
                                       "{} it at line {}",
                                       fault_.space == Space::group ? "local" : "global", item(fault_.other.lane),
                                       verb(fault_.other), element(), sites_.line(fault_.other.site),
                                       item(fault_.access.lane), verb(fault_.access), sites_.line(fault_.access.site)));
    finding = with_other(std::move(finding), other_use());
    finding.notes.push_back(
        {sites_.span(fault_.access.site), fmt::format("{} {} it here", item(fault_.access.lane), verb(fault_.access))});
    return finding;
  }

  [[nodiscard]] Finding is_early() const {
    const std::size_t line = sites_.line(fault_.other.site);
    if (fault_.kind == Fault::Kind::unfinished_multiply) {
      return with_other(make(kMissingWait, fmt::format("this uses the accumulator of the multiply at line {}, but no "
                                                       "wgmma.wait_group has waited for that",
                                                       line)),
                        "the multiply starts here");
    }
    return with_other(
        make(kMissingWait,
             fmt::format("{} {} {} here, but the copy at line {} may still be {} it; wait for the copy first",
                         item(fault_.access.lane), verb(fault_.access), element(), line,
                         fault_.other.is_write ? "writing" : "reading")),
        "the copy starts here");
  }

  [[nodiscard]] Finding has_wrong_space() const {
    constexpr std::array<std::string_view, 4> kSpaces{"local", "shared", "global", "const"};
    const std::string_view space = kSpaces.at(static_cast<std::size_t>(fault_.space));
    const std::string user = sites_.name(fault_.access.site);
    if (fault_.kind == Fault::Kind::generic_address) {
      return make(kPtxAddressSpace,
                  fmt::format("'{}' takes an address in .{}, but this address of {} is generic already", user, space,
                              object_name()));
    }
    return make(kPtxAddressSpace,
                fmt::format("'{}' takes a generic address, but this address of {} is in .{}; cvta.{} converts it", user,
                            object_name(), space, space));
  }

  [[nodiscard]] Finding is_outside() const {
    const std::int64_t first = fault_.address.bits;
    const bool is_element = !object_.strides.empty() && fault_.bytes <= object_.strides.back() && !graph_.is_ptx;
    const std::string part = is_element
                                 ? element()
                                 : fmt::format("bytes {} to {} of {}", first,
                                               static_cast<std::uint64_t>(first) + fault_.bytes - 1, object_name());
    if (first < 0)
      return make(kOutOfBounds, fmt::format("{} {}, before the start of it", actor(), is_element ? part : element()));
    const std::string size =
        is_element ? counted(object_.bytes / object_.strides[0], object_.strides.size() > 1 ? "row" : "element")
                   : counted(object_.bytes, "byte");
    return make(kOutOfBounds,
                fmt::format("{} {}, but {} has {}", actor(), part, is_element ? object_name() : "it", size));
  }

  const Fault& fault_;
  const Graph& graph_;
  const Function& function_;
  const SiteNames& sites_;
  const Object& object_;
};

}  // namespace

Site reported_site(const Fault& fault) {
  if (fault.kind == Fault::Kind::unfenced_barrier) return fault.cause;
  return fault.call != kNone ? fault.call : fault.access.site;
}

Finding describe(const Fault& fault, const Graph& graph, const Function& function, const SiteNames& sites) {
  return Describer(fault, graph, function, sites).run();
}

std::string left_out_text(std::string_view kernel, std::string_view why) {
  return fmt::format("the search for races and other faults did not cover all of '{}': {}", kernel, why);
}

}  // namespace clptx::lang::flow
