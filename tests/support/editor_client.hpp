// An editor's side of `sindarin lsp`, with the real program at the other end.
#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <nlohmann/json.hpp>

#include "support/process.hpp"

namespace sindarin::test {

inline std::string with_length(const std::string& body) {
  return "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

// Takes the first message off. Nothing if it is not whole yet. Throws at anything that is not protocol.
inline std::optional<nlohmann::json> take_message(std::string& bytes) {
  constexpr std::string_view header = "Content-Length: ";
  const std::size_t gap = bytes.find("\r\n\r\n");
  if (gap == std::string::npos) return std::nullopt;
  if (!bytes.starts_with(header)) throw std::runtime_error("not protocol: " + bytes);
  const std::size_t length = std::stoul(bytes.substr(header.size(), gap));
  if (bytes.size() < gap + 4 + length) return std::nullopt;
  nlohmann::json message = nlohmann::json::parse(std::string_view(bytes).substr(gap + 4, length));
  bytes.erase(0, gap + 4 + length);
  return message;
}

class EditorClient {
 public:
  using Json = nlohmann::json;

  explicit EditorClient(Json start = Json::object(), Setting setting = {}) {
    const std::string input = pipes_.path() / "input";
    std::array<int, 2> output{};
    if (mkfifo(input.c_str(), 0600) != 0 || pipe2(output.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipes");
    setting.output_descriptor = output[1];
    process_.emplace(Words{"sh", "-c", R"(exec "$0" lsp --stdio < "$1")", sindarin_with({}).front(), input}, setting);
    close(output[1]);
    from_server_ = output[0];
    to_server_ = ::open(input.c_str(), O_WRONLY | O_CLOEXEC);
    request("initialize", std::move(start));
    notify("initialized", Json::object());
  }
  ~EditorClient() {
    close(to_server_);
    close(from_server_);
  }
  EditorClient(const EditorClient&) = delete;
  EditorClient& operator=(const EditorClient&) = delete;

  void notify(const std::string& method, Json parameters) const {
    send({{"method", method}, {"params", std::move(parameters)}});
  }

  // Gives the whole reply. What comes before it is kept.
  Json request(const std::string& method, Json parameters) {
    send({{"id", ++last_id_}, {"method", method}, {"params", std::move(parameters)}});
    while (true) {
      Json message = receive();
      if (!message.contains("method")) return message;
      if (message["method"] == "textDocument/publishDiagnostics") {
        published_[message["params"]["uri"]] = std::move(message["params"]["diagnostics"]);
      } else {
        others.push_back(std::move(message));
      }
    }
  }

  Json ask(const std::string& what, const std::string& uri, Json parameters = Json::object()) {
    parameters["textDocument"]["uri"] = uri;
    return request("textDocument/" + what, std::move(parameters));
  }

  Json ask_at(const std::string& what, const std::string& uri, int line, int character, Json more = Json::object()) {
    more["position"] = position(line, character);
    return ask(what, uri, std::move(more));
  }

  void open(const std::string& uri, const std::string& text, const std::string& language = "sindarin") {
    notify("textDocument/didOpen",
           {{"textDocument", {{"uri", uri}, {"languageId", language}, {"version", ++version_}, {"text", text}}}});
  }

  // With a null range, all of it.
  void change(const std::string& uri, const Json& range, const std::string& text) {
    Json change = {{"text", text}};
    if (!range.is_null()) change["range"] = range;
    notify("textDocument/didChange",
           {{"textDocument", {{"uri", uri}, {"version", ++version_}}}, {"contentChanges", Json::array({change})}});
  }

  // Once the server has dealt with all that was sent. Null if it has never published any for that file.
  Json diagnostics(const std::string& uri) {
    request("$/anything", nullptr);
    return published_[uri];
  }

  static Json position(int line, int character) { return {{"line", line}, {"character", character}}; }
  static Json range(int line, int from, int last_line, int to) {
    return {{"start", position(line, from)}, {"end", position(last_line, to)}};
  }

  // How long the client itself took to read the last message, which is no work of the server's.
  std::chrono::steady_clock::duration parsing{};
  std::vector<Json> others;

 private:
  void send(Json message) const {
    message["jsonrpc"] = "2.0";
    const std::string bytes = with_length(message.dump());
    if (write(to_server_, bytes.data(), bytes.size()) != std::ssize(bytes)) throw std::runtime_error("cannot send");
  }

  Json receive() {
    while (true) {
      const auto start = std::chrono::steady_clock::now();
      if (std::optional<Json> message = take_message(received_)) {
        parsing = std::chrono::steady_clock::now() - start;
        return *std::move(message);
      }
      std::string piece(65'536, '\0');
      pollfd ready{.fd = from_server_, .events = POLLIN, .revents = 0};
      const ssize_t size = poll(&ready, 1, 60'000) == 1 ? read(from_server_, piece.data(), piece.size()) : 0;
      if (size <= 0) throw std::runtime_error("the server does not answer: " + process_->errors());
      received_.append(piece, 0, static_cast<std::size_t>(size));
    }
  }

  Folder pipes_;
  std::optional<Process> process_;
  int to_server_ = -1;
  int from_server_ = -1;
  int last_id_ = 0;
  int version_ = 0;
  std::string received_;
  std::map<std::string, Json> published_;
};

}  // namespace sindarin::test
