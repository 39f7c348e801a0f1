#include "languages/opencl/analysis/shared_headers.h"

#include "languages/opencl/analysis/trivia.h"

namespace clptx::lang::opencl {

using compiler::Node;

struct SharedHeaders::Entry {
  Strings key;
  Version version = Version::cl12;
  /// For each Body::read_at that can be shared, the main file's tokens to the end of that line.
  std::map<std::uint32_t, std::string> openings;
  Unit unit;
};

namespace {

/// An `#include` further into a file is not shared.
constexpr std::size_t kLongestOpening = 8000;
/// Fewer are parsed as quickly as they are copied.
constexpr std::size_t kLeastSharedBytes = 2000;
constexpr std::size_t kMostEntries = 8;

/// The bodies that a source can take from an earlier parse.
struct Reusable {
  std::shared_ptr<const SharedHeaders::Entry> entry;
  std::vector<Span> bodies;
  std::size_t bytes = 0;
  /// The last `#include` of the earlier kernel that the source has too.
  std::uint32_t until = 0;
};

bool can_be_shared(const compiler::Body& body) {
  return body.span.file != 0 && body.is_clean && body.is_self_contained && body.read_at < kLongestOpening;
}

std::string opening_of(std::string_view text, std::size_t offset) {
  return without_trivia(text.substr(0, std::min(text.find_first_of("\r\n", offset), text.size()) + 1), true);
}

Reusable reusable_in(const std::shared_ptr<const SharedHeaders::Entry>& entry, std::string_view opening) {
  Reusable reusable{.entry = entry};
  for (const compiler::Body& body : entry->unit.bodies) {
    if (!can_be_shared(body) || !opening.starts_with(entry->openings.at(body.read_at))) continue;
    reusable.bodies.push_back(body.span);
    reusable.bytes += body.span.end - body.span.begin;
    reusable.until = std::max(reusable.until, body.read_at);
  }
  return reusable;
}

std::optional<Program> parse_with(const Reusable& reusable, const ParseCache::Parse& parse) {
  const Unit& cached = reusable.entry->unit;
  compiler::SkippedBodies skipped_bodies;
  for (const Span& body : reusable.bodies) skipped_bodies[cached.files[body.file].path].push_back(body);
  Program program = parse(skipped_bodies);
  const bool is_read_alike = program.version == reusable.entry->version && !program.needs_newer_version &&
                             !skipped_bodies.contains(program.sources.path(0)) &&
                             reads_same_headers(cached, program.unit, reusable.until + 1);
  if (!is_read_alike || !restore_skipped_bodies(cached, reusable.bodies, TextChange("", ""), program.unit))
    return std::nullopt;
  return program;
}

/// Whether the tree of some header points into the main file, by a macro or a variable. No other file has that place.
bool refers_to_main_file(const Unit& unit) {
  const auto is_from_main_file = [](const compiler::UnknownName& use) {
    return use.span.file != 0 && use.spelled.file == 0;
  };
  return std::ranges::any_of(unit.unknown_names, is_from_main_file) ||
         std::ranges::any_of(unit.nodes, [&](const Node& node) {
           return node.token.file != 0 &&
                  (node.spelled.file == 0 || (node.variable != kNone && unit.nodes[node.variable].token.file == 0));
         });
}

/// Null unless it has enough to share beyond what it took.
std::shared_ptr<const SharedHeaders::Entry> entry_for(const Program& program, Strings key, std::size_t reused) {
  std::size_t bytes = 0;
  std::map<std::uint32_t, std::string> openings;
  for (const compiler::Body& body : program.unit.bodies) {
    if (!can_be_shared(body)) continue;
    bytes += body.span.end - body.span.begin;
    if (!openings.contains(body.read_at))
      openings[body.read_at] = body.read_at == 0 ? "" : opening_of(program.sources.lines(0).text(), body.read_at);
  }
  if (bytes < reused + kLeastSharedBytes || program.needs_newer_version || refers_to_main_file(program.unit))
    return nullptr;
  return std::make_shared<SharedHeaders::Entry>(SharedHeaders::Entry{
      .key = std::move(key), .version = program.version, .openings = std::move(openings), .unit = program.unit});
}

}  // namespace

void SharedHeaders::forget(const fs::path& /*folder*/) {
  const std::scoped_lock lock(mutex_);
  entries_.clear();
}

SharedHeaders::Entries SharedHeaders::entries() {
  const std::scoped_lock lock(mutex_);
  return entries_;
}

Program SharedHeaders::read(const ParseRequest& request, const ParseCache::Parse& parse) {
  Strings key = parse_key(request.configuration);
  key.push_back(fs::path(request.path).parent_path());
  const std::string_view text = request.text->text();
  const std::size_t last_include = text.substr(0, kLongestOpening).rfind("include");
  const std::string opening = last_include == std::string_view::npos ? "" : opening_of(text, last_include);

  Reusable best;
  for (const auto& entry : entries()) {
    if (entry->key != key) continue;
    if (Reusable reusable = reusable_in(entry, opening); reusable.bytes > best.bytes) best = std::move(reusable);
  }
  std::optional<Program> program = best.bytes >= kLeastSharedBytes ? parse_with(best, parse) : std::nullopt;
  if (program) reused_ += best.bodies.size();
  if (!program) program = parse({});
  if (auto entry = entry_for(*program, std::move(key), best.bytes)) {
    const std::scoped_lock lock(mutex_);
    entries_.push_front(std::move(entry));
    entries_.resize(std::min(entries_.size(), kMostEntries));
  }
  return std::move(*program);
}

}  // namespace clptx::lang::opencl
