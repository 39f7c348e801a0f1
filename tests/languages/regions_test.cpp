#include "languages/regions.h"
#include "languages/opencl/document.h"
#include "tests/helpers.h"

namespace clptx::lang {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::Field;

const Language& backticks();

/// A host language whose text between backticks is OpenCL C, with each underscore written twice.
class BacktickDocument : public Document {
 public:
  BacktickDocument(std::string path, SharedText text) : Document(backticks(), std::move(path), std::move(text)) {}

  Analysis check(const Configuration& configuration, const CheckOptions& options) override {
    Analysis analysis = Analysis::of(path(), text());
    analysis.findings = check_regions(*this, analysis, configuration, options);
    return analysis;
  }

  [[nodiscard]] std::vector<Region> regions(const Configuration& /*configuration*/,
                                            const Filter& is_wanted) const override {
    const Span literal{0, static_cast<std::uint32_t>(source().find('`') + 1),
                       static_cast<std::uint32_t>(source().rfind('`'))};
    std::vector<Region> found;
    if (!is_wanted(literal)) return found;
    SourceMap map{.literals = {literal}, .escape = [](std::string_view text) { return replace_all(text, "_", "__"); }};
    std::string code;
    for (std::uint32_t at = literal.begin; at < literal.end; at = map.origins.back().end) {
      code += source()[at];
      map.origins.push_back({0, at, at + (code.back() == '_' ? 2 : 1)});
    }
    found.push_back({.document = opencl::language().open(path(), share_text(code)), .map = std::move(map)});
    return found;
  }
};

const Language& backticks() {
  static const Language language{.name = "backticks", .open = open_as<BacktickDocument>};
  return language;
}

class NestedRegions : public testing::Test {
 protected:
  [[nodiscard]] RoutedQuery after(std::string_view text) const {
    return {
        document,
        {.configuration = settings, .offset = static_cast<std::uint32_t>(document.source().find(text) + text.size())}};
  }
  [[nodiscard]] std::string_view at(const Span& span) const {
    return document.source().substr(span.begin, span.end - span.begin);
  }

  project::Settings settings;
  BacktickDocument document{"/test/host.txt", share_text(R"(sqrt `int a__b(double x) {
    asm("{.reg .f64 t__1;\n\tadd.ftz.f64 t__1, %0, %0;}" : : "d"(x));
    return convert__int__rz(x) + get__local__id(0); }`)")};
};

TEST_F(NestedRegions, PlaceFindingsAndEscapeTheirFixes) {
  Strings found;
  for (const Finding& finding : project::analyse(document, settings).findings) {
    const Edit& edit = finding.fixes.at(0).edits.at(0);
    found.push_back(fmt::format("{} {}: {} to '{}'", finding.rule, at(finding.span), at(edit.span), edit.text));
  }
  EXPECT_THAT(found, ElementsAre("ptx-modifier .ftz: .ftz to ''",
                                 "builtin-variant convert__int__rz: convert__int__rz to 'convert__int__rtz'"));
}

TEST_F(NestedRegions, SendEachRequestToTheInnermostLanguage) {
  EXPECT_EQ(after("sq").subject(), "");
  EXPECT_EQ(after("get__lo").subject(), "get_local_id");
  EXPECT_EQ(at(after("get__lo").hover().value_or(Hover{}).span), "get__local__id");
  EXPECT_EQ(at(after("tad").hover().value_or(Hover{}).span), "add.ftz.f64");
  EXPECT_EQ(at(after(": \"d").hover().value_or(Hover{}).span), "d");
  EXPECT_EQ(at(after("t__1, %").definitions().at(0).span), "x");

  const Completions completions = after("get__lo").complete();
  EXPECT_EQ(at(completions.replaces), "get__lo");
  EXPECT_THAT(completions.items, Contains(Field(&Completion::label, "get__local__size")));

  Strings renamed;
  for (const Edit& edit : after(".f64 t").rename("%u_v"))
    renamed.push_back(fmt::format("{} {}", at(edit.span), edit.text));
  EXPECT_THAT(renamed, ElementsAre("t__1 %%u__v", "t__1 %%u__v"));
}

}  // namespace

}  // namespace clptx::lang
