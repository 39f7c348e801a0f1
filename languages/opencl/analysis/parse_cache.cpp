#include "languages/opencl/analysis/parse_cache.h"

#include <fmt/ranges.h>

#include "languages/opencl/analysis/trivia.h"
#include "support/dependencies.h"

namespace clptx::lang::opencl {

Strings parse_key(const Configuration& configuration) {
  Strings key = configuration.flags.arguments(Version::cl12);
  append(key, configuration.flags.arguments(Version::cl30));
  key.emplace_back(configuration.assumes_unknown_names ? "assume" : "error");
  for (const std::string& input : configuration.inputs) key.push_back(fmt::format("{}{}", input, stamp_of(input)));
  return key;
}

const compiler::Body* ParseCache::edited_body(const TextChange& change) const {
  const auto found = std::ranges::find_if(unit_.bodies, [&](const compiler::Body& body) {
    return body.span.file == 0 && body.span.begin < change.begin && change.old_end < body.span.end;
  });
  return found == unit_.bodies.end() ? nullptr : &*found;
}

bool ParseCache::leaves_later_bodies(const TextChange& change, std::string_view text) const {
  if (const compiler::Body* edited = edited_body(change)) return edited->is_self_contained;
  std::size_t from = 0;
  std::size_t to = text_.size();
  for (const compiler::Body& body : unit_.bodies) {
    if (body.span.file == 0 && body.span.end <= change.begin) from = body.span.end;
    if (body.span.file == 0 && body.span.begin >= change.old_end) to = std::min<std::size_t>(to, body.span.begin);
  }
  return without_trivia(std::string_view(text_).substr(from, to - from), from == 0) ==
         without_trivia(text.substr(from, to + change.new_end - change.old_end - from), from == 0);
}

std::optional<Program> ParseCache::parse_around(const TextChange& change, std::uint32_t until, const Parse& parse) {
  const compiler::Body* edited = edited_body(change);
  // A header's bodies are read once its whole #include line has been.
  const std::size_t line_start =
      until == kNone ? kNone : std::string_view(text_).substr(0, until).find_last_of("\r\n") + 1;
  std::vector<Span> kept;
  compiler::SkippedBodies skipped_bodies;
  for (const compiler::Body& body : unit_.bodies) {
    const Span moved = change.carry(body.span);
    const bool shows_version = needs_newer_version_ && body.span.covers(needs_newer_version_->span);
    const bool is_before = body.read_at < (body.span.file == 0 ? until : line_start);
    if (&body == edited || !body.is_clean || !body.is_self_contained || !is_before || shows_version) continue;
    if (moved.end - moved.begin != body.span.end - body.span.begin ||
        (body.span.file == 0 && body.span.begin < change.old_end && change.begin < body.span.end))
      continue;
    kept.push_back(body.span);
    skipped_bodies[unit_.files[body.span.file].path].push_back(moved);
  }
  if (kept.empty()) return std::nullopt;

  Program program = parse(skipped_bodies);
  const auto message = [](const std::optional<Note>& note) { return note ? note->message : ""; };
  if (program.version != version_ || message(program.needs_newer_version) != message(needs_newer_version_))
    return std::nullopt;
  if (until == kNone && edited != nullptr) {
    const auto now = std::ranges::find(program.unit.bodies, change.carry(edited->span), &compiler::Body::span);
    if (now == program.unit.bodies.end() || !now->is_self_contained) return std::nullopt;
  }
  if (!reads_same_headers(unit_, program.unit, until) || !restore_skipped_bodies(unit_, kept, change, program.unit))
    return std::nullopt;
  reused_ = kept.size();
  return program;
}

Program ParseCache::update(const ParseRequest& request, const Parse& parse) {
  reused_ = 0;
  Strings key = parse_key(request.configuration);
  key.push_back(request.path);
  std::optional<Program> program;
  if (key == key_) {
    const TextChange change(text_, request.text->text());
    if (leaves_later_bodies(change, request.text->text())) program = parse_around(change, kNone, parse);
    if (!program && text_ != request.text->text()) program = parse_around(change, change.begin, parse);
  }
  if (!program) program = parse({});
  key_ = std::move(key);
  text_ = request.text->text();
  unit_ = program->unit;
  version_ = program->version;
  needs_newer_version_ = program->needs_newer_version;
  return std::move(*program);
}

}  // namespace clptx::lang::opencl
