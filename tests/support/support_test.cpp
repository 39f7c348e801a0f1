#include "support/files.h"
#include "support/line_index.h"
#include "tests/helpers.h"

namespace clptx {
namespace {

using testing::HasSubstr;

TEST(LineIndex, CountsColumnsInEachUnit) {
  const LineIndex lines("a\r\n\xC3\xA9\xF0\x9F\x98\x80\xFFx\rz");
  const std::size_t x = lines.text().find('x');
  for (const auto& [unit, column] :
       {std::pair(ColumnUnit::bytes, 7U), {ColumnUnit::utf16, 4U}, {ColumnUnit::characters, 3U}}) {
    EXPECT_EQ(lines.position(x, unit), (Position{1, column}));
    EXPECT_EQ(lines.offset({1, column}, unit), x);
  }
  EXPECT_EQ(lines.offset({1, 2}, ColumnUnit::utf16), 5) << "half of a surrogate pair";
  EXPECT_EQ(lines.offset({0, 99}, ColumnUnit::utf16), 1);
  EXPECT_EQ(lines.line(2), "z");
}

TEST(Files, WritingKeepsLinksAndPermissions) {
  const ScratchFolder folder;
  const fs::path real = folder.write("real", "old");
  fs::permissions(real, fs::perms::owner_all);
  fs::create_symlink(real, folder.path() / "link");
  write_file(folder.path() / "link", "new");
  EXPECT_EQ(read_file(real), "new");
  EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
  EXPECT_EQ(fs::status(real).permissions(), fs::perms::owner_all);
  EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 2);
}

TEST(Files, FailuresNameTheirCause) {
  const ScratchFolder folder;
  EXPECT_THAT(error_of([&] { read_file(folder.path() / "none"); }), HasSubstr("No such file"));
  EXPECT_THAT(error_of([&] { read_file(folder.path()); }), HasSubstr("Is a directory"));
  EXPECT_THAT(error_of([&] { read_file("/dev/zero", 1 << 20); }), HasSubstr("limit of 1 MiB"));
  EXPECT_THAT(error_of([&] { write_file(folder.path(), ""); }), HasSubstr("not a regular file"));
  EXPECT_THAT(error_of([&] { write_file(folder.path() / "none/file", ""); }), HasSubstr("No such file"));
}

TEST(Text, CannotDriveATerminal) {
  EXPECT_THAT(printable("\x1B[2J\xFF\xC2\x9B ok\n"), testing::MatchesRegex("[^\x1B\xFF\x9B]* ok\n"));
}

TEST(Worker, NamesAMissingProgram) {
  EXPECT_THAT(error_of([] { platform::Worker("no-such-helper", "it").call("", {}); }),
              HasSubstr("no-such-helper: No such file"));
}

}  // namespace
}  // namespace clptx
