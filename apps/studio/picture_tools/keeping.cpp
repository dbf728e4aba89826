#include "studio/picture_tools/keeping.hpp"

#include <QFileInfo>
#include <QRegularExpression>

#include "base/text/text.hpp"
#include "studio/capture/own_windows.hpp"
#include "studio/kit/widgets.hpp"
#include "studio/picture_tools/messages.hpp"
#include "studio/pictures/thumbnails.hpp"
#include "studio/workspace/messages.hpp"
#include "studio/workspace/saving.hpp"
#include "tooling/assist/picture_variables.hpp"
#include "tooling/assist/stored_files.hpp"
#include "vision/image_file.hpp"

namespace sindarin::studio {
namespace {

bool can_keep_under(Workspace& workspace, Document& script, const std::string& name) {
  const Message fault = fault_of_picture_name(name);
  if (!fault.empty()) show_failure(&window_on_top(workspace), Failure(fault, msg::ui_name_is_file_name()));
  return fault.empty() && give_a_folder(workspace, script);
}

std::optional<std::string> keep_in_file(Workspace& workspace, const Document& script, const std::string& written,
                                        const Image& picture) {
  if (!try_or_show(&window_on_top(workspace), [&] { write_picture(script, written, picture); })) return std::nullopt;
  return written;
}

}  // namespace

Message fault_of_picture_name(const std::string& name) {
  // There the picture would vanish, and a script may travel.
  static const QRegularExpression device_of_windows(R"(^(con|prn|aux|nul|(com|lpt)[1-9¹²³]) *(\.|$))",
                                                    QRegularExpression::CaseInsensitiveOption);
  static const QRegularExpression unfit(R"(^$|[<>:"/\\|?*\x00-\x1F])");
  if (to_qt(name).contains(device_of_windows)) return msg::ui_name_of_a_device(in_quotes(name));
  return to_qt(name).contains(unfit) ? msg::ui_name_of_no_file(in_quotes(name)) : Message{};
}

bool give_a_folder(Workspace& workspace, Document& script) {
  return !script.path().isEmpty() ||
         (ask_user(&window_on_top(workspace), msg::ui_save_script_first(), {msg::ui_save(), msg::ui_cancel()}) == 0 &&
          save(workspace, script));
}

bool holds_another_picture(const Document& script, const std::string& written, const Image& picture) {
  try {
    return !script.path().isEmpty() && assist::is_stored(path_beside(script, written)) &&
           read_picture(script, written) != picture;
  } catch (const Failure&) {
    return true;
  }
}

std::string unused_picture_file(const Document& script, const std::string& name, const Image& picture,
                                std::span<const std::string> also_taken) {
  std::string written = name + ".png";
  for (int number = 2; holds_another_picture(script, written, picture) || std::ranges::count(also_taken, written) > 0;
       ++number)
    written = name + std::to_string(number) + ".png";
  return written;
}

std::optional<std::string> keep_new_picture(Workspace& workspace, Document& script, const std::string& name,
                                            const Image& picture) {
  if (!can_keep_under(workspace, script, name)) return std::nullopt;
  return keep_in_file(workspace, script, unused_picture_file(script, name, picture), picture);
}

std::string path_beside(const Document& script, const std::string& written) {
  return assist::file_meant_by(script.path().isEmpty() ? "" : QFileInfo(script.path()).path().toStdString(), written);
}

Image read_picture(const Document& script, const std::string& written) {
  return read_picture_file(path_beside(script, written));
}

void write_picture(const Document& script, const std::string& written, const Image& picture) {
  assist::store_file(path_beside(script, written), vision::encode_png_with_alpha(picture));
}

}  // namespace sindarin::studio
