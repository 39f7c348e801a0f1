// The request clptx/highlights, which colours the code in a file's strings. Semantic tokens would not do: an editor
// takes those from one server only, and that is the host language's.

#include "docgen/render/highlight.h"
#include "server/lsp/session.h"

namespace clptx::lsp {
namespace {

std::string_view name_of_style(render::CodeStyle style) {
  using enum render::CodeStyle;
  if (style == comment) return "comment";
  if (style == constant) return "constant";
  if (style == keyword) return "keyword";
  if (style == type) return "type";
  return style == function ? "function" : "text";
}

class Highlighter {
 public:
  explicit Highlighter(const OpenFile& file) : file_(file) {}

  /// By their starts. Where regions share code, the first has its way.
  std::map<std::uint32_t, std::pair<Span, render::CodeStyle>> run() && {
    for (const lang::Region& region :
         file_.document->regions(file_.settings, [](const Span& /*span*/) { return true; })) {
      const std::string_view code = region.document->source();
      for (const render::CodePiece& piece :
           render::highlight(code, region.document->language().name, std::bind_front(&Highlighter::find, this))) {
        const auto begin = static_cast<std::uint32_t>(piece.text.data() - code.data());
        add(region.map, begin, begin + piece.text.size(), piece.style);
      }
    }
    return std::move(spans_);
  }

 private:
  const render::LinkTarget* find(const std::string& name) {
    const auto [known, is_new] = targets_.try_emplace(name);
    if (const auto symbol = is_new ? file_.settings.database.symbol(name) : std::nullopt)
      known->second = {.kind = symbol->kind};
    return known->second ? &*known->second : nullptr;
  }

  /// Escapes and placeholders keep the colours that the host language gives them.
  void add(const SourceMap& map, std::uint32_t begin, std::uint32_t end, render::CodeStyle style) {
    Span* last = nullptr;
    for (const Span& origin : std::span(map.origins).subspan(begin, end - begin)) {
      if (origin.end != origin.begin + 1 || is_space(file_.document->source()[origin.begin])) continue;
      if (last == nullptr || last->end != origin.begin)
        last = &spans_.try_emplace(origin.begin, origin, style).first->second.first;
      last->end = std::max(last->end, origin.end);
    }
  }

  const OpenFile& file_;
  std::map<std::string, std::optional<render::LinkTarget>> targets_;
  std::map<std::uint32_t, std::pair<Span, render::CodeStyle>> spans_;
};

void answer_highlights(Session& session, Ticket ticket, const Json& params) {
  const OpenFile& file = session.file(params);
  // Opening every region of a large header takes a while.
  const auto twin = std::make_shared<OpenFile>(OpenFile{
      .document = file.document->language().open(file.path, file.document->text()), .settings = file.settings});
  session.answer_from(session.search_lane, ticket,
                      [twin, version = file.version, unit = session.client.unit](const GiveUp& /*give_up*/) {
                        const Places places(twin->lines(), unit);
                        Json ranges = Json::object();
                        for (const auto& [begin, styled] : Highlighter(*twin).run())
                          ranges[name_of_style(styled.second)].push_back(places.range(styled.first));
                        return [answer = Json{{"version", version}, {"ranges", std::move(ranges)}}] { return answer; };
                      });
}

}  // namespace

void add_highlights(Handlers& handlers) { handlers["clptx/highlights"] = answer_highlights; }

}  // namespace clptx::lsp
