#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <utility>

namespace clptx {

/// A job that could not be done. The message is for the user: it names the cause, and the file if there is one.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

/// Long work asks this now and then, and ends with an Error if it says so. An empty one never does.
using GiveUp = std::function<bool()>;

}  // namespace clptx
