// Picks out the strings of a host file that hold code.
#pragma once

#include <memory>

#include "languages/host/strings/expansion.h"
#include "languages/host/strings/shape.h"
#include "support/line_index.h"

namespace clptx::lang::host {

/// One expansion of a string that holds code.
struct Embedded {
  const HostString* string = nullptr;
  Code code = Code::none;
  Expansion expansion;
  Shape shape;
};

/// A host file and the code in its strings.
class EmbeddedCode {
 public:
  /// With `is_kernel_file`, its name says that it is OpenCL C, so any string of several lines is.
  EmbeddedCode(SharedText text, HostSource source, bool is_kernel_file);
  EmbeddedCode(const EmbeddedCode&) = delete;
  EmbeddedCode& operator=(const EmbeddedCode&) = delete;

  [[nodiscard]] const SharedText& text() const { return text_; }
  [[nodiscard]] const std::vector<Embedded>& all() const { return all_; }
  /// What seems to be code and is not in all(), and why.
  [[nodiscard]] const std::vector<Note>& unchecked() const { return unchecked_; }
  /// The host's own comments and those in all(), in order.
  [[nodiscard]] std::vector<Span> comments() const;

 private:
  void add_assembly();
  void add_string(const HostString& string, std::optional<Code> marked);
  /// What a comment says that a string is.
  std::optional<Code> read_mark(std::string_view comment, const Span& place);

  SharedText text_;
  HostSource source_;
  /// Of the text that the program replaces, that which is no name by itself, such as "<T>".
  Strings fields_;
  std::vector<Embedded> all_;
  std::vector<Note> unchecked_;
};

}  // namespace clptx::lang::host
