#include "server/lsp/framing.h"

#include <charconv>

#include "support/error.h"
#include "support/text.h"

namespace clptx::lsp {
namespace {

constexpr std::string_view kLengthField = "Content-Length:";
constexpr std::string_view kHeaderEnd = "\r\n\r\n";
constexpr std::size_t kMaxHeaderBytes = 4096;

std::size_t content_length(std::string_view header) {
  for (const std::string& field : split(header, "\r\n")) {
    if (!lower_case(field).starts_with(lower_case(kLengthField))) continue;
    const std::string_view digits = trim(std::string_view(field).substr(kLengthField.size()));
    std::size_t length = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), length);
    if (error != std::errc() || end != digits.end())
      throw Error("the Content-Length '{}' is not a number of bytes", printable(digits));
    if (length > kMaxMessageBytes)
      throw Error("a message of {} bytes is over the limit of {} MiB", length, kMaxMessageBytes >> 20U);
    return length;
  }
  throw Error("a message has no Content-Length header");
}

}  // namespace

void FrameSplitter::feed(std::string_view bytes) {
  bytes_.erase(0, std::exchange(read_, 0));
  bytes_ += bytes;
}

bool FrameSplitter::find_header() {
  const std::size_t found = unread().find(kLengthField);
  is_lost_ = found == std::string_view::npos;
  read_ += is_lost_ ? unread().size() - std::min(unread().size(), kLengthField.size()) : found;
  return !is_lost_;
}

std::optional<Frame> FrameSplitter::next() {
  if (is_lost_ && !find_header()) return std::nullopt;
  if (!body_length_) {
    const std::size_t end = unread().substr(0, kMaxHeaderBytes).find(kHeaderEnd);
    if (end == std::string_view::npos && unread().size() < kMaxHeaderBytes) return std::nullopt;
    try {
      if (end == std::string_view::npos)
        throw Error("a message's header does not end within {} bytes", kMaxHeaderBytes);
      body_length_ = content_length(unread().substr(0, end));
    } catch (const Error& error) {
      // The next header may be among the bytes that were taken for this one.
      is_lost_ = true;
      ++read_;
      return Frame{.fault = error.what()};
    }
    read_ += end + kHeaderEnd.size();
  }
  if (unread().size() < *body_length_) return std::nullopt;
  Frame frame{.body = std::string(unread().substr(0, *body_length_))};
  read_ += frame.body.size();
  body_length_.reset();
  return frame;
}

std::string framed(std::string_view body) {
  return fmt::format("{} {}{}{}", kLengthField, body.size(), kHeaderEnd, body);
}

}  // namespace clptx::lsp
