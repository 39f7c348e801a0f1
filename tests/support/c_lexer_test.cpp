#include <gtest/gtest.h>

#include "support/c_lexer.h"
#include "support/conditionals.h"

namespace clptx {
namespace {

std::string spelled(std::string_view source, RawStrings raw = RawStrings::as_code) {
  Strings texts;
  CLexer lexer(source, raw);
  while (const CToken token = lexer.next())
    texts.emplace_back(token.kind == CToken::Kind::directive_end ? "$" : token.text);
  return join(texts, "|");
}

TEST(CLexer, SplitsWhatEachReaderNeeds) {
  EXPECT_EQ(spelled("a/*x*/1'000 // y\r\n\"b\\\"//\" '\"'"), "a|/*x*/|1'000|// y|\"b\\\"//\"|'\"'");
  EXPECT_EQ(spelled("\xEF\xBB\xBF/**/ # if A \\\n B\nx # y\n#z"), "/**/|#|if|A|B|$|x|#|y|#|z|$");
  EXPECT_EQ(spelled("// a \\\nb\nc \"open\nd /* open"), "// a \\\nb|c|\"open|d|/* open");
  EXPECT_EQ(spelled("R\"x(a\n// b\n)x\"", RawStrings::as_strings), "R\"x(a\n// b\n)x\"");
  EXPECT_EQ(spelled("R\"(\n// b\n"), "R|\"(|// b");
}

TEST(ConditionalStack, FollowsNesting) {
  ConditionalStack<int> stack;
  EXPECT_EQ(stack.read("else"), ConditionalStep::unmatched);
  EXPECT_EQ(stack.read("ifdef", 1), ConditionalStep::opened);
  EXPECT_EQ(stack.read("if", 2), ConditionalStep::opened);
  EXPECT_EQ(stack.read("include"), ConditionalStep::none);
  EXPECT_EQ(stack.read("endif"), ConditionalStep::closed);
  EXPECT_EQ(stack.read("elif", 3), ConditionalStep::next_branch);
  EXPECT_EQ(stack.depth(), 1);
  EXPECT_EQ(stack.innermost(), 1);
}

}  // namespace

}  // namespace clptx
