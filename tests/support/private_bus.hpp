#pragma once

#include "support/files.hpp"
#include "support/process.hpp"

namespace sindarin::test {

// A D-Bus of the test's own, on which anyone may do anything.
class PrivateBus {
 public:
  PrivateBus() { daemon_.await_output("\n"); }

  [[nodiscard]] std::string address() const { return lines_of(daemon_.output()).front(); }
  [[nodiscard]] const Process& daemon() const { return daemon_; }
  // Its socket is the file "bus" there.
  [[nodiscard]] const Folder& folder() const { return folder_; }

 private:
  [[nodiscard]] std::string write_configuration() const {
    return folder_.write("bus.conf", "<busconfig><type>session</type><listen>unix:path=" + folder_.path().string() +
                                         R"(/bus</listen><policy context="default">
      <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)");
  }

  Folder folder_;
  Process daemon_{{"dbus-daemon", "--nofork", "--print-address", "--config-file=" + write_configuration()}};
};

}  // namespace sindarin::test
