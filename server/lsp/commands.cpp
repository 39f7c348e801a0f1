// workspace/executeCommand. Nothing runs on a device unless one of these asks for it. docs/editors.md lists their
// arguments and results.

#include "device/run/evaluation.h"
#include "device/verify/ptx/host_model.h"
#include "device/verify/report/descriptions.h"
#include "device/verify/report/formats.h"
#include "device/verify/report/store.h"
#include "server/lsp/pages.h"
#include "server/lsp/session.h"

namespace clptx::lsp {
namespace {

/// A command's one argument: what it is about, or the place in a document to take that from.
class Subject {
 public:
  Subject(Session& session, const Json& params)
      : session_(session), given_(params.value(Json::json_pointer("/arguments/0"), Json::object())) {
    file_ = session.scheduler.find(given_.value("uri", ""));
    if (file_ != nullptr && given_.contains("range")) selection_ = session.places(*file_).span(given_["range"]);
  }

  [[nodiscard]] project::Settings settings() const {
    return file_ != nullptr
               ? file_->settings
               : project::SettingsLoader(session_.scheduler.overrides()).for_file(normal_path("kernel.cl"));
  }

  [[nodiscard]] std::string name() const {
    return given_.value("name", selection_.valid() ? file_->at(selection_.begin).subject() : "");
  }

  [[nodiscard]] std::string expression() const {
    const std::string selected =
        selection_.valid() ? file_->lines().text().substr(selection_.begin, selection_.end - selection_.begin) : "";
    std::string text = given_.value("expression", selected);
    if (trim(text).empty()) throw Error("select an expression, or give one");
    return text;
  }

  /// Nothing unless an evaluation can include it.
  [[nodiscard]] std::optional<SourceText> kernel_source() const {
    if (file_ == nullptr) return std::nullopt;
    const lang::Language& language = file_->document->language();
    if (!language.can_evaluate || !language.has_includes()) return std::nullopt;
    return SourceText{file_->document->path(), std::string(file_->document->source())};
  }

  [[nodiscard]] bool is_exhaustive() const { return given_.value("exhaustive", false); }
  /// The client shows the result itself.
  [[nodiscard]] bool is_quiet() const { return given_.value("quiet", false); }

 private:
  Session& session_;
  Json given_;
  const OpenFile* file_ = nullptr;
  Span selection_;
};

void show_page(Session& session, Ticket ticket, const Json& params) {
  const Subject subject(session, params);
  const std::string name = subject.name();
  session.connection.answer(ticket, name.empty() ? Json() : page_result(subject.settings().database, name));
}

platform::ProcessLimits device_limits(const GiveUp& give_up) {
  return {.time_limit = std::chrono::seconds(60), .give_up = give_up};
}

/// An editor shows a message on one line.
void show_result(Session& session, std::string_view text, bool is_good) {
  Strings lines = split(text, "\n");
  for (std::string& line : lines) line = join(split(line), " ");
  session.connection.notify("window/showMessage", {{"type", is_good ? 3 : 2}, {"message", join(lines, "; ")}});
}

void evaluate_selection(Session& session, Ticket ticket, const Json& params) {
  const Subject subject(session, params);
  const run::EvaluationRequest request{.text = subject.expression(),
                                       .configuration = subject.settings(),
                                       .device = session.device,
                                       .model = verify::compute_on_host,
                                       .document = subject.kernel_source()};
  session.connection.begin_progress(ticket, "Evaluating", params, session.client.shows_progress);
  session.answer_from(session.device_lane, ticket, [&session, request](const GiveUp& give_up) {
    const driver::WarmDriverScope warm;
    run::EvaluationRequest patient = request;
    patient.limits = device_limits(give_up);
    return [&session, text = run::evaluation_text(run::evaluate(patient))] {
      show_result(session, text, true);
      return Json{{"text", text}};
    };
  });
}

/// An editor cuts a long message off, so the verdict comes first.
std::string verdict_line(const std::string& name, const verify::Verification& verification) {
  using verify::Verdict;
  const auto has = [&](Verdict verdict) { return verification.count(verdict) > 0; };
  std::string_view verdict = has(Verdict::fail) ? "Failed" : "Passed";
  if (!has(Verdict::fail) && !has(Verdict::pass)) verdict = has(Verdict::measured) ? "Measured" : "Not tested";
  return fmt::format("{}: {} ({}) on {}", verdict, name, verify::describe_totals(verification),
                     verify::describe_setting(verification));
}

void verify_subject(Session& session, Ticket ticket, const Json& params) {
  const Subject subject(session, params);
  const std::string name = subject.name();
  if (name.empty()) throw Error("put the cursor on a builtin or an instruction");
  const verify::VerifyRequest asked{
      .names = {name}, .device = session.device, .run = {.exhaustive = subject.is_exhaustive()}};
  session.connection.begin_progress(ticket, "Verifying " + name, params, session.client.shows_progress);
  session.answer_from(session.device_lane, ticket,
                      [&session, ticket, asked, is_quiet = subject.is_quiet(),
                       database = subject.settings().database](const GiveUp& give_up) {
                        verify::VerifyRequest request = asked;
                        request.run.give_up = give_up;
                        request.run.on_progress = [&](const verify::Progress& progress) {
                          session.inbox.post([&session, ticket, progress] {
                            session.connection.report_progress(ticket, progress.current, progress.fraction);
                          });
                        };
                        const verify::Verification verification = verify::verify(request, database);
                        std::string text = verdict_line(asked.names.front(), verification);
                        try {
                          verify::store_verification(verification);
                          text += ". Hover has the details.";
                        } catch (const Error& error) {
                          text += fmt::format("\n{}", error.what());
                        }
                        Json result = Json::parse(verify::verification_json(verification));
                        result.update({{"message", text}, {"text", verify::verification_text(verification)}});
                        return [&session, text, result, is_quiet,
                                is_good = verification.count(verify::Verdict::fail) == 0] {
                          if (!is_quiet) show_result(session, text, is_good);
                          return result;
                        };
                      });
}

void list_devices(Session& session, Ticket ticket, const Json& /*params*/) {
  session.answer_from(session.device_lane, ticket, [choice = session.device](const GiveUp& give_up) {
    const driver::DeviceList list = driver::Driver(device_limits(give_up)).devices();
    if (list.devices.empty()) throw Error("{}", list.opencl_absence);
    std::optional<driver::Device> current;
    try {
      current = driver::choose_device(list, choice, std::nullopt);
    } catch (const Error&) {
      // The setting names a device that is gone, which is a good reason to choose.
      current.reset();
    }
    Json devices;
    for (const driver::Device& device : list.devices)
      devices.push_back({{"index", device.index},
                         {"name", device.name},
                         {"kind", device.kind},
                         {"platform", device.platform},
                         {"current", current && current->index == device.index}});
    return [devices] { return devices; };
  });
}

}  // namespace

Json device_actions(const Session& session, const OpenFile& file, const Span& selection) {
  Json actions = Json::array();
  if (!session.may_run_code) return actions;
  const auto offer = [&](const std::string& title, const char* command, Json argument) {
    argument["uri"] = file.uri;
    actions.push_back({{"title", title},
                       {"command", {{"title", title}, {"command", command}, {"arguments", Json::array({argument})}}}});
  };
  constexpr std::size_t kLongestExpression = 2000;
  const std::string_view selected =
      trim(file.document->source().substr(selection.begin, selection.end - selection.begin));
  const bool is_word = std::ranges::all_of(selected, [](char c) { return is_word_char(c) || c == '.'; });
  if (!is_word && selected.size() <= kLongestExpression &&
      (file.document->language().can_evaluate || run::is_nvidia_code(selected, file.settings.database)))
    offer("Evaluate on the device", "clptx.evaluate", {{"expression", selected}});
  const std::string name = file.at(selection.begin).subject();
  if (verify::is_verifiable(name, file.settings.database))
    offer(fmt::format("Verify {} on the device", name), "clptx.verify", {{"name", name}});
  return actions;
}

Blocks measurements_of(const std::string& name) {
  Blocks blocks;
  for (const verify::StoredRun& run : name.empty() ? std::vector<verify::StoredRun>() : verify::stored_runs(name))
    blocks.push_back(
        paragraph({{.text = "Measured", .style = Run::strong}, {.text = " on " + verify::describe_stored(run)}}));
  return blocks;
}

void add_commands(Handlers& handlers, Json& capabilities) {
  const Handlers commands{{"clptx.page", show_page},        {"clptx.configuration", choose_configuration},
                          {kApplyCommand, apply_edit},      {"clptx.evaluate", evaluate_selection},
                          {"clptx.verify", verify_subject}, {"clptx.devices", list_devices}};
  for (const auto& [name, handler] : commands) capabilities["executeCommandProvider"]["commands"].push_back(name);
  handlers["workspace/executeCommand"] = [commands](Session& session, Ticket ticket, const Json& params) {
    const auto name = params.at("command").get<std::string>();
    if (!commands.contains(name)) throw Error("there is no command {}", name);
    if (!session.may_run_code && name != "clptx.page" && name != "clptx.configuration" && name != kApplyCommand)
      throw Error("nothing runs on a device until the workspace is trusted");
    commands.at(name)(session, ticket, params);
  };
}

}  // namespace clptx::lsp
