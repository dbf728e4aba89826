// Pictures in files beside a script, or in its bundle. Questions and failures are shown over the dialog on top. What is
// false or nothing has been cancelled, or has failed and said why.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "base/values/image.hpp"
#include "studio/workspace/workspace.hpp"

namespace sindarin::studio {

// Empty if a picture's file can be called that, before its ".png", on every system.
Message fault_of_picture_name(const std::string& name);
// Has the user save a script that has no file yet.
bool give_a_folder(Workspace& workspace, Document& script);

// It calls `give_a_folder`, keeps transparency, and gives the path as the script writes it, such as "bandage.png".
// If the name is taken by another picture, it is "bandage2.png", and so on.
std::optional<std::string> keep_new_picture(Workspace& workspace, Document& script, const std::string& name,
                                            const Image& picture);

// These take a path as the script writes it.
std::string path_beside(const Document& script, const std::string& written);
bool holds_another_picture(const Document& script, const std::string& written, const Image& picture);
// The first of "name.png", "name2.png" and so on that is free or holds that very picture.
std::string unused_picture_file(const Document& script, const std::string& name, const Image& picture,
                                std::span<const std::string> also_taken = {});
// These two ask nothing, and throw a Failure that names the cause.
Image read_picture(const Document& script, const std::string& written);
void write_picture(const Document& script, const std::string& written, const Image& picture);

}  // namespace sindarin::studio
