#include "server/lsp/session.h"

#include "docgen/render/markdown.h"
#include "docgen/render/terminal.h"

namespace clptx::lsp {

const OpenFile& Session::file(const Json& params) const {
  const auto uri = params.at("textDocument").at("uri").get<std::string>();
  const OpenFile* found = scheduler.find(uri);
  if (found == nullptr) throw Error("{} is not open", uri);
  return *found;
}

void Session::after_analysis(Ticket ticket, const OpenFile& file, Clock::time_point deadline,
                             std::function<void(const OpenFile&)> step) {
  scheduler.wait(
      file,
      {.deadline = deadline,
       .answer = [this, ticket,
                  step = std::move(step)](const OpenFile& ready) { connection.attempt(ticket, [&] { step(ready); }); },
       .drop = [this, ticket] { connection.fail(ticket, ErrorCode::content_modified, "the document has changed"); }});
}

void Session::answer_from(Lane& lane, Ticket ticket, Work work) {
  const std::string key = std::to_string(ticket);
  connection.on_cancel(ticket, [&lane, key] { lane.cancel(key); });
  lane.post(key, [this, ticket, work = std::move(work)](const GiveUp& give_up) {
    std::function<Json()> finish;
    try {
      finish = work(give_up);
    } catch (const std::exception& error) {
      finish = [message = std::string(error.what())]() -> Json { throw Error("{}", message); };
    }
    inbox.post([this, ticket, finish = std::move(finish)] {
      connection.attempt(ticket, [&] { connection.answer(ticket, finish()); });
    });
  });
}

Json Session::markup(const Blocks& blocks, bool in_markdown) {
  return {{"kind", in_markdown ? "markdown" : "plaintext"},
          {"value", in_markdown ? render::render_markdown(blocks) : render::render_text(blocks)}};
}

Handler when_analysed(Json (*answer)(Session&, const OpenFile&, const Json& params)) {
  return [answer](Session& session, Ticket ticket, const Json& params) {
    session.after_analysis(ticket, session.file(params), Clock::time_point::max(),
                           [&session, answer, ticket, params](const OpenFile& file) {
                             session.connection.answer(ticket, answer(session, file, params));
                           });
  };
}

int symbol_kind_number(lang::NameKind kind, bool has_all_kinds) {
  // In the order of NameKind.
  constexpr std::array kNumbers{12, 12, 13, 13, 8, 5, 23, 10, 22, 14, 20};
  constexpr std::array kFirstNumbers{12, 12, 13, 13, 8, 5, 5, 10, 14, 14, 14};
  return (has_all_kinds ? kNumbers : kFirstNumbers).at(static_cast<std::size_t>(kind));
}

}  // namespace clptx::lsp
