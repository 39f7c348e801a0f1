#include "languages/opencl/analysis/shared_headers.h"

#include "languages/opencl/analysis/trivia.h"

namespace clptx::lang::opencl {

using compiler::Node;

struct SharedHeaders::Donor {
  Strings settings;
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
constexpr std::size_t kMostDonors = 8;

/// The bodies that a source can take from a donor.
struct Loan {
  std::shared_ptr<const SharedHeaders::Donor> donor;
  std::vector<Span> bodies;
  std::size_t bytes = 0;
  /// The last `#include` of the donor's that the source has too.
  std::uint32_t until = 0;
};

bool can_be_shared(const compiler::Body& body) {
  return body.span.file != 0 && body.is_clean && body.is_self_contained && body.read_at < kLongestOpening;
}

std::string opening_of(std::string_view text, std::size_t offset) {
  return without_trivia(text.substr(0, std::min(text.find_first_of("\r\n", offset), text.size()) + 1), true);
}

Loan loan_from(const std::shared_ptr<const SharedHeaders::Donor>& donor, std::string_view opening) {
  Loan loan{.donor = donor};
  for (const compiler::Body& body : donor->unit.bodies) {
    if (!can_be_shared(body) || !opening.starts_with(donor->openings.at(body.read_at))) continue;
    loan.bodies.push_back(body.span);
    loan.bytes += body.span.end - body.span.begin;
    loan.until = std::max(loan.until, body.read_at);
  }
  return loan;
}

std::optional<Program> parse_with(const Loan& loan, const ParseCache::Parse& parse) {
  const Unit& lent = loan.donor->unit;
  compiler::SkippedBodies skipped_bodies;
  for (const Span& body : loan.bodies) skipped_bodies[lent.files[body.file].path].push_back(body);
  Program program = parse(skipped_bodies);
  const bool is_read_alike = program.version == loan.donor->version && !program.needs_newer_version &&
                             !skipped_bodies.contains(program.sources.path(0)) &&
                             reads_same_headers(lent, program.unit, loan.until + 1);
  if (!is_read_alike || !restore_skipped_bodies(lent, loan.bodies, TextChange("", ""), program.unit))
    return std::nullopt;
  return program;
}

/// Whether the tree of some header points into the main file, by a macro or a variable. No other file has that place.
bool leans_on_main_file(const Unit& unit) {
  return std::ranges::any_of(unit.nodes, [&](const Node& node) {
    return node.token.file != 0 &&
           (node.spelled.file == 0 || (node.variable != kNone && unit.nodes[node.variable].token.file == 0));
  });
}

/// Null unless it has enough to share beyond what it took.
std::shared_ptr<const SharedHeaders::Donor> donor_of(const Program& program, Strings settings, std::size_t borrowed) {
  std::size_t bytes = 0;
  std::map<std::uint32_t, std::string> openings;
  for (const compiler::Body& body : program.unit.bodies) {
    if (!can_be_shared(body)) continue;
    bytes += body.span.end - body.span.begin;
    if (!openings.contains(body.read_at))
      openings[body.read_at] = body.read_at == 0 ? "" : opening_of(program.sources.lines(0).text(), body.read_at);
  }
  if (bytes < borrowed + kLeastSharedBytes || program.needs_newer_version || leans_on_main_file(program.unit))
    return nullptr;
  return std::make_shared<SharedHeaders::Donor>(SharedHeaders::Donor{.settings = std::move(settings),
                                                                     .version = program.version,
                                                                     .openings = std::move(openings),
                                                                     .unit = program.unit});
}

}  // namespace

SharedHeaders::Donors SharedHeaders::donors() {
  const std::scoped_lock lock(mutex_);
  return donors_;
}

Program SharedHeaders::read(const AnalysisRequest& request, const ParseCache::Parse& parse) {
  Strings settings = parse_settings(request.settings);
  settings.push_back(fs::path(request.source.path).parent_path());
  const std::string_view text = request.source.text;
  const std::size_t last_include = text.substr(0, kLongestOpening).rfind("include");
  const std::string opening = last_include == std::string_view::npos ? "" : opening_of(text, last_include);

  Loan best;
  for (const auto& donor : donors()) {
    if (donor->settings != settings) continue;
    if (Loan loan = loan_from(donor, opening); loan.bytes > best.bytes) best = std::move(loan);
  }
  std::optional<Program> program = best.bytes >= kLeastSharedBytes ? parse_with(best, parse) : std::nullopt;
  if (program) reused_ += best.bodies.size();
  if (!program) program = parse({});
  if (auto donor = donor_of(*program, std::move(settings), best.bytes)) {
    const std::scoped_lock lock(mutex_);
    donors_.push_front(std::move(donor));
    donors_.resize(std::min(donors_.size(), kMostDonors));
  }
  return std::move(*program);
}

}  // namespace clptx::lang::opencl
