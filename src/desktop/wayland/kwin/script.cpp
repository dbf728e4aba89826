#include "desktop/wayland/kwin/script.hpp"

#include <algorithm>

#include "base/text/text.hpp"
#include "desktop/unavailable.hpp"
#include "desktop/wayland/kwin/claims.hpp"
#include "desktop/wayland/kwin/messages.hpp"
#include "desktop/wayland/ports/messages.hpp"

namespace sindarin::wayland::kwin {
namespace {

constexpr std::string_view script_source =
#include "kwin_script.inc"
    ;

posix::Bus::Method of_scripting(const char* name) {
  return {kwin_service, "/Scripting", "org.kde.kwin.Scripting", name};
}

}  // namespace

Script::Script(KwinBus& bus) : bus_(bus), name_("sindarin" + bus.own_name()) {
  std::ranges::replace(name_, ':', '-');
  bus_.listen("next", [this](const Incoming& call) { take_call(call); });
  bus_.listen("changed", [this](const Incoming& call) {
    bus_.reply(call, "");
    bus_.patience().stop().ring();
  });
}

Script::~Script() {
  bus_.listen("next", {});
  bus_.listen("changed", {});
}

void Script::take_call(const Incoming& call) {
  const std::scoped_lock lock(mutex_);
  if (waiting_) bus_.reply(*waiting_, "");
  waiting_ = call;
  if (!call.values.empty() && !call.values[0].empty()) result_ = nlohmann::json::parse(call.values[0], nullptr, false);
  news_.notify_all();
}

void Script::await(const std::function<bool()>& is_met) {
  bus_.patience().insist_on([&](std::chrono::milliseconds time) {
    std::unique_lock lock(mutex_);
    return news_.wait_for(lock, time, is_met);
  });
}

void Script::start() {
  if (is_loaded_) return;
  const std::string path = runtime_file(name_ + ".js");
  const posix::Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC | O_NOFOLLOW, 0600));
  if (!posix::write_all(file, std::string(script_source) + "serve(" + nlohmann::json(bus_.own_name()).dump() + ");\n"))
    throw DesktopUnavailable(msg::file_unusable(in_quotes(path), describe_system_error(errno)));
  is_loaded_ = true;
  bus_.start(of_scripting("loadScript"), {BusValue::of(path), BusValue::of(name_)});
  // The number that it gets may be another script's too, so it cannot be started by that.
  bus_.ask(of_scripting("start"));
}

nlohmann::json Script::ask(const char* order, nlohmann::json details) {
  const std::scoped_lock one_at_a_time(asking_);
  start();
  details["order"] = order;
  details["number"] = ++orders_;
  await([&] {
    if (waiting_) bus_.reply(*waiting_, details.dump());
    return std::exchange(waiting_, std::nullopt).has_value();
  });
  nlohmann::json result;
  await([&] {
    if (result_.is_object() && result_["number"] == orders_) result = std::exchange(result_, {});
    return !result.is_null();
  });
  if (result.contains("error"))
    throw DesktopUnavailable(msg::kwin_refuses(printable(result["error"].get<std::string>())));
  return result["value"];
}

void Script::unload() {
  if (std::exchange(is_loaded_, false)) unload_script(bus_, name_);
}

void unload_script(KwinBus& bus, const std::string& name) {
  unlink(runtime_file(name + ".js").c_str());
  bus.ask(of_scripting("unloadScript"), {BusValue::of(name)});
}

}  // namespace sindarin::wayland::kwin
