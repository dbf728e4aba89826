#include "tooling/server/server.hpp"

#include <algorithm>
#include <array>

#include "base/text/text.hpp"
#include "runtime/messages.hpp"
#include "tooling/server/messages.hpp"
#include "tooling/server/protocol.hpp"
#include "tooling/server/uri.hpp"

namespace sindarin::server {
namespace {

enum class ErrorCode : std::int16_t {
  Unparsable = -32700,
  InvalidRequest = -32600,
  NoSuchMethod = -32601,
  InvalidParameters = -32602,
  Internal = -32603,
  NotStarted = -32002,
};
// The protocol's number for a sound request that cannot be met.
constexpr int request_failed = -32803;

struct Refusal {
  Refusal(int number, Message reason) : code(number), message(std::move(reason)) {}
  Refusal(ErrorCode kind, Message reason) : Refusal(static_cast<int>(kind), std::move(reason)) {}

  int code;
  Message message;
};

struct Feature {
  std::string_view method;  // After "textDocument/".
  Json (*answer)(const Question&);
  const char* capability;  // Null if it comes with another.
  const char* options = "true";
};

constexpr auto features = std::to_array<Feature>({
    {"completion", answer_completion, "completionProvider", R"({"triggerCharacters": ["."]})"},
    {"hover", answer_hover, "hoverProvider"},
    {"signatureHelp", answer_signature, "signatureHelpProvider",
     R"({"triggerCharacters": ["(", ","], "retriggerCharacters": [" ", ":"]})"},
    {"definition", answer_definition, "definitionProvider"},
    {"references", answer_references, "referencesProvider"},
    {"prepareRename", answer_prepare_rename, nullptr},
    {"rename", answer_rename, "renameProvider", R"({"prepareProvider": true})"},
    {"documentSymbol", answer_symbols, "documentSymbolProvider"},
    {"formatting", answer_formatting, "documentFormattingProvider"},
    {"codeAction", answer_code_actions, "codeActionProvider", R"({"codeActionKinds": ["quickfix"]})"},
});

// Null if it is not there.
const Json& part_of(const Json& whole, std::string_view path) {
  static const Json none;
  const Json* part = &whole;
  for (std::size_t start = 0; start < path.size() && part != &none;) {
    const std::string name(path.substr(start, path.find('/', start) - start));
    const auto found = part->find(name);
    part = found != part->end() ? &*found : &none;
    start += name.size() + 1;
  }
  return *part;
}

Editor editor_of(const Json& parameters, Language language) {
  const Json& can = part_of(parameters, "capabilities");
  const auto is_able = [&can](std::string_view path) { return part_of(can, path) == true; };
  const Json& formats = part_of(can, "textDocument/hover/contentFormat");
  if (const Json& locale = part_of(parameters, "locale"); locale.is_string()) {
    const auto& tag = locale.get_ref<const std::string&>();
    language = fold_case(tag.substr(0, tag.find_first_of("-_"))) == "es" ? Language::Spanish : Language::English;
  }
  return {.language = language,
          .shows_markdown = std::ranges::any_of(formats, [](const Json& format) { return format == "markdown"; }),
          .nests_symbols = is_able("textDocument/documentSymbol/hierarchicalDocumentSymbolSupport"),
          .takes_label_offsets =
              is_able("textDocument/signatureHelp/signatureInformation/parameterInformation/labelOffsetSupport"),
          .confirms_edits = is_able("workspace/workspaceEdit/documentChanges") &&
                            is_able("textDocument/rename/honorsChangeAnnotations"),
          .watches_files = is_able("workspace/didChangeWatchedFiles/dynamicRegistration")};
}

std::string folder_of_uri(const Json& uri) {
  return uri.is_string() ? path_of_uri(uri.get_ref<const std::string&>()) : "";
}

std::string uri_in(const Json& parameters) {
  return parameters.at("textDocument").at("uri").get<std::string>();
}

std::int64_t version_in(const Json& parameters) {
  const Json& version = part_of(parameters, "textDocument/version");
  return version.is_number_integer() ? version.get<std::int64_t>() : 0;
}

std::vector<TextChange> changes_in(const Json& parameters) {
  const auto& list = parameters.at("contentChanges").get_ref<const Json::array_t&>();
  std::vector<TextChange> changes;
  changes.reserve(list.size());
  for (const Json& change : list) {
    const Json& range = part_of(change, "range");
    changes.push_back({.range = range.is_null() ? std::nullopt : std::optional(range.get<Range>()),
                       .text = change.at("text").get<std::string>()});
  }
  return changes;
}

Json parse_message(const Arrival& arrival) {
  if (arrival.garbled == Garbled::WithoutLength) throw Refusal(ErrorCode::Unparsable, msg::message_without_length());
  if (arrival.garbled == Garbled::TooLarge) throw Refusal(ErrorCode::InvalidRequest, msg::message_too_large());
  if (is_nested_too_deeply(arrival.body)) throw Refusal(ErrorCode::Unparsable, msg::message_too_deep());
  Json message = Json::parse(arrival.body, nullptr, false);
  // To drop an edit would leave the two with different texts.
  if (message.is_discarded()) message = Json::parse(with_sound_characters(arrival.body), nullptr, false);
  if (message.is_discarded()) throw Refusal(ErrorCode::Unparsable, msg::message_is_no_json());
  return message;
}

// Nothing if all went well.
std::optional<Refusal> refusal_of(const std::function<void()>& work) {
  try {
    work();
    return std::nullopt;
  } catch (const Refusal& refusal) {
    return refusal;
  } catch (const BadParameter& bad) {
    return Refusal(ErrorCode::InvalidParameters, msg::request_is_malformed(in_quotes(bad.name)));
  } catch (const Json::exception& error) {
    return Refusal(ErrorCode::InvalidParameters, msg::request_is_malformed(printable(clipped(error.what(), 200))));
  } catch (const Failure& failure) {
    const Diagnostic fault = to_diagnostic(failure);
    return Refusal(request_failed, {in_one_line(fault, Language::English), in_one_line(fault, Language::Spanish)});
  } catch (const std::bad_alloc&) {
    return Refusal(ErrorCode::Internal, msg::out_of_memory());
  } catch (const std::filesystem::filesystem_error& error) {
    return Refusal(ErrorCode::Internal, describe_system_error(error.code().value()));
  }
}

class Session {
 public:
  Session(Language language, std::string_view version) : editor_{.language = language}, version_(version) {}

  // Gives what is to be sent.
  std::string take(const Arrival& arrival) {
    Json id;
    bool is_notification = false;
    const std::optional<Refusal> refusal = refusal_of([&] {
      const Json message = parse_message(arrival);
      const Json& given = part_of(message, "id");
      if (given.is_string() || given.is_number()) id = given;
      const Json& method = part_of(message, "method");
      // The editor's reply to a request of the server's.
      if (method.is_null() && (message.contains("result") || message.contains("error"))) return;
      if (!method.is_string() || id != given) throw Refusal(ErrorCode::InvalidRequest, msg::message_is_no_request());
      is_notification = id.is_null();
      if (is_notification) {
        heed(method.get<std::string>(), part_of(message, "params"));
      } else {
        send("result", answer(method.get<std::string>(), part_of(message, "params")), {{"id", id}});
      }
    });
    if (refusal && is_notification) {
      tell("window/logMessage", 1, refusal->message);
    } else if (refusal) {
      send("error", {{"code", refusal->code}, {"message", refusal->message.in(editor_.language)}}, {{"id", id}});
    }
    if (!documents_.take_news()) return std::exchange(output_, {});
    if (const std::optional<Refusal> fault = refusal_of([this] { publish(); }))
      tell("window/logMessage", 1, fault->message);
    return std::exchange(output_, {});
  }

  [[nodiscard]] bool is_over() const { return is_over_; }
  [[nodiscard]] bool is_shut_down() const { return is_shut_down_; }

 private:
  void send(const char* name, Json content, Json message) {
    message["jsonrpc"] = "2.0";
    message[name] = std::move(content);
    output_ += framed(message.dump(-1, ' ', false, Json::error_handler_t::replace));
  }

  void tell(const char* method, int level, const Message& message) {
    send("params", {{"type", level}, {"message", message.in(editor_.language)}}, {{"method", method}});
  }

  void add_folder(const Json& uri) {
    std::string folder = folder_of_uri(uri);
    if (!folder.empty() && std::ranges::count(documents_.folders, folder) == 0)
      documents_.folders.push_back(std::move(folder));
  }

  Json start(const Json& parameters) {
    if (is_started_) throw Refusal(ErrorCode::InvalidRequest, msg::server_started_twice());
    is_started_ = true;
    editor_ = editor_of(parameters, editor_.language);
    add_folder(part_of(parameters, "rootUri"));
    for (const Json& folder : part_of(parameters, "workspaceFolders")) add_folder(part_of(folder, "uri"));
    Json capabilities = Json::parse(R"({"positionEncoding": "utf-16",
        "textDocumentSync": {"openClose": true, "change": 2, "save": {"includeText": false}},
        "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}})");
    for (const Feature& feature : features) {
      if (feature.capability != nullptr) capabilities[feature.capability] = Json::parse(feature.options);
    }
    return {{"capabilities", capabilities}, {"serverInfo", {{"name", "sindarin"}, {"version", version_}}}};
  }

  Json answer(const std::string& method, const Json& parameters) {
    if (is_shut_down_) throw Refusal(ErrorCode::InvalidRequest, msg::server_is_shut_down());
    if (method == "initialize") return start(parameters);
    if (!is_started_) throw Refusal(ErrorCode::NotStarted, msg::server_not_started());
    if (method == "shutdown") {
      is_shut_down_ = true;
      return nullptr;
    }
    const auto* feature = std::ranges::find_if(
        features, [&method](const Feature& each) { return method == "textDocument/" + std::string(each.method); });
    if (feature == features.end()) throw Refusal(ErrorCode::NoSuchMethod, msg::no_such_request(in_quotes(method)));
    const Document* const document = documents_.up_to_date(uri_in(parameters));
    if (document == nullptr)
      throw Refusal(ErrorCode::InvalidParameters, msg::document_not_open(in_quotes(uri_in(parameters))));
    // It is not text, as its one diagnostic says.
    if (document->checked->source() == nullptr) return nullptr;
    return feature->answer({parameters, *document, documents_, editor_,
                            [this](const Message& warning) { tell("window/showMessage", 2, warning); }});
  }

  void heed(const std::string& method, const Json& parameters) {
    is_over_ = method == "exit";
    if (!is_started_ || is_shut_down_) return;
    if (method == "textDocument/didOpen") {
      edited_ = uri_in(parameters);
      documents_.open(edited_, part_of(parameters, "textDocument/languageId") == "wired", version_in(parameters),
                      parameters.at("textDocument").at("text").get<std::string>());
    } else if (method == "textDocument/didChange") {
      edited_ = uri_in(parameters);
      documents_.change(edited_, version_in(parameters), changes_in(parameters));
    } else if (method == "textDocument/didClose") {
      documents_.close(uri_in(parameters));
    } else if (method == "textDocument/didSave" || method == "workspace/didChangeWatchedFiles") {
      documents_.note_change_on_disk();
    } else if (method == "workspace/didChangeWorkspaceFolders") {
      for (const Json& folder : part_of(parameters, "event/removed"))
        std::erase(documents_.folders, folder_of_uri(part_of(folder, "uri")));
      for (const Json& folder : part_of(parameters, "event/added")) add_folder(part_of(folder, "uri"));
    } else if (method == "initialized" && std::exchange(editor_.watches_files, false)) {
      send("params", Json::parse(R"({"registrations": [{"id": "files", "method": "workspace/didChangeWatchedFiles",
                                     "registerOptions": {"watchers": [{"globPattern": "**/*.{sdr,wired}"}]}}]})"),
           {{"id", "files"}, {"method", "client/registerCapability"}});
    }
  }

  // What has changed, and in any case that of the document which was edited.
  void publish() {
    Reports now = reports_of(documents_, editor_.language);
    for (const auto& [uri, reports] : published_) now.try_emplace(uri);
    for (const auto& [uri, reports] : now) {
      if (reports == published_[uri] && uri != edited_) continue;
      Json parameters = {{"uri", uri}, {"diagnostics", reports}};
      if (const auto open = documents_.all().find(uri); open != documents_.all().end())
        parameters["version"] = open->second.version;
      send("params", std::move(parameters), {{"method", "textDocument/publishDiagnostics"}});
    }
    std::erase_if(now, [](const auto& entry) { return entry.second.empty(); });
    published_ = std::move(now);
    edited_.clear();
  }

  Editor editor_;
  std::string_view version_;
  Documents documents_;
  Reports published_;
  std::string edited_;
  std::string output_;
  bool is_started_ = false;
  bool is_shut_down_ = false;
  bool is_over_ = false;
};

}  // namespace

bool serve(const Channel& channel, Language language, std::string_view version) {
  Session session(language, version);
  while (!session.is_over()) {
    const std::optional<Arrival> arrival = next_arrival(channel);
    if (!arrival) break;
    if (const std::string output = session.take(*arrival); !output.empty()) channel.write(output);
  }
  return session.is_shut_down();
}

std::string answers_to(std::string_view input) {
  std::string output;
  const auto read = [&input](std::size_t most) {
    std::string bytes(input.substr(0, most));
    input.remove_prefix(bytes.size());
    return bytes;
  };
  serve({.read = read, .write = [&output](std::string_view bytes) { output += bytes; }}, Language::English, "");
  return output;
}

}  // namespace sindarin::server
