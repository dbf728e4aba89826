// Usage: studio_pictures FOLDER [LOOKS [PART...]]
// Makes the manual's pictures of the Studio and the panel. With LOOKS, it makes one of every state instead. That is
// "all", for each language, palette and scale, or one look such as "es-dark" or "en-light-200".
#include <set>

#include "studio/pictures/photographer.hpp"

namespace {

bool is_in_manual(const std::string& state, const std::string& language) {
  const std::set<std::string> in_manual = {
      "first-start", "palette",  "form", "steps",           "rows", "starters", "starter-healer",
      "panel",       "settings", "room", "change-variable", "play"};
  return in_manual.contains(state) || (state == "debugger" && language == "en");
}

sindarin::test::Look look_called(const std::string& name) {
  return {.language = name.substr(0, 2),
          .theme = name.substr(3).starts_with("dark") ? "dark" : "light",
          .scale = name.ends_with("200") ? 2 : 1};
}

}  // namespace

int main(int argc, char** argv) {
  using namespace sindarin::test;
  const std::vector<std::string> arguments(argv + 1, argv + argc);
  if (arguments.empty()) return 2;
  const std::filesystem::path folder = std::filesystem::absolute(arguments[0]);
  std::filesystem::create_directories(folder);
  const bool is_for_manual = arguments.size() == 1;
  const std::set<std::string> chosen(arguments.begin() + (is_for_manual ? 1 : 2), arguments.end());
  const std::map<std::string, void (*)(const Look&)> parts = {
      {"panels", shoot_panels},       {"sharing", shoot_sharing}, {"editing", shoot_editing},
      {"starters", shoot_starters},   {"running", shoot_running}, {"steps", shoot_steps},
      {"capturing", shoot_capturing}, {"rooms", shoot_rooms}};
  for (const std::string name : {"en-light", "es-light", "en-dark", "es-dark", "en-light-200", "es-dark-200"}) {
    if (is_for_manual ? !name.ends_with("light") : arguments[1] != "all" && arguments[1] != name) continue;
    Look look = look_called(name);
    look.path_for = [&](const std::string& state) {
      const bool is_wanted = !is_for_manual || is_in_manual(state, look.language);
      return is_wanted
                 ? (folder / state).concat("-").concat(is_for_manual ? look.language : name).concat(".png").string()
                 : "";
    };
    for (const auto& [part, shoot] : parts) {
      if (chosen.empty() || chosen.contains(part)) shoot(look);
    }
  }
}
