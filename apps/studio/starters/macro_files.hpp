#pragma once

#include <QString>
#include <functional>
#include <map>
#include <string>

namespace sindarin::studio {

struct MacroFiles {
  std::string script;
  std::map<std::string, std::string> beside;  // Their bytes, by name.
};

// "Sindarin", in the user's documents.
QString folder_of_macros();

// As "name.sdr", or "name 2.sdr" and so on, and in a new folder of that name if there are files beside it. It replaces
// nothing, and passes over a path that `is_open`. Gives the script's path, or throws a Failure and leaves no file.
QString save_new_macro(const MacroFiles& files, const QString& folder, const QString& name,
                       const std::function<bool(const QString&)>& is_open);

}  // namespace sindarin::studio
