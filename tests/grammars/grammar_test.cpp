// Runs each grammar's corpus and compiles its queries with the committed parser, so neither needs the tree-sitter CLI.

#include <gtest/gtest.h>
#include <tree_sitter/api.h>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "support/files.h"
#include "support/text.h"

extern "C" const TSLanguage* tree_sitter_opencl();
extern "C" const TSLanguage* tree_sitter_ptx();

namespace clptx {
namespace {

template <class T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

std::vector<fs::path> sorted_files(const fs::path& folder) {
  std::vector<fs::path> files(fs::directory_iterator(folder), {});
  std::ranges::sort(files);
  return files;
}

struct Grammar {
  std::string name;
  const TSLanguage* language;

  [[nodiscard]] std::vector<fs::path> files(std::string_view folder) const {
    return sorted_files(fs::path(CLPTX_SOURCE_DIR) / "grammars" / ("tree-sitter-" + name) / folder);
  }

  friend std::ostream& operator<<(std::ostream& out, const Grammar& grammar) { return out << grammar.name; }
};

Owned<TSTree> parse_with(const TSLanguage* language, const std::string& source) {
  const Owned<TSParser> parser(ts_parser_new(), ts_parser_delete);
  EXPECT_TRUE(ts_parser_set_language(parser.get(), language));
  return {ts_parser_parse_string(parser.get(), nullptr, source.data(), source.size()), ts_tree_delete};
}

struct CorpusCase {
  std::string title;
  std::string source;
  std::string tree;
};

bool is_rule_of(char mark, std::string_view line) {
  return line.size() >= 3 && line.find_first_not_of(mark) == std::string_view::npos;
}

/// A case is a title between two rules of `=`, the source, a rule of `-` and the expected tree.
std::vector<CorpusCase> read_cases(const fs::path& path) {
  std::vector<CorpusCase> cases;
  const std::string text = read_file(path);
  const std::vector<std::string_view> lines = split_lines(text);
  std::string* section = nullptr;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (is_rule_of('=', lines[i])) {
      section = &cases.emplace_back(CorpusCase{.title = std::string(lines.at(i + 1))}).source;
      i += 2;
    } else if (section && is_rule_of('-', lines[i])) {
      // As in the CLI, the line break before the rule is not part of the source.
      if (section->ends_with('\n')) section->pop_back();
      section = &cases.back().tree;
    } else if (section) {
      *section += std::string(lines[i]) + '\n';
    }
  }
  return cases;
}

class Grammars : public testing::TestWithParam<Grammar> {};

TEST_P(Grammars, KeepTheAbiThatOldRuntimesLoad) { EXPECT_EQ(ts_language_version(GetParam().language), 14U); }

TEST_P(Grammars, HaveQueriesThatCompile) {
  const std::vector<fs::path> paths = GetParam().files("queries");
  ASSERT_EQ(paths.size(), 3U);
  for (const fs::path& path : paths) {
    const std::string text = read_file(path);
    std::uint32_t offset = 0;
    TSQueryError error = TSQueryErrorNone;
    const Owned<TSQuery> query(ts_query_new(GetParam().language, text.data(), text.size(), &offset, &error),
                               ts_query_delete);
    ASSERT_TRUE(query) << path << ": error " << error << " at: " << text.substr(offset, 60);
    EXPECT_GT(ts_query_pattern_count(query.get()), 0U) << path;
  }
}

TEST_P(Grammars, ParseTheirCases) {
  const std::vector<fs::path> paths = GetParam().files("test/corpus");
  ASSERT_FALSE(paths.empty());
  for (const fs::path& path : paths) {
    const std::vector<CorpusCase> cases = read_cases(path);
    EXPECT_FALSE(cases.empty()) << path;
    for (const CorpusCase& test : cases) {
      const Owned<TSTree> tree = parse_with(GetParam().language, test.source);
      const Owned<char> actual(ts_node_string(ts_tree_root_node(tree.get())), [](char* text) { std::free(text); });
      EXPECT_EQ(actual.get(), join(split(test.tree), " ")) << path << ": " << test.title << '\n' << test.source;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(All, Grammars,
                         testing::Values(Grammar{"opencl", tree_sitter_opencl()}, Grammar{"ptx", tree_sitter_ptx()}),
                         testing::PrintToStringParamName());

TEST(PtxGrammar, ParsesWhatNvccWrites) {
  const char* corpus = std::getenv("CLPTX_CORPUS");
  const fs::path folder = fs::path(corpus != nullptr ? corpus : CLPTX_SOURCE_DIR "/build/corpus") / "ptx";
  if (!fs::exists(folder)) GTEST_SKIP() << "there is no " << folder << "; run scripts/corpus, with nvcc installed";
  const std::vector<fs::path> paths = sorted_files(folder);
  ASSERT_FALSE(paths.empty());
  for (const fs::path& path : paths) {
    EXPECT_FALSE(ts_node_has_error(ts_tree_root_node(parse_with(tree_sitter_ptx(), read_file(path)).get()))) << path;
  }
}

}  // namespace
}  // namespace clptx
