// Shows a mistake in a clptx.toml in that file: in the editor's text if it is open, or else in the saved one, for as
// long as it keeps an open document from being checked.
#pragma once

#include "server/lsp/session.h"

namespace clptx::lsp {

bool is_settings_file(const std::string& uri);

class SettingsFiles {
 public:
  /// Null unless it is open.
  [[nodiscard]] SharedText text_of(const std::string& uri) const;
  /// A null text closes it.
  void set_text(Session& session, const std::string& uri, SharedText text);

  /// To be called when a document's settings may have changed.
  void publish(Session& session);

 private:
  struct OpenSettings {
    std::string uri;
    SharedText text;
  };
  /// Both by path.
  std::map<std::string, OpenSettings> open_;
  std::map<std::string, Json> published_;
};

}  // namespace clptx::lsp
