#pragma once

#include <QString>
#include <functional>

#include "base/failure.hpp"

namespace sindarin::espacios {

// One file in the user's data folder. What cannot be understood is moved aside, never overwritten.
class StoredFile {
 public:
  using Complain = std::function<void(const Message&)>;
  StoredFile(const QString& name, Complain complain);

  // Calls `parse` if there is such a file. It may throw a Failure.
  void read(const std::function<void(std::string_view)>& parse);
  // All at once. Throws a Failure, and then the file is as it was.
  void write(const std::string& text);

 private:
  void set_aside(const Message& why);

  QString path_;
  Complain complain_;
  bool is_off_limits_ = false;
  std::string last_read_;
};

}  // namespace sindarin::espacios
