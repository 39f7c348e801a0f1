#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace clptx::lsp {

/// Twice the largest source, to leave room for JSON's escapes.
inline constexpr std::size_t kMaxMessageBytes = std::size_t{128} << 20;

struct Frame {
  std::string body;
  /// Why there is no body, if there is none.
  std::string fault;
};

/// Cuts a stream of bytes into the protocol's messages. After a bad header it goes on from the next good one.
class FrameSplitter {
 public:
  void feed(std::string_view bytes);
  std::optional<Frame> next();
  [[nodiscard]] bool holds_part() const { return body_length_ || !unread().empty(); }

 private:
  /// Returns false if no header has begun yet.
  bool find_header();
  [[nodiscard]] std::string_view unread() const { return std::string_view(bytes_).substr(read_); }

  std::string bytes_;
  std::size_t read_ = 0;
  std::optional<std::size_t> body_length_;
  /// A fault has been reported, and what follows it is dropped.
  bool is_lost_ = false;
};

std::string framed(std::string_view body);

}  // namespace clptx::lsp
