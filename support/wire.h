// The encoding of messages between clptx and its helpers. Both ends come from one build, so it has no version.
// A message is a plain struct whose `serialize(archive)` lists its fields.
#pragma once

#include <cereal/archives/binary.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>
#include <string>

namespace clptx {

template <class Message>
std::string to_wire(const Message& message) {
  std::ostringstream stream;
  cereal::BinaryOutputArchive{stream}(message);
  return std::move(stream).str();
}

template <class Message>
Message from_wire(std::string bytes) {
  std::istringstream stream{std::move(bytes)};
  Message message;
  cereal::BinaryInputArchive{stream}(message);
  return message;
}

}  // namespace clptx
