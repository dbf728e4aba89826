// The language server: whole conversations with the real program, and bad bytes in this process.
#include "tooling/server/server.hpp"

#include <gmock/gmock.h>

#include "base/text/encoding.hpp"
#include "support/code_blocks.hpp"
#include "support/editor_client.hpp"
#include "tooling/server/uri.hpp"

namespace sindarin::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;

json span_at(int line, int from, int to) {
  return EditorClient::range(line, from, line, to);
}

std::string uri_of_new(const Folder& folder, const std::string& name, const std::string& text = "") {
  return server::uri_of_path(folder.write(name, text));
}

TEST(Server, DiagnosticsFollowEditsInUtf16WithAnyLineEnds) {
  EditorClient editor;
  const std::string uri = "untitled:Untitled-1";
  editor.open(uri, "\uFEFF/*😀*/ clik left [1, 2]\r\nsay \"ñ😀\" + oro\r\nbeep\rprint x");
  json faults = editor.diagnostics(uri);
  ASSERT_EQ(faults.size(), 3U) << faults;
  EXPECT_EQ(faults[0]["range"], span_at(0, 8, 12));
  EXPECT_EQ(faults[0]["severity"], 1);
  EXPECT_THAT(faults[0]["message"].get<std::string>(), HasSubstr("\nhint: did you mean 'click'?"));
  EXPECT_EQ(faults[1]["range"], span_at(1, 12, 15));
  EXPECT_EQ(faults[2]["range"], span_at(3, 6, 7));
  EXPECT_THAT(editor.ask_at("hover", uri, 2, 1)["result"]["contents"]["value"].get<std::string>(),
              testing::StartsWith("beep\n\n"));

  editor.change(uri, span_at(0, 11, 11), "c");
  editor.change(uri, span_at(1, 12, 900), "1");
  editor.change(uri, EditorClient::range(2, 4, 900, 0), "");
  EXPECT_EQ(editor.diagnostics(uri), json::array());
  editor.change(uri, nullptr, "Number unused");
  EXPECT_EQ(editor.diagnostics(uri)[0]["severity"], 2);
  editor.notify("textDocument/didClose", {{"textDocument", {{"uri", uri}}}});
  EXPECT_EQ(editor.diagnostics(uri), json::array());
}

TEST(Server, ItSpeaksTheEditorsLanguageOrElseTheSystems) {
  const Setting spanish{.environment = {{"LC_ALL", "es_ES.UTF-8"}}};
  for (const auto& [start, setting, hint] :
       std::vector<std::tuple<json, Setting, std::string>>{{{{"locale", "es-MX"}}, {}, "querías"},
                                                           {json::object(), spanish, "querías"},
                                                           {{{"locale", "de"}}, spanish, "did you"}}) {
    EditorClient editor(start, setting);
    editor.open("untitled:a", "clik left [1, 2]");
    EXPECT_THAT(editor.diagnostics("untitled:a")[0]["message"].get<std::string>(), HasSubstr(hint));
  }
}

TEST(Server, FaultsOfOtherFilesComeAndGoWithTheirTexts) {
  const Folder folder;
  const std::string main = uri_of_new(folder, "main.sdr");
  const std::string library = uri_of_new(folder, "año 100%.sdr", "function heal() {}");
  const std::string callee = uri_of_new(folder, "b.sdr", "/*\xF1*/ print x");
  const std::string room = uri_of_new(folder, "r.wired", "\nstack");
  EditorClient editor;
  editor.open(main, R"(include "año 100%.sdr"  heal()  call "b.sdr"  room_open("r.wired"))");
  EXPECT_EQ(editor.diagnostics(main), json::array());
  EXPECT_EQ(editor.diagnostics(callee)[0]["range"], span_at(0, 12, 13));
  EXPECT_EQ(editor.diagnostics(room)[0]["range"], span_at(1, 5, 5));

  editor.open(library, "function cure() { print y }");
  EXPECT_THAT(editor.diagnostics(main).dump(), HasSubstr("'heal'"));
  EXPECT_EQ(editor.diagnostics(library).size(), 1U);
  editor.change(library, span_at(0, 9, 13), "heal");
  EXPECT_EQ(editor.diagnostics(main), json::array());
  editor.notify("textDocument/didClose", {{"textDocument", {{"uri", library}}}});
  EXPECT_EQ(editor.diagnostics(library), json::array());

  folder.write("b.sdr", "beep");
  editor.notify("workspace/didChangeWatchedFiles", {{"changes", json::array()}});
  EXPECT_EQ(editor.diagnostics(callee), json::array());
  // Even if nobody says that it has changed.
  folder.write("año 100%.sdr", "\n\nfunction heal() {}");
  EXPECT_EQ(editor.ask_at("definition", main, 0, 25)["result"],
            json::array({{{"uri", library}, {"range", span_at(2, 9, 13)}}}));
  editor.change(main, nullptr, "beep");
  EXPECT_EQ(editor.diagnostics(room), json::array());
}

TEST(Server, AFileThatCouldNotBeReadCountsOnceItIsOpened) {
  const Folder folder;
  const std::string main = uri_of_new(folder, "a.sdr");
  EditorClient editor;
  editor.open(main, R"(include "l.sdr"  f())");
  EXPECT_NE(editor.diagnostics(main), json::array());
  editor.open(uri_of_new(folder, "l.sdr"), "function f() {}");
  EXPECT_EQ(editor.diagnostics(main), json::array());

  const std::string no_text("beep\0", 5);
  const std::string callee = uri_of_new(folder, "b.sdr", no_text);
  editor.change(main, nullptr, R"(call "b.sdr")");
  for (const std::string& text : {std::string("beep"), no_text}) {
    editor.open(callee, text);
    EXPECT_EQ(editor.diagnostics(main).empty(), text != no_text);
  }
  editor.change(callee, nullptr, "beep");
  EXPECT_EQ(editor.diagnostics(main), json::array());
}

TEST(Server, ARenameIsRefusedIfAClosedFileHasLinesThatEditorsCountDifferently) {
  const Folder folder;
  const std::string library = uri_of_new(folder, "l.sdr");
  EditorClient editor;
  editor.open(library, "Number n");
  const auto rename = [&] { return editor.ask_at("rename", library, 0, 7, {{"newName", "m"}}); };
  for (const Encoding encoding : {Encoding::Utf8, Encoding::Utf16Little, Encoding::Utf16Big}) {
    for (const std::string_view line_end : {"\r\n", "\r"}) {
      folder.write("a.sdr", encode_text("include \"l.sdr\"\nprint n\n", {encoding, line_end}, true));
      EXPECT_THAT(rename().dump(), HasSubstr(line_end == "\r" ? "'a.sdr' has lines that end in CR alone" : "changes"));
    }
  }
  editor.open(uri_of_new(folder, "a.sdr", "include \"l.sdr\"\rprint n"), "include \"l.sdr\"\nprint n");
  EXPECT_EQ(rename()["result"]["changes"].size(), 2U);
}

TEST(Server, EveryByteOrderMarkAtTheStartIsCounted) {
  EditorClient editor;
  editor.open("untitled:a", "\uFEFF\uFEFFprint  1\n");
  EXPECT_EQ(editor.ask("formatting", "untitled:a")["result"],
            json::array({{{"range", span_at(0, 2, 10)}, {"newText", "print 1"}}}));
  editor.change("untitled:a", nullptr, "\uFEFF\uFEFF\uFEFFprint x");
  EXPECT_EQ(editor.diagnostics("untitled:a")[0]["range"], span_at(0, 9, 10));
}

TEST(Server, ARenameReachesOpenAndClosedFilesAndWritesNone) {
  const Folder folder;
  const std::string library = uri_of_new(folder, "lib.sdr");
  const std::string open = uri_of_new(folder, "a.sdr");
  const std::string closed = uri_of_new(folder, "b.sdr", "include \"lib.sdr\"\r\nwrite_file(\"ran\", \"\" + runs)");
  EditorClient editor;
  editor.open(library, "persistent Number runs");
  editor.open(open, "\uFEFFinclude \"lib.sdr\" runs += 1");
  EXPECT_EQ(editor.ask_at("prepareRename", library, 0, 19)["result"],
            (json{{"range", span_at(0, 18, 22)}, {"placeholder", "runs"}}));
  const auto edit = [](const json& range) { return json::array({{{"range", range}, {"newText", "laps"}}}); };
  EXPECT_EQ(
      editor.ask_at("rename", library, 0, 19, {{"newName", "laps"}})["result"]["changes"],
      (json{
          {library, edit(span_at(0, 18, 22))}, {open, edit(span_at(0, 19, 23))}, {closed, edit(span_at(1, 23, 27))}}));
  EXPECT_EQ(editor.ask_at("references", open, 0, 19, {{"context", {{"includeDeclaration", true}}}})["result"].size(),
            3U);
  EXPECT_EQ(editor.ask_at("references", open, 0, 19, {{"context", {{"includeDeclaration", false}}}})["result"].size(),
            2U);
  json refusal = editor.ask_at("rename", library, 0, 19, {{"newName", "2"}})["error"];
  EXPECT_EQ(refusal["code"], -32803);
  EXPECT_THAT(refusal["message"].get<std::string>(), HasSubstr("digit"));
  EXPECT_TRUE(editor.others.empty());
  EXPECT_THAT(folder.names(), testing::ElementsAre("a.sdr", "b.sdr", "lib.sdr"));
}

TEST(Server, ARenameThatTouchesDataIsConfirmedOrElseWarnedOf) {
  const std::string text = "record P { Number n }  print to_json(P())";
  EditorClient plain;
  plain.open("untitled:a", text);
  EXPECT_EQ(plain.ask_at("rename", "untitled:a", 0, 18, {{"newName", "m"}})["result"]["changes"]["untitled:a"].size(),
            1U);
  ASSERT_EQ(plain.others.size(), 1U);
  EXPECT_EQ(plain.others[0]["method"], "window/showMessage");
  EXPECT_THAT(plain.others[0]["params"]["message"].get<std::string>(), HasSubstr("JSON"));

  EditorClient able(json::parse(R"({"capabilities": {"workspace": {"workspaceEdit": {"documentChanges": true}},
                                    "textDocument": {"rename": {"honorsChangeAnnotations": true}}}})"));
  able.open("untitled:a", text);
  json edit = able.ask_at("rename", "untitled:a", 0, 18, {{"newName", "m"}})["result"];
  json& note = edit["changeAnnotations"][edit["documentChanges"][0]["edits"][0]["annotationId"].get<std::string>()];
  EXPECT_EQ(note["needsConfirmation"], true);
  EXPECT_THAT(note["description"].get<std::string>(), HasSubstr("JSON"));
  EXPECT_EQ(edit["documentChanges"][0]["textDocument"], (json{{"uri", "untitled:a"}, {"version", 1}}));
}

TEST(Server, ItCompletesExplainsAndOutlinesAHalfWrittenScript) {
  EditorClient editor(json::parse(R"({"capabilities": {"textDocument": {"hover": {"contentFormat": ["markdown"]},
      "documentSymbol": {"hierarchicalDocumentSymbolSupport": true},
      "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": true}}}}}})"));
  const std::string uri = "untitled:a";
  editor.open(uri, "record Niño { Number age }\nNiño kid\n/* One\nmous */\nprint Niño(kid.");
  json items = editor.ask_at("completion", uri, 4, 15)["result"]["items"];
  ASSERT_EQ(items.size(), 1U);
  EXPECT_EQ(items[0]["label"], "age");
  EXPECT_EQ(items[0]["detail"], "Number age");
  EXPECT_EQ(editor.ask_at("completion", uri, 3, 4)["result"]["items"], json::array());
  json hover = editor.ask_at("hover", uri, 1, 6)["result"];
  EXPECT_EQ(hover["contents"]["value"], "```sindarin\nNiño kid\n```");
  EXPECT_EQ(hover["range"], span_at(1, 5, 8));
  json signature = editor.ask_at("signatureHelp", uri, 4, 15)["result"]["signatures"][0];
  EXPECT_EQ(signature["label"], "Niño(Number age)");
  EXPECT_EQ(signature["parameters"][0]["label"], json::array({5, 15}));
  json symbols = editor.ask("documentSymbol", uri)["result"];
  ASSERT_EQ(symbols.size(), 2U);
  EXPECT_EQ(symbols[0]["range"], span_at(0, 0, 26));
  EXPECT_EQ(symbols[0]["children"][0]["selectionRange"], span_at(0, 21, 24));
  for (const char* what : {"hover", "definition", "signatureHelp"})
    EXPECT_EQ(editor.ask_at(what, uri, 2, 2'000'000'000).at("result"), nullptr) << what;
}

TEST(Server, FormattingChangesOnlyTheLinesThatNeedItAndKeepsTheirEnds) {
  EditorClient editor;
  editor.open("untitled:a", "beep\r\nif 1{say\"ñ\"}\r\nbeep\r\n");
  EXPECT_EQ(editor.ask("formatting", "untitled:a")["result"],
            json::array({{{"range", span_at(1, 0, 12)}, {"newText", "if 1 {\r\n  say \"ñ\"\r\n}"}}}));
  editor.change("untitled:a", nullptr, "beep\n");
  EXPECT_EQ(editor.ask("formatting", "untitled:a")["result"], json::array());
  editor.change("untitled:a", nullptr, "if  1 {");
  EXPECT_EQ(editor.ask("formatting", "untitled:a").at("result"), nullptr);
  editor.open("untitled:b", "variable  v(scope:user)\n", "wired");
  EXPECT_EQ(editor.ask("formatting", "untitled:b")["result"][0]["newText"], "variable v(scope: user)");
  EXPECT_EQ(editor.ask("documentSymbol", "untitled:b")["result"][0]["location"]["range"], span_at(0, 0, 23));
}

TEST(Server, OnlyAProvenFixIsOffered) {
  EditorClient editor;
  editor.open("untitled:a", "/*ñ*/ clik left [1, 2]\nclik 5");
  json actions = editor.ask("codeAction", "untitled:a", {{"range", EditorClient::range(0, 0, 1, 6)}})["result"];
  ASSERT_EQ(actions.size(), 1U) << actions;
  EXPECT_EQ(actions[0]["title"], "Change 'clik' to 'click'");
  EXPECT_EQ(actions[0]["edit"]["changes"]["untitled:a"],
            json::array({{{"range", span_at(0, 6, 10)}, {"newText", "click"}}}));
  EXPECT_EQ(editor.ask("codeAction", "untitled:a", {{"range", span_at(1, 0, 0)}})["result"], json::array());
}

TEST(Server, APipeOrADeviceIsRefusedAndNotWaitedFor) {
  const Folder folder;
  ASSERT_EQ(mkfifo((folder.path() / "pipe.sdr").c_str(), 0600), 0);
  const std::string uri = uri_of_new(folder, "a.sdr");
  EditorClient editor;
  editor.open(uri,
              "Number n = 1\ninclude \"pipe.sdr\"\ncall \"pipe.sdr\"\nroom_open(\"pipe.sdr\")\ninclude "
              "\"/dev/null\"\nclik left [1, 2]");
  json faults = editor.diagnostics(uri);
  ASSERT_EQ(faults.size(), 5U) << faults;
  for (std::size_t i = 0; i < 4; ++i) EXPECT_THAT(faults[i].dump(), HasSubstr("a pipe or a device"));
  EXPECT_EQ(editor.ask_at("rename", uri, 0, 7, {{"newName", "m"}})["result"]["changes"].size(), 1U);
  EXPECT_EQ(editor.ask("codeAction", uri, {{"range", span_at(5, 0, 0)}})["result"].size(), 1U);
  EXPECT_EQ(editor.ask_at("definition", uri, 1, 11).at("result"), nullptr);
}

constexpr const char* server_start = R"({"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {}})";
constexpr const char* server_stop = R"({"jsonrpc": "2.0", "id": "last", "method": "shutdown"})";

std::vector<json> messages_in(std::string bytes) {
  std::vector<json> messages;
  while (std::optional<json> message = take_message(bytes)) messages.push_back(*std::move(message));
  EXPECT_EQ(bytes, "");
  return messages;
}

// Between an `initialize` and a `shutdown`, which must both be answered.
std::vector<json> replies_to(const std::string& bytes) {
  std::vector<json> replies =
      messages_in(server::answers_to(with_length(server_start) + bytes + with_length(server_stop)));
  EXPECT_TRUE(replies.at(0).contains("result"));
  EXPECT_EQ(replies.back(), json::parse(R"({"jsonrpc": "2.0", "id": "last", "result": null})"));
  return {replies.begin() + 1, replies.end() - 1};
}

TEST(Server, AMalformedMessageGetsTheProtocolsErrorAndTheNextIsAnswered) {
  const auto hover = [](const std::string& parameters) {
    return with_length(R"({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "a:", "text": ""}}})") +
           with_length(R"({"id": 2, "method": "textDocument/hover", "params": )" + parameters + "}");
  };
  for (const auto& [bytes, code] : std::vector<std::pair<std::string, int>>{
           {"Content-Type: x\r\n\r\n", -32700},
           {"Content-Length: -5\r\n\r\n{}", -32700},
           {"Content-Length: 99999999999999999999999\r\n\r\n" + std::string(100'000, '\xFF'), -32700},
           {"content-length:1\n\n{\"id\": 2}", -32700},
           {with_length(""), -32700},
           {with_length(std::string(200'000, '[')), -32700},
           {with_length(R"({"id": )" + repeated("[", 100'000) + repeated("]", 100'000) + "}"), -32700},
           {with_length(std::string(server::most_message_bytes + 1, ' ')), -32600},
           {with_length("[]"), -32600},
           {with_length(R"({"id": 2, "method": 5})"), -32600},
           {with_length(R"({"id": {}, "method": "shutdown"})"), -32600},
           {with_length(server_start), -32600},
           {with_length(R"({"id": 2, "method": "run"})"), -32601},
           {hover("7"), -32602},
           {hover(R"({"textDocument": {"uri": "b:"}})"), -32602},
           {hover(R"({"textDocument": {"uri": "a:"}})"), -32602},
           {hover(R"({"textDocument": {"uri": "a:"}, "position": {"line": -1, "character": 0}})"), -32602},
           {hover(R"({"textDocument": {"uri": "a:"}, "position": {"line": 1e99, "character": "0"}})"), -32602},
       }) {
    std::vector<json> replies = replies_to(bytes);
    ASSERT_FALSE(replies.empty()) << bytes.substr(0, 200);
    EXPECT_EQ(replies.back()["error"]["code"], code) << bytes.substr(0, 200);
  }
  EXPECT_TRUE(
      replies_to(with_length(R"({"method": "$/cancelRequest"})") + with_length(R"({"id": 1, "result": 0})")).empty());
  EXPECT_EQ(replies_to(with_length(R"({"method": "textDocument/didChange", "params": []})")).at(0)["method"],
            "window/logMessage");
}

TEST(Server, BrokenCharactersKeepTheirPlacesAndWhatIsNotTextIsSaidToBe) {
  const auto faults_of = [](const std::string& text) {
    return replies_to(
               with_length(R"({"method": "textDocument/didOpen", "params": {"textDocument": {"uri": "a:", "text": ")" +
                           text + R"("}}})") +
               with_length(
                   R"({"id": 2, "method": "textDocument/formatting", "params": {"textDocument": {"uri": "a:"}}})"))
        .at(0)["params"]["diagnostics"];
  };
  EXPECT_EQ(faults_of("/*\\ud83d\xFF\\ud83d\\ude00\\\\ud83d*/ print x")[0]["range"], span_at(0, 21, 22));
  EXPECT_THAT(faults_of("beep\\u0000").dump(), HasSubstr("text"));
}

TEST(Server, ItsStatusSaysWhetherItWasShutDown) {
  const std::string start = with_length(server_start);
  const std::string stop = with_length(server_stop);
  const std::string exit = with_length(R"({"method": "exit"})");
  const std::vector<std::tuple<std::string, int, std::size_t>> sessions = {{start + stop + exit + stop, 0, 2},
                                                                           {start + stop, 0, 2},
                                                                           {start + exit + stop, 1, 1},
                                                                           {start + stop.substr(0, 40), 1, 1},
                                                                           {"", 1, 0}};
  for (const auto& [input, status, replies] : sessions) {
    const Outcome outcome = run_sindarin({"lsp"}, {.input = input});
    EXPECT_EQ(outcome.status, status) << input;
    EXPECT_EQ(messages_in(outcome.output).size(), replies) << input;
    EXPECT_EQ(outcome.errors, "");
  }
  EXPECT_EQ(messages_in(server::answers_to(stop)).at(0)["error"]["code"], -32002);
  EXPECT_EQ(messages_in(server::answers_to(start + stop + stop)).at(2)["error"]["code"], -32600);
  EXPECT_EQ(run_sindarin({"lsp", "a.sdr"}).status, 2);
}

TEST(Server, AScriptCalledLspIsRunOnlyIfItIsAskedFor) {
  const Folder folder;
  folder.write("lsp", "print 7");
  EXPECT_EQ(run_sindarin({"lsp"}, {.folder = folder.path()}).output, "");
  EXPECT_THAT(run_sindarin({"run", "--dry-run", "lsp"}, {.folder = folder.path()}).output, HasSubstr("print \"7\""));
}

TEST(Server, AUriIsAPathWithPercentSigns) {
  EXPECT_EQ(server::uri_of_path("/a b/ñ#%.sdr"), "file:///a%20b/%C3%B1%23%25.sdr");
  for (const auto& [uri, path] : std::map<std::string, std::string>{{"file:///a%20b/%c3%B1%.sdr%2", "/a b/ñ%.sdr%2"},
                                                                    {"FILE://localhost/a", "/a"},
                                                                    {"file:/a", "/a"},
                                                                    {"file://server/share/a", "//server/share/a"},
                                                                    {"file:///a%00b", ""},
                                                                    {"git:/a.sdr", ""}}) {
    EXPECT_EQ(server::path_of_uri(uri), path);
  }
}

// What a user would do, through Neovim's own commands. Each step waits for its effect.
constexpr const char* neovim_session = R"lua(
local function await(what, holds) assert(vim.wait(60000, holds, 5), what) end
local function line(number) return vim.fn.getline(number) end

vim.cmd("edit main.sdr")
await("a diagnostic", function() return #vim.diagnostic.get(0) == 1 end)
local fault = vim.diagnostic.get(0)[1]
io.stdout:write(fault.lnum, ":", fault.col, " ", fault.message:match("[^\n]*"), "\n")

-- Take the first fix on offer, as from the menu.
vim.ui.select = function(items, _, choose) choose(items[1]) end
vim.fn.cursor(3, 1)
vim.lsp.buf.code_action()
await("the fix", function() return #vim.diagnostic.get(0) == 0 end)

vim.fn.cursor(2, 1)
vim.fn.search("heal")
vim.cmd("normal gd")
await("the definition", function() return vim.fn.expand("%:t") == "lib año.sdr" end)
vim.lsp.buf.rename("curar")
await("the rename", function() return line(1):find("curar") end)
vim.lsp.buf.formatting_sync({}, 60000)
vim.cmd("wall")

vim.cmd("edit r.wired")
local reply = vim.lsp.buf_request_sync(0, "textDocument/completion",
  { textDocument = vim.lsp.util.make_text_document_params(), position = { line = 0, character = 21 } }, 60000)
io.stdout:write(select(2, next(reply)).result.items[1].label, "\n")
)lua";

TEST(Server, NeovimWorksWithTheLinesOfTheManual) {
  const auto lua_of = [](const char* page) {
    const std::vector<CodeBlock> blocks = code_blocks(project_path(page));
    const auto found = std::ranges::find(blocks, "lua", &CodeBlock::kind);
    return found != blocks.end() ? found->text : "";
  };
  EXPECT_EQ(lua_of("docs/editors.md"), lua_of("docs/es/editors.md"));
  const Folder folder;
  folder.write("init.lua", lua_of("docs/editors.md"));
  folder.write("session.lua", neovim_session);
  folder.write("lib año.sdr", "function heal(String who){say who}\n");
  folder.write("main.sdr", "include \"lib año.sdr\"\r\n/*😀*/ heal(\"ñu\")\r\n/*ñ*/ clik left [1, 2]\r\n");
  folder.write("r.wired", "variable v(scope: glo)\n");
  folder.write("far/away/a.sdr", "include \"../../lib año.sdr\"\nheal(\"\")\n");
  const std::string programs = std::filesystem::path(sindarin_with({}).front()).parent_path();
  const Outcome outcome =
      Process({"sh", "-c",
               R"(PATH="$0:$PATH" exec nvim --headless -n -i NONE -u init.lua -c 'luafile session.lua' -c 'qall!')",
               programs},
              {.folder = folder.path()})
          .wait();
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.output, "2:7 there is no command called 'clik'\nglobal\n") << outcome.errors;
  EXPECT_EQ(folder.read("lib año.sdr"), "function curar(String who) {\n  say who\n}\n");
  EXPECT_EQ(folder.read("far/away/a.sdr"), "include \"../../lib año.sdr\"\ncurar(\"\")\n");
  EXPECT_EQ(folder.read("main.sdr"), "include \"lib año.sdr\"\r\n/*😀*/ curar(\"ñu\")\r\n/*ñ*/ click left [1, 2]\r\n");
}

}  // namespace
}  // namespace sindarin::test
