#include "server/lsp/scheduler.h"

#include <poll.h>

#include <future>

#include "languages/opencl/document.h"
#include "tests/helpers.h"

namespace clptx::lsp {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// Records what is published as "version:findings".
struct Desk {
  explicit Desk(bool has_thread) : lane(has_thread) {
    scheduler.open("k", 1, lang::opencl::language().open(folder.path() / "k.cl", share_text("int f() { return x; }")));
  }

  void set_text(const std::string& text) { scheduler.edit("k", scheduler.find("k")->version + 1, share_text(text)); }

  void wait(const std::string& name, Clock::time_point deadline = Clock::time_point::max()) {
    scheduler.wait(*scheduler.find("k"), {.deadline = deadline,
                                          .answer =
                                              [=, this](const OpenFile& file) {
                                                events.push_back(name + (file.is_analysed ? " fresh" : " stale"));
                                              },
                                          .drop = [=, this] { events.push_back(name + " dropped"); }});
  }

  void settle() {
    lane.run_queued();
    inbox.run_all();
  }

  ScratchFolder folder;
  Strings events;
  Inbox inbox;
  Lane lane;
  Scheduler scheduler{lane, inbox, [this](const OpenFile& file) {
                        events.push_back(fmt::format("{}:{}", file.version, file.analysis->findings.size()));
                      }};
};

TEST(Scheduler, PublishesOnlyTheLastOfSeveralEdits) {
  Desk desk(false);
  desk.set_text("int f() { return y + z; }");
  desk.set_text("int f() { return 1; }");
  desk.settle();
  EXPECT_THAT(desk.events, ElementsAre("3:0"));
}

TEST(Scheduler, KeepsAnOutdatedAnalysisWithoutPublishingIt) {
  Desk desk(false);
  desk.lane.run_queued();
  desk.set_text("");
  desk.inbox.run_all();
  EXPECT_THAT(desk.events, IsEmpty());
  EXPECT_EQ(desk.scheduler.find("k")->analysis->findings.size(), 1);
}

TEST(Scheduler, ReleasesEachWaiterOnce) {
  Desk desk(false);
  const auto later = Clock::now() + std::chrono::hours(1);
  desk.wait("at once", Clock::now());
  desk.wait("overdue", later);
  desk.wait("outdated");
  desk.scheduler.answer_overdue(later);
  desk.set_text("");
  desk.wait("served");
  desk.settle();
  EXPECT_THAT(desk.events, ElementsAre("at once stale", "overdue stale", "outdated dropped", "2:0", "served fresh"));
}

TEST(Scheduler, ForgetsAClosedDocument) {
  Desk desk(false);
  desk.lane.run_queued();
  desk.wait("waiter");
  desk.scheduler.close("k");
  desk.settle();
  EXPECT_THAT(desk.events, ElementsAre("waiter dropped"));
}

TEST(Scheduler, CatchesUpWithEditsMadeWhileItsThreadWorks) {
  Desk desk(true);
  for (int i = 0; i < 300; ++i) {
    desk.set_text(fmt::format("int f() {{ return {}; }}", i % 2 == 0 ? "x" : "1"));
    pollfd ready{.fd = desk.inbox.descriptor(), .events = POLLIN};
    poll(&ready, 1, i == 299 ? 0 : 1);
    desk.inbox.run_all();
    const OpenFile& file = *desk.scheduler.find("k");
    EXPECT_TRUE(file.at(1).hover());
  }
  for (pollfd ready{.fd = desk.inbox.descriptor(), .events = POLLIN};
       !desk.scheduler.find("k")->is_analysed && poll(&ready, 1, 60'000) > 0;)
    desk.inbox.run_all();
  ASSERT_FALSE(desk.events.empty());
  EXPECT_EQ(desk.events.back(), "301:0");
}

TEST(Scheduler, AnalysesAnEditAheadOfTheOtherDocuments) {
  Desk desk(false);
  desk.settle();
  desk.events.clear();
  desk.scheduler.open("a", 7, lang::opencl::language().open(desk.folder.path() / "a.cl", share_text("")));
  desk.set_text("");
  desk.settle();
  EXPECT_THAT(desk.events, ElementsAre("2:0", "7:0"));
}

TEST(Scheduler, DoesNotPublishWhatAHeaderOutdatedWhileItWasAnalysed) {
  Desk desk(false);
  desk.set_text("#include \"lib.h\"\nint f() { return x; }");
  desk.lane.run_queued();
  desk.scheduler.open("h", 7, lang::opencl::language().open(desk.folder.path() / "lib.h", share_text("#define x 1")));
  desk.inbox.run_all();
  EXPECT_THAT(desk.events, IsEmpty());
  desk.settle();
  EXPECT_THAT(desk.events, ElementsAre("7:0", "2:0"));
}

TEST(Lane, CancelReachesTheRunningTaskAndDropsAQueuedOne) {
  std::promise<void> started;
  std::promise<void> finished;
  bool ran_dropped = false;
  Lane lane;
  lane.post("running", [&](const GiveUp& give_up) {
    started.set_value();
    while (!give_up()) std::this_thread::yield();
  });
  lane.post("queued", [&](const GiveUp& /*give_up*/) { ran_dropped = true; });
  lane.post("last", [&](const GiveUp& /*give_up*/) { finished.set_value(); });
  started.get_future().wait();
  lane.cancel("queued");
  lane.cancel("running");
  finished.get_future().wait();
  EXPECT_FALSE(ran_dropped);
}

}  // namespace
}  // namespace clptx::lsp
