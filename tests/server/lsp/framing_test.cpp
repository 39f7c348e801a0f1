#include "server/lsp/framing.h"

#include "server/lsp/places.h"
#include "tests/helpers.h"

namespace clptx::lsp {
namespace {

TEST(Framing, GivesTheSameMessagesHoweverTheBytesArrive) {
  const std::string stream = framed("one") + "content-length:  3 \r\nContent-Type: x\r\n\r\ntwo" +
                             "Content-Length: x\r\n\r\nlost" + framed("") + framed("four");
  for (std::size_t size = 1; size <= stream.size(); ++size) {
    FrameSplitter splitter;
    Strings messages;
    for (std::size_t at = 0; at < stream.size(); at += size) {
      splitter.feed(stream.substr(at, size));
      while (const auto frame = splitter.next()) messages.push_back(frame->fault.empty() ? frame->body : "fault");
    }
    EXPECT_THAT(messages, testing::ElementsAre("one", "two", "fault", "", "four")) << size;
    EXPECT_FALSE(splitter.holds_part());
  }
}

TEST(Uri, NamesAnyPath) {
  EXPECT_EQ(uri_of_path("/a b/#1%é?.cl"), "file:///a%20b/%231%25%C3%A9%3F.cl");
  EXPECT_EQ(path_of_uri("file:///a%20b/%231%25%c3%a9%3F.cl"), "/a b/#1%é?.cl");
  EXPECT_EQ(path_of_uri("file://localhost/a/../b.cl"), "/b.cl");
  EXPECT_EQ(path_of_uri("file:/b.cl"), "/b.cl");
}

}  // namespace
}  // namespace clptx::lsp
