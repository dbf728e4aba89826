#include "studio/workspace/background_check.hpp"

#include "runtime/builtins/all_builtins.hpp"
#include "runtime/messages.hpp"

namespace sindarin::studio {

CheckResult check_now(const ScriptText& script) {
  try {
    if (wired::is_room_path(script.name)) {
      const wired::Room room(script.name, script.text);
      return {.diagnostics = room.diagnostics(), .outline = outline_of(room)};
    }
    Library library = make_library();
    Script& checked = script.add_to(library);
    return {.diagnostics = library.check(checked), .outline = outline_of(checked)};
  } catch (const Failure& failure) {
    return {.diagnostics = {to_diagnostic(failure)}};
  } catch (const std::bad_alloc&) {
    return {.diagnostics = {{.message = msg::out_of_memory()}}};
  }
}

void BackgroundCheck::start(ScriptText script, std::function<void(CheckResult)> done) {
  is_busy_ = true;
  thread_ = std::jthread([this, script = std::move(script), done = std::move(done)] {
    QMetaObject::invokeMethod(this, [this, done, result = check_now(script)]() mutable {
      is_busy_ = false;
      done(std::move(result));
    });
  });
}

}  // namespace sindarin::studio
